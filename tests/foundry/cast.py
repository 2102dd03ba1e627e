"""The actors of the scenes, of our own writing."""

from tests.actors.examples import actor, item

CONDITIONS = (
    "grappled",
    "pinned",
    "prone",
    "stunned",
    "unconscious",
    "dying",
    "dead",
    "helpless",
    "blind",
    "paralyzed",
)


def d35e(name, kind, *items, hp, strength, base_attack, ac=10):
    values = {
        **{f"attributes.hp.{key}": value for key, value in {"value": hp, "max": hp}.items()},
        "attributes.hp.temp": 0,
        "attributes.hp.nonlethal": 0,
        "attributes.hp.min": -100,
        **{f"abilities.str.{key}": strength for key in ("value", "total")},
        **{f"abilities.dex.{key}": 10 for key in ("value", "total")},
        **{f"attributes.conditions.{each}": False for each in CONDITIONS},
        "attributes.bab.total": base_attack,
        "attributes.cmb.total": base_attack + (strength - 10) // 2,
        "attributes.ac.normal.total": ac,
        "attributes.ac.touch.total": 10,
        "attributes.hd.total": 1,
        "traits.size": "med",
    }
    return actor(name, kind, values, *items)


def d35e_class(name, levels):
    return item(name, "class", {"classType": "base", "levels": levels})


def d35e_weapon(name, damage):
    values = {"equipped": True, "weaponSubtype": "1h", "weaponData.damageRoll": damage}
    return item(name, "weapon", values)


BRANNOC = d35e(
    "Brannoc", "character", d35e_class("Fighter", 3), hp=24, strength=16, base_attack=3, ac=15
)
MIRA = d35e("Mira", "character", d35e_class("Wizard", 3), hp=12, strength=8, base_attack=1)
ORC = d35e("Orc", "npc", d35e_weapon("Falchion", "2d4"), hp=37, strength=17, base_attack=1, ac=13)


def ose_character(name, strength, *items, hp=20):
    values = {"hp.value": hp, "hp.max": hp, "details.class": "Fighter", "details.level": 3}
    values |= {"scores.str.value": strength, "scores.dex.value": 10, "thac0.value": 19}
    return actor(name, "character", values, *items)


def ose_monster(name, *items, hp=5):
    values = {"hp.value": hp, "hp.max": hp, "hp.hd": "1d8", "ac.value": 6, "thac0.value": 19}
    return actor(name, "monster", values | {"saves.wand.value": 13}, *items)


def ose_weapon(name, damage):
    return item(name, "weapon", {"equipped": True, "melee": True, "damage": damage})


HALVARD = ose_character("Halvard", 17)
YSOLDE = ose_character("Ysolde", 14)
GUARD = ose_monster("Guard")
BANDIT = ose_monster("Bandit", ose_weapon("Sword", "1d8"), ose_weapon("Dagger", "1d4"))
