"""Actors of our own writing, in each system's shape."""

import json
from functools import cache
from pathlib import Path

import pytest

from py_rules.games.registry import RULESETS
from py_rules.play.setup import read_options
from py_rules.sheets.sheet import check_sheet

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
needs_samples = pytest.mark.skipif(
    not SAMPLES.exists(), reason="there are no samples beside this checkout"
)


def assert_playable(sheet):
    assert check_sheet(sheet) == sheet
    _assert_every_ruleset_takes(json.dumps(sheet))


@cache
def _assert_every_ruleset_takes(text):
    """Most damage to a text leaves its fighters as they were, so each sheet is tried once."""
    for ruleset in RULESETS.values():
        fighter = ruleset.fighter(json.loads(text), "f1", "a", _options(ruleset.id))
        assert fighter.hit_points >= 1 or ruleset.id == "any-game"


@cache
def _options(name):
    return read_options(RULESETS[name], {})


def nested(values):
    """`{"hp.max": 9}` as `{"hp": {"max": 9}}`."""
    result = {}
    for path, value in values.items():
        *parents, key = path.split(".")
        place = result
        for parent in parents:
            place = place.setdefault(parent, {})
        place[key] = value
    return result


def item(name, kind, values=None):
    return {"_id": f"id-{name}", "name": name, "type": kind, "system": nested(values or {})}


def actor(name, kind, values, *items):
    return {"name": name, "type": kind, "system": nested(values), "items": list(items)}


# fmt: off
def ose_knight(changes=None):
    return actor(
        "Ysolde", "character",
        {
            "hp.value": 11, "hp.max": 19, "hp.hd": "3d8", "details.class": "Fighter",
            "details.level": 3, "scores.str.value": 16, "scores.dex.value": 13,
            "thac0.value": 19, "thac0.bba": 0, "ac.value": 0, "ac.mod": 1,
            "saves.wand.value": 13, "saves.paralysis.value": 14, "movement.base": 60,
        } | (changes or {}),
        item("Long bow", "weapon", {"equipped": True, "melee": False, "damage": "1d6"}),
        item("Sword +1", "weapon", {"equipped": True, "damage": "1d8+1", "bonus": 1}),
        item("Dagger", "weapon", {"equipped": True, "melee": True, "damage": "1d4"}),
        item("Mace", "weapon", {"equipped": False, "melee": True, "damage": "1d6"}),
        item("Chainmail", "armor", {"equipped": True, "type": "heavy", "ac.value": 5}),
        item("Plate mail", "armor", {"equipped": False, "type": "heavy", "ac.value": 3}),
        item("Shield", "armor", {"equipped": True, "type": "shield", "ac.value": 1}),
    )


def ose_eel(changes=None):
    return actor(
        "Marsh eel", "monster",
        {
            "hp.value": 14, "hp.max": 14, "hp.hd": "3d8+1", "ac.value": 7, "thac0.value": 16,
            "thac0.bba": 3, "details.morale": "7",
            "details.biography": "<p>A mud-brown eel, 12\u2019 long, weighing 90&nbsp;lbs.</p>",
        } | (changes or {}),
        item("Tail", "weapon", {"equipped": False, "melee": True, "damage": "1d3"}),
        item("Bite", "weapon", {"equipped": False, "damage": "1d6", "counter.max": 2}),
        item("Constriction", "ability", {"description": "<p>A bite leads to [[/r 1d10]].</p>"}),
    )


def basic_fantasy_brute(changes=None):
    return actor(
        "Fen brute", "monster",
        {
            "hitPoints.value": None, "hitPoints.max": None, "hitDice.number": 4,
            "hitDice.size": "d8", "hitDice.mod": 2, "attackBonus.value": 1,
            "armorClass.value": 15, "move.value": "40' Swim 20'", "saves.wands.value": 12,
        } | (changes or {}),
        item("2 Claws", "weapon", {"damage.value": "1d4"}),
        item("Hug", "weapon", {"damage.value": "2d6"}),
        item("Club", "weapon", {"damage.value": "1d8"}),
    )


def ars_ranger(changes=None):
    worn = {"location.state": "equipped"}
    return actor(
        "Corwen", "character",
        {
            "attributes.hp.value": 30, "attributes.hp.max": 34, "attributes.size": "medium",
            "abilities.str.value": 18, "abilities.str.percent": 100, "abilities.dex.value": 15,
            "attributes.thaco.value": 16, "attributes.ac.value": 10, "details.height": "6'1\"",
            "details.weight": "14 st 2 lb", "saves.wand.value": 13,
            "saves.paralyzation.value": 11, "attributes.movement.value": 12,
        } | (changes or {}),
        item("Ranger", "class", {"advancement": [{}] * 5}),
        item("Half-elf", "race"),
        item("Sword, long", "weapon", worn | {"damage.normal": "1d8", "attack.magicBonus": 2}),
        item("Spear", "weapon", {"location.state": "carried"}),
        item("Studded leather", "armor",
             worn | {"protection.type": "armor", "protection.modifier": 1}),
        item("Ring of protection", "armor",
             worn | {"protection.type": "ring", "protection.modifier": 2}),
    )


def d35e_lurker(changes=None):
    def attack(name, kind, formula, **more):
        basics = {"attackType": kind, "damage.parts": [[formula, "B"]], "ability.damage": "str"}
        return item(name, "attack", basics | {"ability.damageMult": -1} | more)

    return actor(
        "Well lurker", "npc",
        {
            "attributes.hp.value": 40, "attributes.hp.max": 45, "attributes.hd.total": 6,
            "abilities.str.total": 21, "abilities.str.value": 19, "abilities.dex.total": 14,
            "abilities.dex.value": 14, "traits.size": "med", "traits.actualSize": "lg",
            "attributes.bab.total": 4, "attributes.cmb.total": 17,
            "attributes.ac.normal.total": 16, "attributes.ac.touch.total": 11,
            "attributes.ac.flatFooted.total": 14, "attributes.speed.land.total": 20,
        } | (changes or {}),
        item("Aberration", "class", {"classType": "racial", "levels": 6}),
        item("Improved Grapple", "feat"),
        item("Improved Grab (Ex)", "feat", {"description.value": "It must hit with a tentacle."}),
        attack("Bite", "natural", "1d6", primaryAttack=False),
        attack("Tentacle", "natural", "sizeRoll(1, 6, @size)", primaryAttack=True),
        attack("Constrict", "misc", "2d6"),
        item("Trident", "weapon",
             {"equipped": True, "weaponData.damageRoll": "1d8", "weaponData.size": "lg", "enh": 1}),
    )
# fmt: on


def _pf1_action(formula, **more):
    return [nested({"actionType": "mwak", "damage.parts": [{"formula": formula}]} | more)]


def pf1_strangler(changes=None):
    """As the host sends it, with the totals that the system derives."""
    values = {
        "attributes.hp": {"value": 25, "max": 30, "offset": -5, "temp": 0, "nonlethal": 0},
        "traits.size": "lg",
        "abilities.str": {"value": 18, "total": 20}, "abilities.dex.value": 14,
        "abilities.dex.total": 14, "attributes.bab.total": 3, "attributes.ac.normal.total": 16,
        "attributes.ac.touch.total": 11, "attributes.cmb.total": 9, "attributes.cmd.total": 21,
        "attributes.speed.land.total": 20, "skills.esc.mod": 6,
    }  # fmt: skip
    strong = {"ability.damage": "str"}
    two = strong | {"notes.effect": ["Grab"], "extraAttacks.manual": [{"formula": "0"}]}
    lash = _pf1_action("sizeRoll(1, 4, @size)", **two)
    crush = _pf1_action("sizeRoll(1, 6, @size)", **strong, **{"ability.damageMult": 1.5})
    return actor(
        "Strangler", "npc", values | (changes or {}),
        item("Aberration", "class", {"subType": "racial", "level": 4, "bab": "med"}),
        item("Greater Grapple", "feat"),
        item("Tentacle", "attack", {"subType": "natural", "actions": lash}),
        item("Constrict", "attack", {"subType": "ability", "actions": crush}),
        item("Club", "weapon", {"equipped": True, "actions": _pf1_action("sizeRoll(1, 6, @size)")}),
        item("Dagger", "weapon", {"equipped": False}),
    )  # fmt: skip


def dnd5e_ranger(changes=None):
    values = {
        "attributes.hp.value": 40, "attributes.hp.max": 40, "attributes.ac.calc": "default",
        "abilities.str": {"value": 14, "proficient": 1}, "abilities.dex.value": 16,
        "skills.ath.value": 2, "skills.acr.value": 0.5, "traits.size": "med",
    }  # fmt: skip
    scale = {"equipped": True, "type.value": "medium", "armor.value": 14}
    rapier = {"equipped": True, "magicalBonus": 1, "damage.base": {"number": 1, "denomination": 8}}
    return actor(
        "Wren", "character", values | (changes or {}),
        item("Ranger", "class", {"levels": 3}),
        item("Warlock", "class", {"levels": 2}),
        item("Longbow", "weapon", {"equipped": True, "type.value": "martialR"}),
        item("Unarmed Strike", "weapon", {"equipped": True, "type.value": "natural"}),
        item("Rapier", "weapon", rapier),
        item("Scale Mail", "equipment", scale),
        item("Shield", "equipment", {"equipped": True, "type.value": "shield", "armor.value": 2}),
    )  # fmt: skip


def dnd5e_lasher(changes=None):
    values = {
        "attributes.hp": {"value": 60, "max": 60, "formula": "8d10 + 16"}, "details.cr": 5,
        "abilities.str.value": 18, "abilities.dex.value": 10, "traits.size": "lg",
        "attributes.ac": {"calc": "natural", "flat": 14}, "traits.ci.value": ["grappled"],
    }  # fmt: skip
    lash = {
        "type.value": "natural", "damage.base": {"number": 2, "denomination": 6},
        "activities.one.type": "attack",
        "description.value": "<p>A Large or smaller target is &amp;Reference[grappled] "
        "(escape DC 16), and is &amp;Reference[Restrained apply=false] too.</p>",
    }  # fmt: skip
    enfold = {
        "activities.one": {"type": "save", "save": {"dc": {"calculation": "str"}},
                           "damage": {"parts": [{"number": 3, "denomination": 6}]}},
        "activities.two": {"type": "check", "check": {"dc": {"formula": "@skills.ath.passive"}}},
    }  # fmt: skip
    return actor(
        "Lasher", "npc", values | (changes or {}),
        item("Multiattack", "feat", {"description.value": "<p>It makes two Lash attacks.</p>"}),
        item("Lash", "weapon", lash),
        item("Enfold", "feat", enfold) | {"effects": [{"statuses": ["grappled"]}]},
    )  # fmt: skip


EXAMPLES = [
    ("pf1", pf1_strangler),
    ("dnd5e", dnd5e_ranger),
    ("dnd5e", dnd5e_lasher),
    ("ose", ose_knight),
    ("ose", ose_eel),
    ("basicfantasyrpg", basic_fantasy_brute),
    ("ars", ars_ranger),
    ("D35E", d35e_lurker),
]
