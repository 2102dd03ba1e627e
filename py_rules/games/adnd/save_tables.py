"""AD&D 1e saving throws."""

from math import ceil

from py_rules.engine.bands import band
from py_rules.sheets.classes import CLASSES, Group
from py_rules.sheets.hit_dice import HitDice

_PARALYSIS = {
    Group.FIGHTER: {0: 16, 1: 14, 3: 13, 5: 11, 7: 10, 9: 8, 11: 7, 13: 5, 15: 4, 17: 3},
    Group.CLERIC: {1: 10, 4: 9, 7: 7, 10: 6, 13: 5, 16: 4, 19: 2},
    Group.MAGIC_USER: {1: 14, 6: 13, 11: 11, 16: 10, 21: 8},
    Group.THIEF: {1: 13, 5: 12, 9: 11, 13: 10, 17: 9, 21: 8},
}
_WANDS = {
    Group.FIGHTER: {0: 18, 1: 16, 3: 15, 5: 13, 7: 12, 9: 10, 11: 9, 13: 7, 15: 6, 17: 5},
    Group.CLERIC: {1: 14, 4: 13, 7: 11, 10: 10, 13: 9, 16: 8, 19: 6},
    Group.MAGIC_USER: {1: 11, 6: 9, 11: 7, 16: 5, 21: 3},
    Group.THIEF: {1: 14, 5: 12, 9: 10, 13: 8, 17: 6, 21: 4},
}


def saves_as(character_class: str, level: int, hit_dice: HitDice | None) -> tuple[str, int]:
    """Return the class and level that a fighter saves as.

    A monster saves as a fighter, with a level for each die and each 4 bonus points or part.
    """
    if hit_dice is None:
        return character_class, level
    if hit_dice.count < 1 or (hit_dice.count == 1 and hit_dice.plus < 0):
        return "fighter", 0
    return "fighter", int(hit_dice.count) + ceil(max(0, hit_dice.plus) / 4)


def against_paralysis(character_class: str, level: int) -> int:
    return _look_up(_PARALYSIS, character_class, level)


def against_wands(character_class: str, level: int) -> int:
    return _look_up(_WANDS, character_class, level)


def _look_up(table: dict[Group, dict[int, int]], character_class: str, level: int) -> int:
    save = band(table[CLASSES[character_class].saves_as], level)
    return max(2, save - 2) if character_class == "paladin" else save
