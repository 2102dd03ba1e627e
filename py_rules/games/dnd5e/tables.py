"""D&D 5e. These figures are recalled from the SRDs, and not checked against them."""

from functools import lru_cache
from typing import NamedTuple

from py_rules.engine.bands import band, by_ending
from py_rules.engine.dice import Dice

STRENGTH_SAVERS = frozenset({"barbarian", "fighter", "monk", "ranger"})
DEXTERITY_SAVERS = frozenset({"bard", "monk", "ranger", "rogue"})
CONSTITUTION_SAVERS = frozenset({"barbarian", "fighter", "sorcerer"})
WISDOM_SAVERS = frozenset({"cleric", "druid", "paladin", "wizard", "magic-user", "illusionist"})
WEAPON_MASTERS = frozenset({"barbarian", "fighter", "paladin", "ranger", "rogue"})
HEAVY_ARMOR = frozenset({"ring", "chain", "splint", "banded", "plate"})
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
_MISSILES = {
    **dict.fromkeys(("sling", "dart"), ("1d4", False)),
    "hand crossbow": ("1d6", False),
    "shortbow": ("1d6", True),
    **dict.fromkeys(("longbow", "crossbow"), ("1d8", True)),
    "heavy crossbow": ("1d10", True),
}
"""The dice, and whether it takes both hands."""
_BY_EDITION = {
    "trident": ("1d6", "1d8", False),
    "lance": ("1d12", "1d10", True),
    "war pick": ("1d8", "1d8", False),
}
"""The dice in 2014 and in 2024, and whether it takes both hands."""
_VERSATILE = dict.fromkeys(
    ("quarterstaff", "staff", "spear", "trident", "battle axe", "long sword", "war hammer"), True
)
_MONK_WEAPONS = {
    **dict.fromkeys(("club", "dagger", "hand axe", "javelin", "light hammer", "mace"), 2014),
    **dict.fromkeys(("quarterstaff", "staff", "sickle", "spear", "short sword"), 2014),
    **dict.fromkeys(("greatclub", "scimitar"), 2024),
}
"""The first edition in which each is one."""
_MASTERIES = {
    **dict.fromkeys(("greatclub", "heavy crossbow", "pike", "war hammer"), "push"),
    **dict.fromkeys(("battle axe", "lance", "maul", "quarterstaff", "trident"), "topple"),
}
_SLASHING = (
    "sword", "long sword", "greatsword", "scimitar", "sickle", "glaive", "halberd", "whip",
    "axe", "battle axe", "hand axe", "greataxe", "claw", "talon",
)  # fmt: skip
_PIERCING = (
    "dagger", "knife", "short sword", "rapier", "spear", "javelin", "pike", "lance", "trident",
    "morningstar", "pick", "shortbow", "longbow", "crossbow", "bite", "beak", "sting", "gore",
    "dart", "war pick",
)  # fmt: skip
_DAMAGE_TYPES = dict.fromkeys(_SLASHING, "slashing") | dict.fromkeys(_PIERCING, "piercing")
_MARTIAL_ARTS = {1: (4, 6), 5: (6, 8), 11: (8, 10), 17: (10, 12)}
"""By level, the sides of the die in 2014 and in 2024."""
_EXTRA_ATTACKS = {
    "fighter": {1: 1, 5: 2, 11: 3, 20: 4},
    **{name: {1: 1, 5: 2} for name in ("barbarian", "monk", "paladin", "ranger")},
}


class Weapon(NamedTuple):
    dice: Dice
    is_finesse: bool = False
    is_two_handed: bool = False
    is_missile: bool = False


def weapon(name: str) -> Weapon | None:
    for table in (_TWO_HANDED, _FINESSE, _ONE_HANDED):
        if dice := by_ending(table, name):
            return Weapon(Dice.parse(dice), table is _FINESSE, table is _TWO_HANDED)
    return None


def rarer_weapon(name: str, *, is_2024: bool) -> Weapon | None:
    """Return a weapon that came into the table with `FIFTH_WEAPONS`."""
    if missile := by_ending(_MISSILES, name):
        has_finesse = bool(by_ending({"dart": True}, name))
        return Weapon(Dice.parse(missile[0]), has_finesse, missile[1], is_missile=True)
    if row := by_ending(_BY_EDITION, name):
        return Weapon(Dice.parse(row[1] if is_2024 else row[0]), is_two_handed=row[2])
    return None


def in_both_hands(name: str, dice: Dice) -> Dice:
    """Return a weapon's dice in two hands, which are one step larger if it is versatile."""
    return Dice(dice.count, dice.sides + 2) if by_ending(_VERSATILE, name) else dice


@lru_cache
def is_monk_weapon(name: str, *, is_2024: bool) -> bool:
    return by_ending(_MONK_WEAPONS, name) in ({2014, 2024} if is_2024 else {2014})


@lru_cache
def is_missile(name: str) -> bool:
    return by_ending(_MISSILES, name) is not None


@lru_cache
def mastery(name: str) -> str | None:
    return by_ending(_MASTERIES, name)


def damage_type(name: str) -> str:
    return by_ending(_DAMAGE_TYPES, name) or "bludgeoning"


def martial_arts_die(level: int, *, is_2024: bool) -> Dice:
    earlier, later = band(_MARTIAL_ARTS, level)
    return Dice(1, later if is_2024 else earlier)


def proficiency(level: float) -> int:
    """Return the proficiency bonus for a character's level, or a monster's challenge rating."""
    return 2 + (max(1, int(level)) - 1) // 4


def rounds_without_air(constitution_modifier: int) -> int:
    """Return the rounds of held breath in 2014, with those that can be survived after it."""
    return max(5, 10 * (1 + constitution_modifier)) + max(1, constitution_modifier)


def attacks_per_action(character_class: str, level: int) -> int:
    return band(_EXTRA_ATTACKS.get(character_class, {1: 1}), level)
