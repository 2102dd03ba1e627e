"""The ways that people head a roster's columns."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from py_rules.engine.fields import Field, Text, folded
from py_rules.importing.reading.measures import INCHES, POUNDS
from py_rules.importing.reading.printed import plain
from py_rules.sheets import sheet

PERCENTILE = Text("exceptional_strength", "Exceptional Strength")
"""No field of a sheet, but a column that many keep beside Strength."""
DAMAGE = Text("damage", "Damage")
"""Likewise, beside Attacks."""
_OTHER_NAMES: dict[Field[Any], str] = {
    DAMAGE: "damage, dmg, dam, damage attack, damage per attack",
    PERCENTILE: "exceptional strength, exceptional str, exc str, ex str, percentile, "
    "str percent, strength percent, percentile strength",
    sheet.NAME: "character name, char name, fighter name, monster name, creature name, full name, "
    "npc name, pc name",
    sheet.CLASS: "character class, cls, profession",
    sheet.LEVEL: "lvl, lv, lev, character level",
    sheet.HIT_DICE: "hd, hit die",
    sheet.HIT_POINTS: "hp, hits, hit pts, health, current hp, hp current, current hit points",
    sheet.MAX_HIT_POINTS: "max hp, hp max, maximum hp, full hp, total hp, maximum hit points, "
    "hit points max",
    sheet.STRENGTH: "str, strength score, str score",
    sheet.DEXTERITY: "dex, dexterity score, dex score",
    sheet.RACE: "kind, species, ancestry",
    sheet.SIZE: "sz, size category",
    sheet.THAC0: "thaco, to hit ac 0",
    sheet.AC: "ac, armour class, dac, descending ac, ac descending, descending armor class, "
    "armor class descending",
    sheet.ASCENDING_AC: "aac, ac ascending, ascending armor class, armor class ascending",
    sheet.ARMOR: "armour, armour worn, armor type, armour type",
    sheet.WEAPON: "weapons, main weapon, melee weapon, main hand",
    sheet.ATTACKS: "attack, natural attack",
    sheet.SAVE_WANDS: "wands, wand, save vs wands, wands save",
    sheet.SAVE_PARALYSIS: "paralysis, paralyzation, save vs paralysis, save vs paralyzation",
    sheet.MORALE: "ml",
    sheet.MOVE: "mv, movement",
    sheet.BASE_ATTACK: "bab, base attack bonus, base atk",
    sheet.TOUCH_AC: "touch, ac touch",
    sheet.GRAPPLE_BONUS: "grapple, grp, printed grapple, grapple modifier, grapple mod",
    sheet.SPEED: "speed, spd",
}
_FIELDS = {
    **{folded(field.label): field for field in reversed(sheet.FIELDS)},
    **{folded(name): field for field, names in _OTHER_NAMES.items() for name in names.split(",")},
    **{folded(field.name): field for field in sheet.FIELDS},
}
_MEASURED = (
    (sheet.WEIGHT, POUNDS, "weight|wt|wgt|mass|bodyweight"),
    (sheet.HEIGHT, INCHES, "heightorlength|height|ht|hgt|length"),
    (sheet.ARM_LENGTH, INCHES, "arms?length"),
    (sheet.LIFT, POUNDS, "(?:can)?lift"),
)
_ALSO_NAMES = {"character", "fighter", "monster", "creature", "who"}


class Column(NamedTuple):
    field: Field[Any]
    unit: str = ""
    is_fallback: bool = False
    """Whether it gives way to a better heading for the same field."""


def column_named(heading: str) -> Column | None:
    return _column_named(heading) if len(heading) <= 80 else None


@lru_cache(maxsize=1024)
def _column_named(heading: str) -> Column | None:
    key = folded(plain(heading))
    if "%" in heading and key in {"", "str", "strength"}:
        return Column(PERCENTILE)
    for field, units, names in _MEASURED:
        if match := re.fullmatch(f"(?:{names})(.*)", key):
            for unit in (match[1], match[1].removeprefix("in")):
                if unit in units or not match[1]:
                    return Column(field, unit)
            if match[1] in {"ftin", "feetinches", "feetandinches"}:
                return Column(field)
    if key in _ALSO_NAMES:
        return Column(sheet.NAME, is_fallback=True)
    return Column(_FIELDS[key]) if key in _FIELDS else None
