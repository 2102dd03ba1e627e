"""The tables of D&D 3.5 for size, class, armor and damage dice.

The armor and base attack figures are recalled from the SRD, and not checked against it.
Ring armor is not in 3.5, so it counts as studded leather.
"""

from itertools import pairwise

from py_rules.engine.bands import band
from py_rules.engine.dice import Dice
from py_rules.sheets.classes import CLASSES, Group
from py_rules.sheets.creatures import size_rank

D20_CLASSES = (
    "barbarian", "bard", "cleric", "druid", "fighter", "monk",
    "paladin", "ranger", "rogue", "sorcerer", "wizard",
)  # fmt: skip
ARMOR_BONUS = {
    "none": 0,
    "padded": 1,
    "leather": 2,
    "studded": 3,
    "ring": 3,
    "scale": 4,
    "chain": 5,
    "splint": 6,
    "banded": 6,
    "plate": 8,
}
_SIZE_TO_AC = {-4: 8, -3: 4, -2: 2, -1: 1, 0: 0, 1: -1, 2: -2, 3: -4, 4: -8}
_UNARMED = {-2: "1", -1: "1d2", 0: "1d3", 1: "1d4", 2: "1d6", 3: "1d8", 4: "2d6"}
_MEDIUM_MONK = {1: "1d6", 4: "1d8", 8: "1d10", 12: "2d6", 16: "2d8", 20: "2d10"}


def _steps(*ladders: str) -> dict[str, str]:
    return dict(step for ladder in ladders for step in pairwise(ladder.split()))


_LARGER = _steps(
    "1d2 1d3 1d4 1d6 1d8 2d6 3d6 4d6 6d6 8d6",
    "1d10 2d8 3d8 4d8 6d8 8d8 12d8",
    "1d12 3d6", "2d4 2d6", "2d10 4d8",
)  # fmt: skip
_SMALLER = _steps(
    "2d10 2d8 2d6 1d10 1d8 1d6 1d4 1d3 1d2 1",
    "1d12 1d10",
    "2d4 1d6",
    "12d8 8d8 6d8 4d8 3d8 2d8",
    "8d6 6d6 4d6 3d6 2d6",
)


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def size_to_ac(size: str) -> int:
    """Return the size modifier to AC, which also applies to attack rolls."""
    return _SIZE_TO_AC[size_rank(size)]


def size_to_grapple(size: str) -> int:
    return 4 * size_rank(size)


def base_attack(character_class: str, level: int) -> int:
    group = CLASSES[character_class].attacks_as
    if group is Group.FIGHTER and character_class != "bard":
        return level
    return level // 2 if group is Group.MAGIC_USER else 3 * level // 4


def iterative_attacks(bonus: int) -> int:
    return band({0: 1, 6: 2, 11: 3, 16: 4}, bonus)


def unarmed_damage(size: str, monk_level: int) -> Dice:
    if monk_level:
        return resized(Dice.parse(band(_MEDIUM_MONK, monk_level)), size)
    return Dice.parse(band(_UNARMED, size_rank(size)))


def resized(dice: Dice, size: str) -> Dice:
    """Return what a Medium weapon's dice become at another size."""
    return stepped(dice, size_rank(size))


def stepped(dice: Dice, steps: int) -> Dice:
    """Return what damage dice become so many sizes up, or down if `steps` is negative."""
    text = dice.bare
    for _ in range(abs(steps)):
        text = (_LARGER if steps > 0 else _SMALLER).get(text, text)
    scaled = Dice.parse(text) if dice.count else Dice(0, 0)
    return Dice(scaled.count, scaled.sides, scaled.plus + dice.plus)
