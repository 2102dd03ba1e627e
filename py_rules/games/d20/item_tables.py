"""The hardness and hit points of weapons, shields and armor (N7)."""

from collections.abc import Iterator
from typing import NamedTuple

from py_rules.engine.bands import by_ending
from py_rules.games.d20 import tables as d20
from py_rules.games.d20 import weapon_tables
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.turns.hands import ARMOR, OFF_HAND, SHIELD
from py_rules.sheets import sheet
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.gear import Item
from py_rules.sheets.reader import SheetReader

_BLADES = dict.fromkeys(
    (
        "sword", "longsword", "shortsword", "greatsword", "broadsword", "blade", "katana",
        "dagger", "knife", "kukri", "rapier", "scimitar", "falchion", "cutlass", "sabre",
    ),
    True,
)  # fmt: skip
_WEAPON_HIT_POINTS = {Heft.LIGHT: 2, Heft.ONE_HANDED: 5, Heft.TWO_HANDED: 10}
_UNFIT_TO_SUNDER = dict.fromkeys(
    (
        "rapier", "short sword", "spear", "longspear", "shortspear", "lance", "pike", "pick",
        "ranseur", "trident", "javelin", "dart", "spiked chain", "spiked gauntlet", "siangham",
        "sap", "whip", "net", "lasso", "bolas",
    ),
    True,
)  # fmt: skip
_BLUNT = dict.fromkeys(
    (
        "club", "greatclub", "cudgel", "mace", "hammer", "warhammer", "maul", "flail", "staff",
        "quarterstaff", "morningstar", "sap", "nunchaku", "sai", "tonfa", "gauntlet", "shield",
        "slam", "fist", "hoof", "hooves", "tail", "tail slap", "tentacle", "wing", "coil", "arm",
    ),
    True,
) | {"spiked gauntlet": False}  # fmt: skip
_POINTED = dict.fromkeys(("sting", "gore", "horn"), True)
_LEATHERS = {"padded", "leather", "studded", "ring"}


class Gear(NamedTuple):
    """Something that can be damaged."""

    slot: int
    name: str
    hardness: int
    hit_points: int
    armor_bonus: int = 0
    """How much of its owner's AC comes from it."""


def can_sunder(weapon: str) -> bool:
    """Return whether a weapon slashes or bludgeons for lethal damage. An unknown one does."""
    return not weapon_tables.is_missile(weapon) and not by_ending(_UNFIT_TO_SUNDER, weapon)


def is_sharp(strike: Strike) -> bool:
    """Return whether an attack slashes or pierces at close quarters. An unknown weapon does."""
    if strike.natural and strike.natural.damage_type:
        return any(each in strike.natural.damage_type for each in ("slashing", "piercing"))
    is_weapon = strike.natural or (strike.item and not strike.special)
    is_blunt = by_ending(_BLUNT, strike.name) or weapon_tables.is_missile(strike.name)
    return bool(is_weapon) and not strike.is_harmless and not is_blunt


def can_sunder_with(strike: Strike) -> bool:
    """Return whether a weapon or a natural attack slashes or bludgeons."""
    if strike.natural:
        return not strike.is_harmless and not by_ending(_POINTED, strike.name)
    return strike.item is not None and can_sunder(strike.name)


def weapon_gear(slot: int, item: Item, heft: Heft, size: str) -> Gear:
    if weapon_tables.is_missile(item.name):
        hardness, hit_points = 5, 5
    elif by_ending({"mace": True}, item.name):
        hardness = 10
        hit_points = 10 if heft is Heft.LIGHT else 20
    else:
        hardness = 10 if by_ending(_BLADES, item.name) else 5
        hit_points = _WEAPON_HIT_POINTS[heft]
    return _fitted(Gear(slot, item.name, hardness, hit_points), size, item.plus)


def read_gear(reader: SheetReader, size: str) -> Iterator[Gear]:
    """List the weapon in the other hand, the shield and the armor. AC must be read already."""
    item, has_shield = reader.given(sheet.OFF_HAND), bool(reader.given(sheet.SHIELD))
    shield = _shield(SHIELD, "shield") if has_shield else None
    if item and by_ending({"shield": True, "buckler": True}, item.name):
        shield = _shield(OFF_HAND, item.name)
        # An estimated AC has 2 for the sheet's `shield`, and nothing for the other hand.
        is_guess = reader.is_estimated(sheet.ASCENDING_AC)
        bonus = 2 * has_shield if is_guess else shield.armor_bonus + item.plus
        yield _fitted(shield._replace(armor_bonus=bonus), size, item.plus)
    elif shield:
        yield _fitted(shield, size, 0)
    if item and weapon_tables.weapon(item.name):
        heft = Heft.LIGHT if weapon_tables.is_light(item.name) else Heft.ONE_HANDED
        yield weapon_gear(OFF_HAND, item, heft, size)
    if bonus := d20.ARMOR_BONUS[kind := reader.given(sheet.ARMOR) or "none"]:
        plus = reader.given(sheet.ARMOR_PLUS) or 0
        hardness = 2 if kind in _LEATHERS else 10
        yield _fitted(Gear(ARMOR, f"{kind} armor", hardness, 5 * bonus, bonus + plus), size, plus)


def _shield(slot: int, name: str) -> Gear:
    words = name.lower()
    if "buckler" in words:
        return Gear(slot, name, 10, 5, 1)
    if "tower" in words:
        return Gear(slot, name, 5, 20, 4)
    if "light" in words:
        return Gear(slot, name, 5, 7, 1) if "wood" in words else Gear(slot, name, 10, 10, 1)
    return Gear(slot, name, 5, 15, 2) if "wood" in words else Gear(slot, name, 10, 20, 2)


def _fitted(gear: Gear, size: str, plus: int) -> Gear:
    """Return a Medium, mundane item at another size and with its magic."""
    magic, sized = max(0, plus), max(1, int(gear.hit_points * 2 ** size_rank(size)))
    return gear._replace(hardness=gear.hardness + 2 * magic, hit_points=sized + 10 * magic)
