"""Judging one imported monster against its truth."""

import re
from dataclasses import dataclass

from py_rules import TussleError
from py_rules.importing import read_fighters
from tests.accuracy.abilities import dropped

# What a note must mention to count as a warning about each field.
_ARMOR = r"armou?r class|\bAC\b"
_SUBJECTS = {
    "name": r"\bnames?\b",
    "count": r"another creature|side by side",
    "hit_points": r"hit point",
    "armor_class": _ARMOR,
    "ascending_ac": _ARMOR,
    "touch_ac": _ARMOR,
    "strength": r"Strength score|Strength is|abilities",
    "dexterity": r"Dexterity score|Dexterity is|abilities",
    "size": r"\bsize (?:is|could)",
    "thac0": r"THAC0",
    "grapple_bonus": r"grapple bonus|base attack",
    "cmb": r"CMB",
    "cmd": r"CMD",
    "grapple_cmb": r"CMB|some grapples",
    "grapple_cmd": r"CMD|some grapples",
    "ungrappleable": r"be grappled",
    "attacks": r"\b(?:hold|grab|constrict|hug)|No attack|The attack|row for (?:\w+ )?attack",
}


@dataclass(frozen=True)
class Mistake:
    field: str
    expected: object
    got: object
    is_silent: bool


@dataclass(frozen=True)
class Verdict:
    mistakes: list[Mistake]
    dropped: list[str]
    """The flagged abilities that are neither on the sheet nor named as unplayed."""

    @property
    def is_silently_wrong(self):
        return any(each.is_silent for each in self.mistakes)


def judge(monster, read=read_fighters):
    try:
        fighters = read(monster.text)["fighters"]
    except TussleError as error:
        return Verdict([Mistake("text", "a fighter", str(error), is_silent=False)], monster.also)
    fighter = fighters[min(monster.pick, len(fighters) - 1)]
    sheet = fighter["sheet"]
    got = {"ungrappleable": False} | sheet | {"count": len(fighters), "attacks": holding(sheet)}
    mistakes = [
        Mistake(field, expected, got.get(field), not _is_noted(field, fighter["notes"]))
        for field, expected in (monster.truth | {"count": monster.count}).items()
        if not (_same_holds if field == "attacks" else _same)(expected, got.get(field))
    ]
    return Verdict(mistakes, dropped(monster.also, sheet, monster.text))


def holding(sheet):
    return [each for each in sheet.get("attacks", ()) if each.get("hold", "none") != "none"]


def _is_noted(field, notes):
    subject = _SUBJECTS.get(field, field.replace("_", " "))
    return any(re.search(subject, note, re.IGNORECASE) for note in notes)


def _same(expected, got):
    if isinstance(expected, list):
        return any(_same(each, got) for each in expected)
    return _plain(expected) == _plain(got)


def _plain(value):
    return str(value).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").casefold()


def _same_holds(expected, got):
    """Every true hold must be read. Where the truth names them, no other attack may hold."""
    if not all(any(_is_hold(row, attack) for attack in got) for row in expected):
        return False
    if expected and not any("name" in row for row in expected):
        return True
    return all(any(_is_hold(row, attack) for row in expected) for attack in got)


def _is_hold(row, attack):
    attack = {"squeeze": attack["damage"], "restrains": False} | attack
    return row.get("name", "") in attack["name"] and all(
        _same(value, attack.get(key)) for key, value in row.items() if key != "name"
    )
