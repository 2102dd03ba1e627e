"""The classes of every game, and which of the four old-school tables each one uses."""

import re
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
EXCEPTIONALLY_STRONG = frozenset({"fighter", "paladin", "ranger"})
"""The classes that can have a Strength between 18 and 19."""
CLASSES = ADND_CLASSES | RACE_CLASSES | _LATER_CLASSES

_NEAR = {
    "magic-user": "magic mage magus mu witch warlock necromancer conjurer enchanter adept psion",
    "thief": "acrobat burglar scout expert ninja trickster shadowdancer",
    "cleric": "priest acolyte shaman healer oracle",
    "paladin": "cavalier knight blackguard",
    "dwarf": "duergar gnome svirfneblin",
    "elf": "drow",
}


def nearest_class(name: str) -> str:
    """Return the class that plays most like one from any game, or else `fighter`."""
    words = re.findall(r"[a-z]+", name.lower())
    # In `elf thief`, the calling counts for more than the people.
    for known in sorted(CLASSES, key=RACE_CLASSES.__contains__):
        if known in words or any(word in words for word in _NEAR.get(known, "").split()):
            return known
    return "magic-user" if "magicuser" in words else "fighter"
