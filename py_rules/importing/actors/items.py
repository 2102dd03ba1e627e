"""An actor's weapons, natural attacks and armor, in the ways that systems share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.engine.prose import quoted
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.system import Equipped, Wielded
from py_rules.importing.reading.blows import (
    Blow,
    Trait,
    dice_in,
    is_weapon,
    put_weapons,
    weapon_text,
)
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.measures import read_length, read_weight
from py_rules.importing.reading.old.holds import put_old_natural
from py_rules.importing.reading.old.passages import kind_of_title
from py_rules.importing.reading.old_school import armor_named
from py_rules.sheets import sheet
from py_rules.sheets.gear import Item

_DESCRIPTIONS = (
    "system.details.biography", "system.details.biography.value",
    "system.details.description", "system.biography",
)  # fmt: skip
_LONGEST_REMARK = 40
"""A description this short is like `1d4 + constriction`, and no sentence."""


@dataclass(frozen=True)
class Arm:
    """An item that attacks."""

    item: Document
    name: str
    damage: Dice | None
    is_melee: bool
    plus: int = 0
    count: int = 1


def damage_of(item: Document, path: str, draft: Draft) -> Dice | None:
    text, fixed = item.text(path), item.whole(path)
    dice = Dice(0, 0, fixed) if fixed and 0 < fixed < 1000 else dice_in(text)
    if text and dice is None and fixed != 0:
        draft.note(f"The damage of {quoted(item.name)} is left out: {quoted(text)} is not dice.")
    return dice


def is_equipped(item: Document, flag: Equipped | None) -> bool:
    return flag is None or item.at(flag.path) == flag.on


def wield(
    actor: Document, draft: Draft, weapons: Sequence[Arm], flag: Equipped | None
) -> tuple[Wielded, ...]:
    held = [arm for arm in weapons if is_equipped(arm.item, flag)]
    if not held and not actor.is_character:
        held = list(weapons)
    held.sort(key=lambda arm: not arm.is_melee)
    wielded = tuple(Wielded(arm.item.text("_id"), arm.item.name, _text(arm)) for arm in held)
    put_weapons(draft, [each.text for each in wielded[: sum(arm.is_melee for arm in held)]])
    return wielded


def _text(arm: Arm) -> str:
    magic, dice = Item.parse(weapon_text(arm.name, None, arm.plus)).plus, arm.damage
    # The rules add the magic plus, so it must not be in the dice as well.
    if dice and magic and dice.plus == magic:
        dice = replace(dice, plus=0)
    return weapon_text(arm.name, dice, magic)


def sort_arms(
    actor: Document,
    draft: Draft,
    arms: Iterable[Arm],
    traits: Iterable[Trait],
    flag: Equipped | None,
) -> tuple[Wielded, ...]:
    """Tell weapons from natural attacks, in systems that keep both as the same type of item."""
    weapons = []
    natural = []
    remarks = []
    abilities = list(traits)
    for arm in arms:
        name, described = arm.name.lower(), arm.item.prose("system.description")
        if is_weapon(arm.name, by_default=actor.is_character):
            weapons.append(arm)
        elif arm.is_melee:
            natural.append(Blow(name or "attack", arm.damage, arm.count))
            if len(described) > _LONGEST_REMARK:
                abilities.append(Trait(arm.name, f"With its {name}: {described}"))
            elif kind_of_title(described):
                remarks.append((name, described))
    if actor.is_character:
        # A character's abilities and life story are not about natural attacks.
        put_old_natural(draft, natural, [], remarks=remarks)
    else:
        put_old_natural(draft, natural, abilities, actor.prose(*_DESCRIPTIONS), remarks)
    return wield(actor, draft, weapons, flag)


def traits_of(actor: Document, *types: str) -> list[Trait]:
    return [
        Trait(item.name, item.prose("system.description", "system.description.value"))
        for item in actor.items(*types)
    ]


def put_armor(draft: Draft, worn: Iterable[Document]) -> None:
    for item in worn:
        name = item.name.lower()
        if "shield" in name or "buckler" in name:
            draft.put(sheet.SHIELD, raw=True)
        elif "helm" in name:
            draft.put(sheet.HELMET, "visored" if "great" in name or "visor" in name else "open")
        elif not re.search(r"\bring (?:of|\+)", name):
            draft.put(sheet.ARMOR, armor_named(name))


def put_build(actor: Document, draft: Draft, *descriptions: str) -> None:
    """Put height and weight from their own boxes, or else from the prose at `descriptions`."""
    draft.convert(sheet.HEIGHT, actor.at("system.details.height") or None, read_length)
    draft.convert(sheet.WEIGHT, actor.at("system.details.weight") or None, read_weight)
    draft.put_prose(actor.prose(*descriptions))
