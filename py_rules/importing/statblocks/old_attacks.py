"""The attacks of an old-school stat block, named beside their damage or on a line apart."""

import re
from collections.abc import Sequence
from dataclasses import replace

from py_rules.engine.prose import quoted
from py_rules.importing.reading.blows import (
    DICE,
    Blow,
    Trait,
    dice_in,
    is_missile,
    is_weapon,
    put_weapons,
    weapon_text,
)
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old.holds import put_old_natural
from py_rules.importing.statblocks.old_pairing import (
    NOT_A_BLOW,
    Listed,
    damage_of,
    paired,
    words_in,
)
from py_rules.importing.statblocks.shared import singular
from py_rules.sheets import sheet

_NAMED = re.compile(r"(?:(\d{1,2}) ?x? ?)?([a-z][a-z' -]{0,40}(?:\+\d ?)?)\(([^()]{0,100})\)")
_A_ROUND = re.compile(r" ?/ ?(?:round|rnd|rd|r)\b")
_ADDED = re.compile(r"\+(?= ?(?:\d*d\d|\d+-\d|[a-z]{3}))|[;,&]|\b(?:plus|and)\b")


def put_old_attacks(
    draft: Draft, attacks: str, damage: str, traits: Sequence[Trait], description: str = ""
) -> bool:
    """Put the attacks and their holds on the sheet, and return whether any attack was read."""
    attacks, damage = (_A_ROUND.sub(" per round", each[:600].lower()) for each in (attacks, damage))
    # `2-8 (2d4)` is one roll, written twice.
    damage = re.sub(rf"\d+-\d+ ?\(({DICE})\)", r"\1", damage)
    damage = " or ".join(each for each in damage.split(" or ") if not is_missile(each)) or damage
    attacks = re.sub(r" [+-]\d+ melee|^att |(?<=\()[+-]\d+, ", "", attacks)
    # A paragraph such as `Damage immunity:` is not the damage of attacks that have their own.
    if _NAMED.search(attacks) and dice_in(attacks) and not re.search(r"\d|weapon", damage):
        damage = ""
    listed = [] if damage else _named(attacks, draft)
    if not listed:
        is_all_in_one = not damage and dice_in(attacks)
        listed = paired("", attacks, draft) if is_all_in_one else paired(attacks, damage, draft)
    powers = [each for each in listed if NOT_A_BLOW.search(each.blow.name)]
    melee = [each for each in listed if each not in powers and not is_missile(each.blow.name)]
    weapons = [blow for blow, _ in melee if is_weapon(blow.name)]
    put_weapons(draft, [_weapon(blow, damage, draft) for blow in weapons])
    natural = [blow for blow, _ in melee if blow not in weapons]
    remarks = [(blow.name, words) for blow, beside in melee for words in beside]
    put_old_natural(draft, natural, traits, description, remarks)
    for each in powers:
        draft.put_unplayed(each.blow.name)
    return bool(listed)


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


def _named(text: str, draft: Draft) -> list[Listed]:
    """Read attacks written as `2 x claw (1d4), 1 x bite (1d6 + constriction)`."""
    blows = []
    for match in _NAMED.finditer(text):
        count = int(match[1] or 1)
        magic = re.search(r" ?\+\d", match[2])
        name = singular(words_in(match[2]), count) or "attack"
        damage = damage_of(match[3])
        if magic and is_weapon(name):
            # Magic would be in the damage too, which an attack bonus is not.
            if damage and int(magic[0]) > damage.plus:
                draft.note(f"The plus in {quoted(match[2].strip())} is not taken to be magic.")
            else:
                name += magic[0]
        first, *added = (each.strip() for each in _ADDED.split(match[3].partition(" or ")[0]))
        if "hull" in first:
            draft.put_unplayed(f"{name} (against ships)")
            continue
        damage = damage or damage_of(first)
        blows.append(Listed(Blow(name, damage, count), (*added,) if damage else (first, *added)))
    return blows
