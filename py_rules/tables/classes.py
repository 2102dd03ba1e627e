"""The classes of every game, and which of the four old-school tables each one uses."""

from enum import Enum
from typing import NamedTuple


class Group(Enum):
    FIGHTER = "fighter"
    CLERIC = "cleric"
    MAGIC_USER = "magic-user"
    THIEF = "thief"


class CharacterClass(NamedTuple):
    attacks_as: Group
    saves_as: Group
    hit_die: int
    """Used only to estimate missing hit points."""


_FIGHTER = CharacterClass(Group.FIGHTER, Group.FIGHTER, 10)
_CLERIC = CharacterClass(Group.CLERIC, Group.CLERIC, 8)
_MAGIC_USER = CharacterClass(Group.MAGIC_USER, Group.MAGIC_USER, 4)
_THIEF = CharacterClass(Group.THIEF, Group.THIEF, 6)

ADND_CLASSES = {
    "fighter": _FIGHTER,
    "paladin": _FIGHTER,
    "ranger": _FIGHTER._replace(hit_die=8),
    "bard": CharacterClass(Group.FIGHTER, Group.CLERIC, 6),
    "cleric": _CLERIC,
    "druid": _CLERIC,
    "monk": CharacterClass(Group.CLERIC, Group.THIEF, 4),
    "magic-user": _MAGIC_USER,
    "illusionist": _MAGIC_USER,
    "thief": _THIEF,
    "assassin": _THIEF,
}
RACE_CLASSES = {
    "dwarf": _FIGHTER._replace(hit_die=8),
    "elf": _FIGHTER._replace(hit_die=6),
    "halfling": _FIGHTER._replace(hit_die=6),
}
_LATER_CLASSES = {
    "barbarian": _FIGHTER._replace(hit_die=12),
    "rogue": _THIEF,
    "sorcerer": _MAGIC_USER,
    "wizard": _MAGIC_USER,
}
CLASSES = ADND_CLASSES | RACE_CLASSES | _LATER_CLASSES
