"""D&D 3.5.

The weapon, armor and base attack figures are recalled from the SRD, and not checked against it.
Ring armor is not in 3.5, so it counts as studded leather.
"""

from functools import lru_cache
from itertools import pairwise

from py_rules.engine.bands import band, by_ending
from py_rules.engine.dice import Dice
from py_rules.sheets.classes import CLASSES, Group
from py_rules.sheets.creatures import size_rank

D20_CLASSES = (
    *("barbarian", "bard", "cleric", "druid", "fighter", "monk"),
    *("paladin", "ranger", "rogue", "sorcerer", "wizard"),
)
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
_LIGHT = {
    **dict.fromkeys(("dagger", "knife", "kukri", "light hammer", "sai", "spiked gauntlet"), "1d4"),
    **dict.fromkeys(("hand axe", "light mace", "nunchaku", "sap", "short sword", "sickle"), "1d6"),
}
_ONE_HANDED = {
    "whip": "1d3",
    **dict.fromkeys(("club", "rapier", "scimitar"), "1d6"),
    **dict.fromkeys(("battle axe", "flail", "long sword", "mace", "morningstar"), "1d8"),
    "war hammer": "1d8",
    "bastard sword": "1d10",
}
_TWO_HANDED = {
    "quarterstaff": "1d6",
    "staff": "1d6",
    "spear": "1d8",
    **dict.fromkeys(("falchion", "ranseur", "spiked chain"), "2d4"),
    "dire flail": "1d8",
    "heavy flail": "1d10",
    "greatclub": "1d10",
    "halberd": "1d10",
    "greataxe": "1d12",
    "greatsword": "2d6",
    "two-handed sword": "2d6",
}
WEAPONS = {
    name: (Dice.parse(dice), name in _TWO_HANDED)
    for name, dice in (_LIGHT | _ONE_HANDED | _TWO_HANDED).items()
}
_MORE_LIGHT = {
    **dict.fromkeys(("gauntlet", "brass knuckles"), "1d3"),
    **dict.fromkeys(("cestus", "light pick", "starknife"), "1d4"),
    **dict.fromkeys(("armor spikes", "kama", "siangham", "throwing axe"), "1d6"),
}
_MORE_ONE_HANDED = {
    **dict.fromkeys(("hand crossbow", "sling"), "1d4"),
    **dict.fromkeys(("heavy pick", "javelin", "short bow", "short spear"), "1d6"),
    **dict.fromkeys(("light crossbow", "long bow", "trident"), "1d8"),
    **dict.fromkeys(("heavy crossbow", "waraxe"), "1d10"),
}
_MORE_TWO_HANDED = {
    **dict.fromkeys(("hooked hammer", "lance", "long spear"), "1d8"),
    **dict.fromkeys(("guisarme", "scythe"), "2d4"),
    "glaive": "1d10",
}
_EVERY_WEAPON = WEAPONS | {
    name: (Dice.parse(dice), name in _MORE_TWO_HANDED)
    for name, dice in (_MORE_LIGHT | _MORE_ONE_HANDED | _MORE_TWO_HANDED).items()
}
"""Old logs were played with `WEAPONS` alone. A bow has no melee heft, so it is not two-handed."""
_SPECIAL_KINDS = {"net": "net", "lasso": "lasso", "bola": "bolas", "whip": "whip"}
_DISARMING = {
    **dict.fromkeys(("flail", "nunchaku", "ranseur", "spiked chain", "whip"), 2),
    "sai": 4,
}


def _steps(*ladders: str) -> dict[str, str]:
    return dict(step for ladder in ladders for step in pairwise(ladder.split()))


_LARGER = _steps(
    "1d2 1d3 1d4 1d6 1d8 2d6 3d6 4d6 6d6 8d6",
    "1d10 2d8 3d8 4d8 6d8 8d8 12d8",
    *("1d12 3d6", "2d4 2d6", "2d10 4d8"),
)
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


def weapon(name: str) -> tuple[Dice, bool] | None:
    """Return a weapon's damage at Medium size, and whether it takes two hands."""
    return by_ending(WEAPONS, name)


@lru_cache(maxsize=256)
def full_entry(name: str) -> tuple[tuple[Dice, bool] | None, bool]:
    """Look a weapon up in every table. Return what `weapon` does, and whether it is light."""
    found = by_ending({each: each for each in _EVERY_WEAPON}, name) or ""
    return _EVERY_WEAPON.get(found), found in _LIGHT or found in _MORE_LIGHT


def is_light(name: str) -> bool:
    return by_ending(_LIGHT, name) is not None


def is_missile(name: str) -> bool:
    return name.lower().endswith(("bow", "sling"))


def takes_two_hands_to_shoot(name: str) -> bool:
    """Return whether a weapon is a bow. A crossbow can be shot with one hand."""
    return name.lower().endswith("bow") and not name.lower().endswith("crossbow")


def strength_in_a_shot(name: str, usual: int, now: int) -> int:
    """Return what a Strength modifier adds to a shot's damage, given what it usually is."""
    if not takes_two_hands_to_shoot(name):
        return now if is_a("sling", name) else 0
    return min(now, max(0, usual) if "composite" in name.lower() else 0)


def is_a(kind: str, name: str) -> bool:
    """Return whether a weapon is of one kind: a `barbed whip` is a `whip`."""
    return bool(by_ending({kind: True}, name))


@lru_cache(maxsize=256)
def special_kind(name: str) -> str:
    """Return `net`, `lasso`, `bolas` or `whip` for such a weapon, and otherwise nothing."""
    return by_ending(_SPECIAL_KINDS, name) or ""


def disarm_bonus(name: str) -> int:
    return by_ending(_DISARMING, name) or 0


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
