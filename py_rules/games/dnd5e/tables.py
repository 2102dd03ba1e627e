"""D&D 5e. These figures are recalled from the SRDs, and not checked against them."""

from typing import NamedTuple

from py_rules.engine.bands import band, by_ending
from py_rules.engine.dice import Dice

STRENGTH_SAVERS = frozenset({"barbarian", "fighter", "monk", "ranger"})
DEXTERITY_SAVERS = frozenset({"bard", "monk", "ranger", "rogue"})
ARMOR = {
    "none": (10, None),
    "padded": (11, None),
    "leather": (11, None),
    "studded": (12, None),
    "scale": (14, 2),
    "ring": (14, 0),
    "chain": (16, 0),
    "splint": (17, 0),
    "banded": (17, 0),
    "plate": (18, 0),
}
"""Armor class, and the most that Dexterity can add."""

_FINESSE = {
    "dagger": "1d4",
    "whip": "1d4",
    "scimitar": "1d6",
    "short sword": "1d6",
    "rapier": "1d8",
}
_ONE_HANDED = {
    **dict.fromkeys(("club", "light hammer", "sickle"), "1d4"),
    **dict.fromkeys(("hand axe", "javelin", "mace", "quarterstaff", "staff", "spear"), "1d6"),
    **dict.fromkeys(("battle axe", "flail", "long sword", "morningstar", "war hammer"), "1d8"),
}
_TWO_HANDED = {
    "greatclub": "1d8",
    **dict.fromkeys(("glaive", "halberd", "pike"), "1d10"),
    "greataxe": "1d12",
    **dict.fromkeys(("greatsword", "two-handed sword", "maul"), "2d6"),
}
_EXTRA_ATTACKS = {
    "fighter": {1: 1, 5: 2, 11: 3, 20: 4},
    **{name: {1: 1, 5: 2} for name in ("barbarian", "monk", "paladin", "ranger")},
}


class Weapon(NamedTuple):
    dice: Dice
    is_finesse: bool = False
    is_two_handed: bool = False


def weapon(name: str) -> Weapon | None:
    for table in (_TWO_HANDED, _FINESSE, _ONE_HANDED):
        if dice := by_ending(table, name):
            return Weapon(Dice.parse(dice), table is _FINESSE, table is _TWO_HANDED)
    return None


def proficiency(level: float) -> int:
    """Return the proficiency bonus for a character's level, or a monster's challenge rating."""
    return 2 + (max(1, int(level)) - 1) // 4


def attacks_per_action(character_class: str, level: int) -> int:
    return band(_EXTRA_ATTACKS.get(character_class, {1: 1}), level)
