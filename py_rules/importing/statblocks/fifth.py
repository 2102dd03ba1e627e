"""D&D 5e stat blocks, in the layouts of 2014 and 2024."""

import re
from dataclasses import replace
from typing import Any

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Field
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.dnd5e.tables import proficiency
from py_rules.importing.reading import fifth_prose
from py_rules.importing.reading.blows import (
    Blow,
    dice_in,
    is_weapon,
    put_natural,
    put_printed_weapons,
    weapon_text,
)
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.grab_limits import put_grab_limit
from py_rules.importing.statblocks.blocks import KIND_OF_CREATURE, Block
from py_rules.importing.statblocks.shared import put_leading, put_size_and_speed, put_worn
from py_rules.sheets import sheet

_SCORE = r"(\d{1,2}) ?\( ?[+-]? ?\d{1,2} ?\)"
_SCORE_LAYOUTS = (
    re.compile(rf"\bSTR DEX CON (?:INT WIS CHA )?{_SCORE} {_SCORE}", re.IGNORECASE),
    re.compile(r"\bSTR DEX CON INT WIS CHA (\d{1,2}) (\d{1,2}) \d", re.IGNORECASE),
    re.compile(r"\bS ?TR:? (\d{1,2})\b[^a-z]{0,20}D ?EX:? (\d{1,2})\b", re.IGNORECASE),
)
_NAME = (
    r"(?:\+\d )?[A-Z][a-z'-]{1,20}(?:\s(?:of|the|with|[A-Z][a-z'-]{1,20})){0,3}"
    r"(?:(?:\s[a-z+\d]{1,20}){1,2}(?=[.:]\sMelee))?"
)
_ENTRY = re.compile(
    rf"(?:^|(?<=\. )|(?<=Actions ))(?!Actions\s)({_NAME})(?:\s\([^()]{{1,60}}\))?"
    r"(?:\.\s(?=[A-Z])|:\s(?=Melee))",
    re.MULTILINE,
)
_MELEE = re.compile(r"Melee[A-Za-z ]{0,30}Attack(?: Roll)?: ?([+-] ?\d{1,2})", re.ASCII)
_DAMAGE = re.compile(r"(?:Hit|Failure): ?(\d{1,3})(?: ?\(([^()]{1,30})\))?", re.ASCII)
_EACH_TURN = re.compile(
    r"\(([^()]{1,30})\) [Bb]ludgeoning damage at the (?:start|end) of each"
    r"|at the (?:start|end) of each[^.()]{1,80}\(([^()]{1,30})\) [Bb]ludgeoning"
)
_SAVE = re.compile(r"Strength Saving Throw: DC (\d{1,2})", re.ASCII)
_PROFICIENCY = re.compile(r"\b(?:PB|Proficiency Bonus):? ?\+(\d{1,2})\b", re.ASCII)
_RATING = re.compile(r"\b(?:Challenge(?: Rating)?|CR):? (\d{1,2})(?:/[248])?\b", re.ASCII)
_IMMUNE = re.compile(r"Immunities:? [A-Za-z,; ]{0,300}?[,; ]?\b[Gg]rappled\b")
_BONUS = r"([+-] ?\d{1,2})\b"
_SAVE_BONUS = r"Saving Throws:? (?:[A-Za-z]{{3}} [+-]\d+, )?(?i:{0}) {1}|\b(?i:{0}) \d+ [+-]\d+ {1}"
_BONUSES: dict[Field[int], tuple[Field[Any], re.Pattern[str]]] = {
    sheet.ATHLETICS: (sheet.STRENGTH, re.compile(rf"\bAthletics {_BONUS}")),
    sheet.ACROBATICS: (sheet.DEXTERITY, re.compile(rf"\bAcrobatics {_BONUS}")),
    sheet.STRENGTH_SAVE: (sheet.STRENGTH, re.compile(_SAVE_BONUS.format("S ?tr", _BONUS))),
    sheet.DEXTERITY_SAVE: (sheet.DEXTERITY, re.compile(_SAVE_BONUS.format("D ?ex", _BONUS))),
}


def is_fifth(block: Block) -> bool:
    has_kind = KIND_OF_CREATURE.search(block.heading) and "(" in block.value("hp")
    has_scores = re.search(r"\bWIS\b.{0,40}\bCHA\b", block.prose, re.IGNORECASE)
    has_dice = re.match(r"[\d,]+ ?\(\d+d\d", block.value("hp"))
    return "hd" not in block.raw and bool(has_kind or (has_scores and has_dice))


def read_fifth(block: Block, draft: Draft) -> None:
    put_size_and_speed(block, draft)
    put_leading(draft, sheet.ASCENDING_AC, block.value("ac"))
    put_leading(draft, sheet.HIT_POINTS, block.value("hp"))
    dice = dice_in(block.value("hp"))
    draft.put(sheet.HIT_DICE, dice and dice.count)
    for layout in _SCORE_LAYOUTS:
        if scores := layout.search(block.prose):
            draft.put(sheet.STRENGTH, scores[1])
            draft.put(sheet.DEXTERITY, scores[2])
            break
    gear = re.search(r"\bGear (.{0,200}?)(?: Senses|$)", block.prose)
    put_worn(draft, f"{block.value('ac')} {gear[1] if gear else ''}")
    _read_training(block, draft)
    _read_actions(block, draft)


def _read_training(block: Block, draft: Draft) -> None:
    """A block lists each skill and save that differs from its ability's modifier."""
    if printed := _PROFICIENCY.search(block.prose):
        draft.put(sheet.PROFICIENCY, printed[1])
    elif rating := _RATING.search(block.prose):
        draft.put(sheet.PROFICIENCY, proficiency(int(rating[1])), rating[0])
    for field, (ability, pattern) in _BONUSES.items():
        score = draft.sheet.get(ability.name)
        if printed := pattern.search(block.prose):
            draft.put(field, printed[printed.lastindex or 1].replace(" ", ""))
        elif score is not None:
            draft.put(field, ability_modifier(int(score)), f"{ability.label} {score}")
    if immune := _IMMUNE.search(block.prose):
        draft.put(sheet.UNGRAPPLEABLE, raw=True, origin=immune[0])


def _read_actions(block: Block, draft: Draft) -> None:
    entries = list(_ENTRY.finditer(block.text))
    ends = [each.start() for each in entries[1:]] + [len(block.text)]
    weapons, natural = [], []
    for entry, end in zip(entries, ends, strict=False):
        name = " ".join(entry[1].lower().split())
        text = " ".join(block.text[entry.end() : end].split())
        melee, holds = _MELEE.match(text), fifth_prose.grapples(text)
        if name == "multiattack":
            fifth_prose.put_multiattack(draft, text)
        if not melee and not (holds and "Saving Throw:" in text[:40]):
            continue
        if is_weapon(name):
            if holds:
                draft.note(f"The grapple that comes with its {name} is not read.")
            weapons.append(weapon_text(name, _damage(text)))
            continue
        blow = Blow(name, _damage(text), bonus=int(melee[1].replace(" ", "")) if melee else None)
        natural.append(_holding(blow, text, draft) if holds else blow)
    if len(_MELEE.findall(block.prose)) > len(weapons) + len(natural):
        draft.note("It has a melee attack that could not be read.")
    put_printed_weapons(draft, weapons)
    put_natural(draft, natural, by_name=False)


def _holding(blow: Blow, text: str, draft: Draft) -> Blow:
    put_grab_limit(draft, text)
    each_turn, save = _EACH_TURN.search(text), _SAVE.match(text)
    if blow.bonus is None and not save:
        draft.note(
            f"Its {blow.name} calls for a save that is not Strength, so it is rolled to hit."
        )
    squeeze = dice_in(each_turn[1] or each_turn[2]) if each_turn else None
    blow = replace(blow, squeeze=squeeze, save_dc=int(save[1]) if save else None)
    return fifth_prose.holding(blow, text)


def _damage(text: str) -> Dice | None:
    found = _DAMAGE.search(text)
    return found and (dice_in(found[2] or "") or Dice(0, 0, int(found[1])))
