"""AD&D 1e melee weapons."""

from dataclasses import dataclass
from enum import StrEnum

from py_rules.engine.bands import by_ending
from py_rules.engine.dice import Dice


class OnHit(StrEnum):
    """What a hit does besides damage."""

    NONE = "none"
    GRABS = "grabs"
    CONSTRICTS = "constricts"


@dataclass(frozen=True)
class Weapon:
    name: str
    length_ft: float
    space_ft: float
    damage: Dice | None
    damage_to_large: Dice | None
    two_handed: bool = False
    hold: OnHit = OnHit.NONE


# Length, space, damage to small or man-sized, damage to large. Ranges are at their low end.
_ROWS = {
    "dagger": (1.25, 1, "1d4", "1d3"),
    "hand axe": (1.5, 1, "1d6", "1d4"),
    "short sword": (2, 1, "1d6", "1d8"),
    "hammer": (1.5, 2, "1d4+1", "1d4"),
    "horseman's mace": (1.5, 2, "1d6", "1d4"),
    "horseman's pick": (2, 2, "1d4+1", "1d4"),
    "horseman's flail": (2, 4, "1d4+1", "1d4+1"),
    "footman's mace": (2.5, 4, "1d6+1", "1d6"),
    "club": (3, 1, "1d6", "1d3"),
    "jo stick": (3, 2, "1d6", "1d4"),
    "scimitar": (3, 2, "1d8", "1d8"),
    "long sword": (3.5, 3, "1d8", "1d12"),
    "broad sword": (3.5, 4, "2d4", "1d6+1"),
    "battle axe": (4, 4, "1d8", "1d8"),
    "footman's pick": (4, 4, "1d6+1", "2d4"),
    "footman's flail": (4, 6, "1d6+1", "2d4"),
    "morning star": (4, 5, "2d4", "1d6+1"),
    "bastard sword": (4.5, 4, "2d4", "2d8"),
    "halberd": (5, 5, "1d10", "2d6"),
    "spear": (5, 1, "1d6", "1d8"),
    "quarterstaff": (6, 3, "1d6", "1d6"),
    "two-handed sword": (6, 6, "1d10", "3d6"),
    # From here on the space is our estimate, as are the last two lengths.
    "knife": (1, 1, "1d3", "1d2"),
    "spiked buckler": (1, 1, "1d4", "1d3"),
    "garrote": (3, 2, "1d4", "1d6"),
    "whip": (8, 8, "1d2", "1"),
    "lasso": (10, 8, "", ""),
    "net": (8, 8, "", ""),
}
_TWO_HANDED = {"halberd", "quarterstaff", "two-handed sword"}
_HOLDS = {
    "garrote": OnHit.CONSTRICTS,
    "whip": OnHit.GRABS,
    "lasso": OnHit.GRABS,
    "net": OnHit.GRABS,
}
_OTHER_NAMES = {
    "mace": "footman's mace",
    "flail": "footman's flail",
    "pick": "footman's pick",
    "staff": "quarterstaff",
    "sword": "long sword",
    "greatsword": "two-handed sword",
    "war hammer": "hammer",
    "garrotte": "garrote",
    "garrot": "garrote",
    "dirk": "dagger",
}

WEAPONS = {
    name: Weapon(
        name,
        length,
        space,
        Dice.parse(small) if small else None,
        Dice.parse(large) if large else None,
        name in _TWO_HANDED,
        _HOLDS.get(name, OnHit.NONE),
    )
    for name, (length, space, small, large) in _ROWS.items()
}
_BY_NAME: dict[str, Weapon | None] = {
    **WEAPONS,
    **{alias: WEAPONS[name] for alias, name in _OTHER_NAMES.items()},
    "lucern hammer": None,  # A pole arm, whatever its name ends with.
}


def weapon_named(name: str) -> Weapon | None:
    return by_ending(_BY_NAME, name)
