"""The attacks of an old-school stat block, named beside their damage or on a line apart."""

import re
from collections.abc import Sequence
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.prose import quoted
from py_rules.importing.reading.blows import (
    DICE,
    DICE_OR_RANGE,
    Blow,
    Trait,
    dice_in,
    hold_in,
    is_missile,
    is_weapon,
    put_natural,
    put_weapons,
    weapon_text,
)
from py_rules.importing.reading.draft import Draft
from py_rules.importing.statblocks.shared import singular
from py_rules.sheets import sheet
from py_rules.sheets.weapons import OnHit

_NAMED = re.compile(r"(?:(\d{1,2}) ?x? ?)?([a-z][a-z' -]{0,40}(?:\+\d ?)?)\(([^()]{0,100})\)")
# A plus parts two attacks, except in `1d8+2 bite`.
_BETWEEN = re.compile(
    r"[/,;&]|\b(?:and|or|plus)\b|\+(?= ?(?:\d*d\d|\d+-\d|[a-z]{3}))|(?<=[a-z] )\+(?= ?\d+ [a-z]{3})"
)
_FILLER = re.compile(r"\b(?:by|as|type|each|per|round|for|with|damage|points?|of|and|or|x)\b")
_NOT_A_BLOW = re.compile(r"special|see|below|none|nil|poison|paraly|breath|gaze|spell|drain")


def put_old_attacks(draft: Draft, attacks: str, damage: str, traits: Sequence[Trait]) -> bool:
    """Put the attacks on the sheet, and return whether any was read."""
    attacks, damage = attacks[:600].lower(), damage[:600].lower()
    # `2-8 (2d4)` is one roll, written twice.
    damage = re.sub(rf"\d+-\d+ ?\(({DICE})\)", r"\1", damage)
    damage = " or ".join(each for each in damage.split(" or ") if not is_missile(each)) or damage
    attacks = re.sub(r" [+-]\d+ melee", "", attacks)
    if damage:
        blows = _paired(_names(attacks), damage, draft)
    else:
        blows = _named(attacks, draft) or _paired([], attacks if dice_in(attacks) else "", draft)
    melee = [blow for blow in blows if not is_missile(blow.name)]
    weapons = [blow for blow in melee if is_weapon(blow.name)]
    put_weapons(draft, [_weapon(blow, damage, draft) for blow in weapons])
    natural = [blow for blow in melee if blow not in weapons]
    put_natural(draft, _without_squeeze(natural, traits), traits)
    return bool(blows)


def _weapon(blow: Blow, printed: str, draft: Draft) -> str:
    """Return a weapon's text. Printed damage counts Strength and magic, which play adds itself."""
    name, dice = re.escape(blow.name), blow.damage
    found = re.search(r"\+(\d)$", blow.name) or re.search(
        rf"\((?:\+(\d) {name}|{name} ?\+(\d)\b)", printed
    )
    magic = int(found[found.lastindex or 1]) if found else 0
    strength = draft.get(sheet.STRENGTH)
    added = magic + max(0, strength.damage if strength else 0)
    if dice and dice.count and min(dice.plus, added) > 0:
        bare = replace(dice, plus=max(0, dice.plus - added))
        draft.note(
            f"Its {dice} is kept as {bare}, since play adds +{added} for Strength and magic."
        )
        dice = bare
    return weapon_text(blow.name, dice, magic)


def _without_squeeze(blows: list[Blow], traits: Sequence[Trait]) -> list[Blow]:
    """Drop a constrictor's squeeze, which AD&D prints as the second of two unnamed attacks."""
    squeezes = [dice_in(" ".join(each)) for each in traits if "constrict" in each.title.lower()]
    is_squeeze = len(blows) == 2 and blows[1].name == "attack" and blows[1].damage in squeezes
    return blows[:1] if is_squeeze else blows


def _words(text: str) -> str:
    return " ".join(
        _FILLER.sub(" ", re.sub(r"[^a-z' -]|(?<![a-z])-|-(?![a-z])", " ", text)).split()
    )


def _damage(text: str) -> Dice | None:
    fixed = re.match(r" ?(\d{1,2})(?: ?(?:hp|point|\+ ?[a-z])| ?$)", text)
    return dice_in(text) or (Dice(0, 0, int(fixed[1])) if fixed else None)


def _named(text: str, draft: Draft) -> list[Blow]:
    """Read attacks written as `2 x claw (1d4), 1 x bite (1d6 + constriction)`."""
    blows = []
    for match in _NAMED.finditer(text):
        count = int(match[1] or 1)
        magic = re.search(r" ?\+\d", match[2])
        name = singular(_words(match[2]), count) or "attack"
        damage = _damage(match[3])
        if magic and is_weapon(name):
            # Magic would be in the damage too, which an attack bonus is not.
            if damage and int(magic[0]) > damage.plus:
                draft.note(f"The plus in {quoted(match[2].strip())} is not taken to be magic.")
            else:
                name += magic[0]
        blows.append(Blow(name, damage, count, hold=hold_in(match[3])))
    return blows


def _names(text: str) -> list[Blow]:
    """Read attacks written as `2 claws/1 bite` or `3 (2 claws, bite)`."""
    if in_brackets := re.match(r"([\d or]+)\(([^()]*)\)", text):
        is_one_kind = not re.search(r"\d", in_brackets[2]) and not _BETWEEN.search(in_brackets[2])
        text = in_brackets[1] + in_brackets[2] if is_one_kind else in_brackets[2]
    blows = []
    for part in _BETWEEN.split(text):
        counted = re.match(r" ?(\d{1,2})\b", part)
        count = int(counted[1]) if counted else 1
        if (name := _words(re.sub(r"\(.*| per .*", "", part))) and not _NOT_A_BLOW.search(name):
            blows.append(Blow(singular(name, count), None, count))
    return blows


def _paired(names: list[Blow], damage: str, draft: Draft) -> list[Blow]:
    parts = [part for part in _BETWEEN.split(damage) if _damage(part)]
    # `bite or weapon` goes with `1-4 or by weapon`, and `tongue or bite` with `grab or 1d4`.
    ways = damage.split(" or ")
    if len(names) == len(ways) > len(parts) > 0 and all(
        _damage(way) or ("weapon" in way and is_weapon(blow.name)) or hold_in(way) is OnHit.GRABS
        for blow, way in zip(names, ways, strict=True)
    ):
        return [
            replace(blow, damage=_damage(way), hold=hold_in(way))
            for blow, way in zip(names, ways, strict=True)
        ]
    for part in _BETWEEN.split(damage):
        if re.search(DICE_OR_RANGE, part) and not _damage(part):
            draft.note(f"The damage {quoted(part)} is left out: no usual dice give it.")
    labels = [_words(re.sub(DICE_OR_RANGE, "", part)) for part in parts]
    labels = ["" if _NOT_A_BLOW.search(label) else label for label in labels]
    one_by_one = [replace(blow, count=1) for blow in names for _ in range(blow.count)]
    if parts and all(labels):
        counts = {blow.name: blow.count for blow in names}
        names = [Blow(label, None, counts.get(label, 1)) for label in labels]
    elif not names and any(labels):
        names = [Blow(label or "attack", None) for label in labels]
    elif len(one_by_one) == len(parts):
        names = one_by_one
    elif len(names) != len(parts):
        names = _unpaired(names, parts, damage, draft)
    return [
        replace(blow, damage=_damage(part), count=_times(part) or blow.count)
        for blow, part in zip(names, parts or [""], strict=False)
    ]


def _unpaired(names: list[Blow], parts: list[str], damage: str, draft: Draft) -> list[Blow]:
    if len(parts) <= 1 and (armed := [blow for blow in names if is_weapon(blow.name)]):
        return armed[:1]
    if len(parts) <= 1 and "weapon" in damage:
        return [Blow("weapon", None)]
    if names and parts:
        draft.note("Its attacks and damage differ in number, and are paired in order.")
    return (names + [Blow("attack", None)] * len(parts))[: len(parts)]


def _times(part: str) -> int:
    """Return how many times an attack is made, as in `1-4 (x6)`."""
    found = re.search(r"x ?(\d{1,2})\b", part)
    return int(found[1]) if found else 0
