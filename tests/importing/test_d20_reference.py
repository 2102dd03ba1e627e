"""The reference monsters of 3.5 and Pathfinder, read from their published blocks.

The figures are those of the table of monsters that hold, and not the importer's.
"""

from functools import cache

import pytest

from tests.accuracy.sets import monsters
from tests.actors.examples import needs_samples
from tests.importing.support import sheets

pytestmark = needs_samples


def harm(when, damage=None, **more):
    return {"when": when} | ({"damage": damage} if damage else {}) | more


def inside(damage, kind=None):
    return harm("holder-start", damage, **({"damage_type": kind} if kind else {}))


def squeezes(dice, **more):
    return {"hold": "constricts", "squeeze": dice} | more


def fortitude(dc):
    return {"save": "fortitude", "save_dc": dc}


def stomach(ac, total, *harms, **more):
    return {"attack": "bite", "cut_ac": ac, "cut_damage": total, "harms": list(harms)} | more


def cube(dc):
    paralysis = harm("hit", condition="paralyzed", lasts="3d6 rounds", **fortitude(20))
    harms = [inside("1d6", "acid"), paralysis]
    return {"engulfs": True, "up_to": "large", "save": "reflex", "save_dc": dc, "harms": harms}


def chuul(damage):
    paralysis = harm("holder-start", condition="paralyzed", lasts="6 rounds", **fortitude(19))
    return {"needs_held": True, "harms": [paralysis, inside(damage)]}


def drain(when, damage, **more):
    return {"harms": [harm(when, damage, ability="constitution", **more)]}


def saps(damage, dc):
    return [harm("hit", damage, ability="strength", **fortitude(dc))]


GRABS, ACID = {"hold": "grabs"}, inside("8", "acid")
# fmt: off
THIRD = {
    "Kraken": {
        "grapple_bonus": 44,
        "tentacle": squeezes("2d8+12", count=2, limb_hit_points=20, sever_cost=10),
        "arm": squeezes("1d6+6", count=6, limb_hit_points=10, sever_cost=5)},
    "Octopus, Giant": {
        "grapple_bonus": 15, "grabs_up_to": "colossal",
        "tentacle": squeezes("2d8+6", count=8, limb_hit_points=10, sever_cost=5)},
    "Roper": {"strand": {
        "tethers": True, "count": 6, "limb_hit_points": 10, "pull_ft": 10, "break_dc": 19,
        "escape_dc": 23, "regrows": True, "sever_cost": None, "harms": saps("2d8", 18)}},
    "Purple Worm": {"grapple_bonus": 40, "bite": GRABS, "swallow": stomach(
        17, 25, inside("2d8+12", "bludgeoning"), ACID, up_to="large", limbs=2, smaller=8)},
    "Tyrannosaurus": {"grapple_bonus": 30, "bite": GRABS, "swallow": stomach(
        12, 25, inside("2d8+8", "bludgeoning"), ACID, up_to="medium", limbs=2)},
    "Behir": {
        "grapple_bonus": 25, "grabs_up_to": "colossal", "bite": squeezes("2d8+8"),
        "rake": "1d4+4", "rake_count": 6,
        "swallow": stomach(15, 25, inside("2d8+8", "bludgeoning"), ACID, up_to="medium", limbs=2)},
    "Gelatinous Cube": {"engulf": cube(13)},
    "Shambling Mound": {"grapple_bonus": 15, "slam": squeezes("2d6+7", starts="two-hits")},
    "Stirge": {
        "touch": {"attaches": True, "hold_bonus": 1} | drain("holder-start", "1d4", leaves_at=4)},
    "Mimic": {"slam": squeezes("1d8+4", adhesive_dc=16)},
    "Chuul": {"grapple_bonus": 17, "claw": squeezes("3d6+5"), "tentacles": chuul("1d8+2")},
    "Vampire Spawn": {"slam": drain("holder-end", "1d4", needs_pin=True)},
    "Tiger": {
        "grapple_bonus": 14, "claw": GRABS, "bite": GRABS, "rake": "1d8+3", "rake_bonus": 9},
    "Crocodile": {"grapple_bonus": 6, "bite": GRABS},
    "Constrictor Snake": {"grapple_bonus": 5, "bite": squeezes("1d3+4")},
}
PATHFINDER = {
    "Kraken": {
        "grapple_cmb": 38, "arm": GRABS | {"count": 2, "stays_free": True},
        "tentacle": squeezes("1d8+10", count=8, stays_free=True)},
    "Octopus, Giant": {"grapple_cmb": 19, "tentacle": squeezes("1d4+2", count=8)},
    "Roper": {"strand": {
        "tethers": True, "count": 6, "limb_ac": 20, "sever_damage": 1, "pull_ft": 5,
        "regrows": None, "harms": saps("1d6", 25)}},
    "Purple Worm": {
        "grapple_cmb": 36, "swallow": stomach(21, 20, inside("4d8+18", "bludgeoning"))},
    "Toad, Giant": {"grapple_cmb": 11, "swallow": stomach(12, 2, inside("1d4", "bludgeoning"))},
    "Dinosaur, Tyrannosaurus": {"grapple_cmb": 32, "swallow": stomach(17, 15, inside("2d8+11"))},
    "Behir": {
        "grapple_cmb": 22, "grabs_up_to": "colossal", "bite": squeezes("2d6+9"), "rake": "1d4+6",
        "rake_count": 6, "swallow": stomach(16, 10, inside("2d8+9", "bludgeoning"))},
    "Gelatinous Cube": {"engulf": cube(12)},
    "Shambling Mound": {"grapple_cmb": 16, "slam": squeezes("2d6+7")},
    "Stirge": {
        "touch": {"attaches": True, "hold_bonus": 11} | drain("holder-end", "1", leaves_at=4)},
    "Mimic": {"slam": squeezes("1d8+6", adhesive_dc=17)},
    "Chuul": {"grapple_cmb": 19, "claw": squeezes("2d6+7"), "tentacles": chuul("1d8+7")},
    "Vampire": {"slam": drain("holder-end", "1d4", needs_pin=True)},
    "Tiger": {"grapple_cmb": 15, "claw": GRABS, "rake": "1d8+6", "rake_bonus": 10},
    "Crocodile": {"grapple_cmb": 11, "bite": GRABS, "death_roll": "1d8+6"},
    "Snake, Constrictor": {"grapple_cmb": 9, "bite": squeezes("1d4+4")},
}
# fmt: on
FIGURES = {"srd35": THIRD, "pf1": PATHFINDER}


@cache
def by_name(book):
    return {each.name: each for each in monsters(book)}


@pytest.mark.parametrize(("book", "name"), [(b, name) for b in FIGURES for name in FIGURES[b]])
def test_a_reference_monster_has_the_figures_of_its_entry(book, name):
    monster = by_name(book)[name]
    sheet = sheets(monster.text)[monster.pick]
    parts = sheet | {row["name"]: {"squeeze": row["damage"]} | row for row in sheet["attacks"]}
    for key, expected in FIGURES[book][name].items():
        is_row = isinstance(expected, dict)
        assert (
            {each: parts[key].get(each) for each in expected} if is_row else parts[key]
        ) == expected
