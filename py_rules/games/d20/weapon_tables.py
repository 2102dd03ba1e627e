"""The weapons of D&D 3.5. Their figures are recalled from the SRD, and not checked against it."""

from functools import lru_cache

from py_rules.engine.bands import by_ending
from py_rules.engine.dice import Dice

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
