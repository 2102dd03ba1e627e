"""AD&D 1e attack matrices, armor and falling."""

from py_rules.engine.bands import band
from py_rules.engine.dice import Dice
from py_rules.sheets.classes import CLASSES, Group
from py_rules.sheets.hit_dice import HitDice

UNARMORED_AC = 10
MAIL = frozenset({"ring", "scale", "chain", "splint", "banded", "plate"})
PRONE_TARGET_BONUS = 4
REAR_ATTACK_BONUS = 2
MEDIUM_RANGE_PENALTY = -2
LONG_RANGE_PENALTY = -5

ARMOR_CLASS = {
    "none": 10,
    "leather": 8,
    "padded": 8,
    "studded": 7,
    "ring": 7,
    "scale": 6,
    "chain": 5,
    "splint": 4,
    "banded": 4,
    "plate": 3,
}

# Level or Hit Dice, and the roll needed to hit AC 10.
_MATRICES = {
    Group.FIGHTER: {0: 11, 1: 10, 3: 8, 5: 6, 7: 4, 9: 2, 11: 0, 13: -2, 15: -4, 17: -6},
    Group.CLERIC: {1: 10, 4: 8, 7: 6, 10: 4, 13: 2, 16: 0, 19: -1},
    Group.MAGIC_USER: {1: 11, 6: 9, 11: 6, 16: 3, 21: 1},
    Group.THIEF: {1: 11, 5: 9, 9: 6, 13: 4, 17: 2, 21: 0},
}
_MONSTER = {2: 6, 4: 5, 6: 3, 8: 2, 10: 0, 12: -1, 14: -2, 16: -3}
_LESSER_MONSTER = {-2: 11, -1: 10, 0: 9, 1: 8}
"""By the plus on a single Hit Die."""


def character_to_hit_ac10(character_class: str, level: int) -> int:
    return band(_MATRICES[CLASSES[character_class].attacks_as], level)


def character_column(character_class: str, level: int) -> int:
    """Return the column of the class's attack matrix, counting its lowest as 1."""
    rolls = _MATRICES[CLASSES[character_class].attacks_as].values()
    return list(rolls).index(character_to_hit_ac10(character_class, level)) + 1


def monster_to_hit_ac10(hit_dice: HitDice) -> int:
    count = hit_dice.count + (hit_dice.plus > 3)
    if count >= 2:
        return band(_MONSTER, count)
    if count < 1:
        return 11
    return band(_LESSER_MONSTER, hit_dice.plus)


def monster_column(hit_dice: HitDice) -> int:
    rolls = [*_LESSER_MONSTER.values(), *_MONSTER.values()]
    return rolls.index(monster_to_hit_ac10(hit_dice)) + 1


def repeated_twenties(raw: int) -> int:
    """Return the roll needed, given that the matrices print 20 six times before 21."""
    return raw if raw <= 20 else max(20, raw - 5)


def falling_dice(feet: float) -> Dice:
    return Dice(min(20, int(feet // 10)), 6)
