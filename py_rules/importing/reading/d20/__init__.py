"""The natural attacks and special holds of a 3.5 or Pathfinder creature, from its own words."""

import re
from collections.abc import Sequence

from py_rules.importing.reading.attack_rows import put_rows
from py_rules.importing.reading.blows import Blow, Trait
from py_rules.importing.reading.d20 import grabs, limbs, riders, swallowing
from py_rules.importing.reading.d20.creature import Ability, Creature, creature_from
from py_rules.importing.reading.d20.phrases import save_dcs
from py_rules.importing.reading.draft import Draft
from py_rules.sheets.weapons import OnHit

# Each step may build on those before it: constriction follows whichever attack grabs.
_STEPS = (
    grabs.read_attach, grabs.read_glue, grabs.read_grab, limbs.read_tethers,
    grabs.read_constrict, limbs.read_pull, limbs.read_severing, limbs.read_staying_free,
    riders.read_blood_drain, riders.read_strangling, swallowing.read_swallow,
    swallowing.read_engulf, limbs.read_transfer,
    riders.read_trip, riders.read_rake, riders.read_death_roll, riders.read_free_movement,
)  # fmt: skip
_SPEAKS_OF_HOLDS = re.compile(
    r"\b(?:grab|grappl|grasp|swallow|engulf|envelop|constrict|attach|latch|cling|entangl|entrap"
    r"|adhe[rs]|strangl|smother|snatch|(?:pin|trip)(?:s|[np]ed|[np]ing)?\b|webs?\b|stuck\b"
    r"|holds? (?:on|fast)\b|(?:pull|drag|reel)(?:s|g?ed)?\b|blood drain|sever(?:s|ed|ing)?\b"
    r"|rend\b|pounce\b|rakes?\b|lock\w* (?:its |their )?jaws?|jaws? lock|clamp|grips?\b|ensnar"
    r"|entwin|coils\b|wraps? (?:\w+ ){0,2}a?round|gulp|hugs?\b|impale)",
    re.IGNORECASE,
)


def put_d20_attacks(
    draft: Draft,
    blows: Sequence[Blow],
    traits: Sequence[Trait],
    *,
    unlisted: Sequence[Trait] = (),
    ranged: Sequence[Blow] = (),
    prose: str = "",
    names_all: bool = False,
) -> None:
    """Write the natural attacks with their holds, and name the abilities that are not played.

    `traits` are the abilities that the creature is said to have, and `unlisted` those that are
    only described. An ability that is not played is named if it speaks of holding. With
    `names_all`, so is every other one of `traits`. One of `ranged` is kept if it is a tether.
    """
    attacks, follow_ups = _without_follow_ups(blows)
    creature = creature_from(draft, attacks, ranged, [*traits, *follow_ups], unlisted, prose)
    for step in _STEPS:
        step(creature)
    _name_unplayed(creature, names_all=names_all)
    put_rows(draft, [row for row in creature.rows if row["damage"]])


def _without_follow_ups(blows: Sequence[Blow]) -> tuple[list[Blow], list[Trait]]:
    """Turn a constriction that an actor lists as an attack into a trait of another attack."""
    follow_ups = [
        blow
        for blow in blows
        if blow.hold is OnHit.NONE
        and blow.bonus is None
        and re.match(r"constrict|squeez|(?:bear ?)?hug", blow.name.lower())
    ]
    attacks = [blow for blow in blows if blow not in follow_ups] or follow_ups
    return attacks, [Trait(f"{blow.name} {blow.damage or ''}") for blow in follow_ups]


def _name_unplayed(creature: Creature, *, names_all: bool) -> None:
    # Those about holds come first, since the list has a limit.
    for ability in sorted(creature.abilities, key=lambda each: not _speaks_of_holds(each)):
        if ability.name not in creature.played:
            if _speaks_of_holds(ability) or (names_all and ability.is_listed):
                creature.draft.put_unplayed(ability.name)
        elif ability.name in creature.in_part or save_dcs(ability.words) - creature.dcs():
            creature.draft.put_unplayed(f"{ability.name} (in part)")
    for row in creature.rows:
        if not row["damage"]:
            creature.draft.put_unplayed(row["name"])


def _speaks_of_holds(ability: Ability) -> bool:
    return bool(_SPEAKS_OF_HOLDS.search(f"{ability.name} {ability.words}"))
