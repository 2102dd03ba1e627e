"""D&D 5e stat blocks, in the layouts of 2014 and 2024."""

import re

from py_rules.importing.reading.blows import dice_in, put_printed_weapons
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.abilities import put_abilities
from py_rules.importing.reading.fifth.scores import (
    SCORES,
    put_immunities,
    put_rating,
    put_resistances,
    put_scores,
)
from py_rules.importing.reading.printed import number_in
from py_rules.importing.statblocks.blocks import KIND_OF_CREATURE, Block
from py_rules.importing.statblocks.fifth_entries import short_attacks, split_entries
from py_rules.importing.statblocks.shared import put_leading, put_size_and_speed, put_worn
from py_rules.sheets import sheet

_SCORE = r" (\d\d?)(?: ?\( ?[+-]? ?\d\d? ?\)| [+-]\d\d?)?"
_BONUS = r"([+-]\d\d?)\b"
_SCORES_IN_A_ROW = re.compile(rf"\bstr dex con(?: int wis cha)?{_SCORE * 3}", re.ASCII)
_MODIFIERS_IN_A_ROW = re.compile(rf"\bstr dex con int wis cha{' ([+-]?[0-9]+)' * 3}")
_MODIFIERS_BY_NAME = re.compile(rf"\bstr {_BONUS},? dex {_BONUS},? con {_BONUS},? int [+-]\d")
_MELEE = re.compile(r"melee[a-z ]{0,30}attack(?: roll)?: ?[+-] ?\d", re.ASCII)
_WEAPON_ATTACK = re.compile(
    r"melee[a-z ]{0,30}attack(?: roll)?: ?\+ ?(\d\d?)\b[^()]{0,80}\(\d+d\d+ ?\+ ?(\d\d?)\)",
    re.ASCII,
)
_PROFICIENCIES = range(2, 10)
_LIST_END = r"(?= senses| languages| challenge| cr\b| gear| skills| resist| vulner| immun|$)"


def is_fifth(block: Block) -> bool:
    has_kind = KIND_OF_CREATURE.search(block.heading) and "(" in block.value("hp")
    has_scores = re.search(r"\bWIS\b.{0,40}\bCHA\b", block.prose, re.IGNORECASE)
    has_dice = re.match(r"[\d,]+ ?\(\d+d\d", block.value("hp"))
    has_attack = _MELEE.search(block.prose.lower())
    return "hd" not in block.raw and bool(has_kind or has_attack or (has_scores and has_dice))


def read_fifth(block: Block, draft: Draft) -> None:
    top, abilities = split_entries(block.text)
    top = re.sub(r"(?<=[+-]) (?=\d)", "", top.lower())
    put_size_and_speed(block, draft)
    put_leading(draft, sheet.ASCENDING_AC, block.value("ac"))
    put_leading(draft, sheet.HIT_POINTS, block.value("hp"))
    dice = dice_in(block.value("hp"))
    draft.put(sheet.HIT_DICE, dice and dice.count)
    gear = re.search(rf"\bgear (.{{0,200}}?){_LIST_END}", top)
    put_worn(draft, f"{block.value('ac')} {gear[1] if gear else ''}")
    # A PDF's columns may be copied out of order, with the scores among the actions.
    _read_scores(top if re.search(r"\bd ?ex", top) else block.prose.lower(), draft)
    _read_proficiency(top, block.prose.lower(), draft)
    immune, resistant, vulnerable = (
        ";".join(re.findall(rf"\b{label}[a-z]*(.{{0,300}}?){_LIST_END}", top))
        for label in ("immun", "resist", "vulnerab")
    )
    put_immunities(draft, immune)
    put_resistances(draft, immune=immune, resistant=resistant, vulnerable=vulnerable)
    if not re.search(r"to hit|attack roll", block.prose, re.IGNORECASE):
        abilities += short_attacks(block.prose)
    put_printed_weapons(draft, put_abilities(draft, abilities))
    found = sum(bool(_MELEE.match(each.text)) for each in abilities)
    if len(_MELEE.findall(block.prose.lower())) > found:
        draft.note("It has a melee attack that could not be read.")


def _read_proficiency(top: str, prose: str, draft: Draft) -> None:
    if printed := number_in(r"\b(?:pb|proficiency(?: bonus)?):? ?\+(\d\d?)\b", top):
        draft.put(sheet.PROFICIENCY, printed)
    elif rating := re.search(r"\b(?:challenge(?: rating)?|cr):? (\S+)", top):
        put_rating(draft, rating[1])
    attack = _WEAPON_ATTACK.search(prose)
    if attack and draft.get(sheet.PROFICIENCY) is None:
        # The ability's modifier is in both figures, and proficiency only in the first.
        beyond = int(attack[1]) - int(attack[2])
        if beyond in _PROFICIENCIES:
            draft.put(sheet.PROFICIENCY, beyond, f"+{attack[1]} to hit")


def _read_scores(top: str, draft: Draft) -> None:
    # Small capitals are copied with a gap after the first letter.
    top = re.sub(r"\b(?:s tr|d ex|c on)\b", lambda found: found[0].replace(" ", ""), top)
    names = {key: f"{key}(?:{field.name[3:]})?" for key, field in SCORES.items()}
    scores = {key: number_in(rf"\b{name}:? (\d\d?)\b", top) for key, name in names.items()}
    if in_a_row := _SCORES_IN_A_ROW.search(top):
        scores = dict(zip(SCORES, map(int, in_a_row.groups()), strict=True))
    elif modifiers := _MODIFIERS_IN_A_ROW.search(top) or (
        not any(scores.values()) and _MODIFIERS_BY_NAME.search(top)
    ):
        values = (max(1, 10 + 2 * int(each[:3])) for each in modifiers.groups())
        scores = dict(zip(SCORES, values, strict=True))
        draft.note("Only modifiers are printed, so each score is the even one that gives its own.")
    bonuses = {
        skill: number_in(rf"\b{skill} {_BONUS}", top) for skill in ("athletics", "acrobatics")
    }
    for key, name in names.items():
        listed = rf"\b(?:saving throws|saves):? (?:[a-z]+ [+-]\d+[,;]? ){{0,5}}{name} {_BONUS}"
        bonuses[key] = number_in(rf"{listed}|\b{name} \d+ [+-]\d+ {_BONUS}", top)
    put_scores(draft, scores, bonuses)
