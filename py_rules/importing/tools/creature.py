"""A 5e stat block whose parts another tool has already told apart."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from py_rules.importing.reading.blows import dice_in, put_printed_weapons
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.abilities import put_abilities
from py_rules.importing.reading.fifth.phrases import SIZE, Ability
from py_rules.importing.reading.fifth.scores import (
    put_immunities,
    put_rating,
    put_resistances,
    put_scores,
)
from py_rules.importing.reading.printed import number_in
from py_rules.importing.statblocks.shared import put_worn
from py_rules.sheets import sheet


@dataclass(frozen=True, kw_only=True)
class Creature:
    size: str
    """Any words that hold its size, such as `Large beast`."""
    armor_class: object
    armor: str
    hit_points: object
    hit_dice: str
    speed: str
    """Its speeds in words, with walking first."""
    rating: str
    scores: Mapping[str, int | None]
    bonuses: Mapping[str, int | None]
    """Its skills and saves, by the keys of `scores.BONUSES`."""
    conditions: str
    """Those that it is immune to."""
    immune: str = ""
    resistant: str = ""
    vulnerable: str = ""
    abilities: Sequence[Ability]


def put_creature(draft: Draft, creature: Creature) -> None:
    size, dice = re.search(SIZE, creature.size.lower()), dice_in(creature.hit_dice)
    draft.put(sheet.SIZE, size and size[0])
    draft.put(sheet.ASCENDING_AC, creature.armor_class)
    put_worn(draft, creature.armor)
    draft.put(sheet.HIT_POINTS, creature.hit_points)
    draft.put(sheet.HIT_DICE, dice and dice.count)
    draft.put(sheet.SPEED, number_in(r"\b(\d{1,3})", creature.speed))
    put_rating(draft, creature.rating)
    put_scores(draft, creature.scores, creature.bonuses)
    put_immunities(draft, creature.conditions)
    put_resistances(
        draft, immune=creature.immune, resistant=creature.resistant, vulnerable=creature.vulnerable
    )
    put_printed_weapons(draft, put_abilities(draft, creature.abilities))
