"""Numbers that the old-school games each write in their own way."""

import re

from py_rules.engine.prose import quoted
from py_rules.games.adnd.combat_tables import ARMOR_CLASS
from py_rules.importing.reading.printed import one_line
from py_rules.sheets.hit_dice import HitDice

ASCENDING_AC_ZERO = 20
"""The ascending AC that matches a descending 0, so that THAC0 is this less the attack bonus."""


def read_hit_dice(text: str) -> str:
    """Read Hit Dice from `4+1*`, `4d8+1` or `1d4`, with any remark in brackets dropped."""
    bare = re.sub(r"\(.*|\*| ?\bhd\b", "", one_line(text).lower()).strip()
    if re.fullmatch(r"1 ?(?:hp|hit point)|1d[12]", bare):
        return "1/4"
    if re.fullmatch(r"1?d[34]|1(?:d|-)[2-6] ?(?:hp|hit points)", bare):
        return "1/2"
    return str(HitDice.parse(re.sub(r"(?<=\d)d\d+", "", bare)))


def read_move(text: str, feet_per_inch: float) -> int:
    """Read the first rate, in AD&D's scale inches."""
    found = re.match(r"\D{0,20}(\d{1,3})(?!\d)", text, re.ASCII)
    if not found:
        raise ValueError(f"must start with a number, not {quoted(text)}")
    return round(int(found[1]) / feet_per_inch)


def armor_named(name: str) -> str | None:
    """Return the kind of armor that an item is, so that `Studded leather +1` is studded."""
    kinds = sorted(ARMOR_CLASS.keys() - {"none"}, key=lambda kind: (kind == "leather", kind))
    return next((kind for kind in kinds if re.search(rf"(?:\b|breast){kind}", name.lower())), None)
