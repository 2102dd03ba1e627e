"""Labyrinth Lord and B/X. They look alike, but most of their tables differ."""

from collections.abc import Mapping
from dataclasses import dataclass

from py_rules.engine.bands import band, by_ending
from py_rules.engine.dice import Dice
from py_rules.sheets.classes import CLASSES, Group
from py_rules.sheets.hit_dice import HitDice

UNARMORED_AC = 9


def _counting_down(first: int, *levels: int) -> dict[int, int]:
    return {level: first - index for index, level in enumerate(levels)}


def _weapons(
    one_handed: Mapping[str, str], two_handed: Mapping[str, str]
) -> dict[str, tuple[Dice, bool]]:
    return {
        name: (Dice.parse(dice), is_two_handed)
        for is_two_handed, rows in ((False, one_handed), (True, two_handed))
        for dice, names in rows.items()
        for name in names.split(", ")
    }


@dataclass(frozen=True)
class BasicTables:
    thac0: Mapping[Group, Mapping[int, int]]
    wands: Mapping[str, Mapping[int, int]]
    weapons: Mapping[str, tuple[Dice, bool]]

    def character_thac0(self, character_class: str, level: int) -> int:
        group = CLASSES[character_class].attacks_as
        column = self.thac0[Group.CLERIC if group is Group.THIEF else group]
        return band(column, level) if level else 20

    def save_wands(self, character_class: str, level: int) -> int:
        name = "dwarf" if character_class == "halfling" else character_class
        column = self.wands.get(name) or self.wands[CLASSES[name].saves_as.value]
        return band(column, level) if level else 15

    def weapon(self, name: str) -> tuple[Dice, bool] | None:
        """Return a weapon's damage and whether it takes two hands, if this game lists it."""
        return by_ending(self.weapons, name)


_SHARED_WANDS = {
    "fighter": {1: 13, 4: 11, 7: 9, 10: 7, 13: 5, 16: 4, 19: 3},
    "dwarf": {1: 9, 4: 7, 7: 5, 10: 3},
    "elf": {1: 13, 4: 11, 7: 9, 10: 7},
}
_LABYRINTH_LORD_WEAPONS = _weapons(
    {
        "1d4": "club, dagger, light hammer",
        "1d6": "hand axe, flail, javelin, lance, mace, light pick, spear, short sword, trident",
        "1d8": "long sword, sword, scimitar, bastard sword",
    },
    {
        "1d6": "war hammer, morningstar, quarterstaff, staff",
        "1d8": "battle axe, heavy flail, heavy pick",
        "1d10": "pole arm, halberd, two-handed sword, greatsword",
    },
)

LABYRINTH_LORD = BasicTables(
    {
        Group.FIGHTER: _counting_down(19, 1, 3, 4, 5, 6, 7, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19),
        Group.CLERIC: _counting_down(19, 1, 4, 6, 9, 11, 12, 13, 15, 17, 19, 21),
        Group.MAGIC_USER: _counting_down(19, 1, 4, 8, 11, 13, 14, 16, 19, 21, 24),
    },
    _SHARED_WANDS
    | {
        "cleric": {1: 12, 5: 10, 9: 8, 13: 4},
        "magic-user": {1: 13, 6: 11, 11: 9, 16: 5, 19: 4},
        "thief": {1: 15, 5: 13, 9: 11, 13: 9, 17: 7},
    },
    _LABYRINTH_LORD_WEAPONS,
)
BX = BasicTables(
    {
        Group.FIGHTER: {1: 19, 4: 17, 7: 14, 10: 12, 13: 10},
        Group.CLERIC: {1: 19, 5: 17, 9: 14, 13: 12},
        Group.MAGIC_USER: {1: 19, 6: 17, 11: 14},
    },
    _SHARED_WANDS
    | {
        "fighter": {1: 13, 4: 11, 7: 9, 10: 7, 13: 5, 16: 3, 19: 2},
        "cleric": {1: 12, 5: 10, 9: 7, 13: 5},
        "magic-user": {1: 14, 6: 12, 11: 9},
        "thief": {1: 14, 5: 13, 9: 11, 13: 9},
    },
    _LABYRINTH_LORD_WEAPONS
    | _weapons({"1d4": "javelin", "1d6": "war hammer"}, {"1d4": "quarterstaff, staff"}),
)


def monster_thac0(hit_dice: HitDice) -> int:
    """Return a monster's THAC0. Any plus on its Hit Dice counts as another die."""
    column = _counting_down(19, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22)
    return band(column, hit_dice.count + (hit_dice.plus > 0))


def basic_fantasy_attack_bonus(hit_dice: HitDice) -> int:
    """Return a Basic Fantasy monster's attack bonus. It is recalled, and has not been checked."""
    starts = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32)
    return band({start: bonus for bonus, start in enumerate(starts)}, hit_dice.count)


def strength_modifier(score: int) -> int:
    return band({3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}, score)


def initiative_modifier(dexterity: int) -> int:
    return band({3: -2, 4: -1, 9: 0, 13: 1, 18: 2}, dexterity)
