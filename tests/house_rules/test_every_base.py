"""The same house rule plays on every ruleset that has maneuvers, and on none."""

from pathlib import Path
from random import Random

import pytest

from py_rules import Bout, Melee, authoring
from py_rules.games.extensions import EXTENDABLE
from py_rules.games.registry import RULESETS, HouseRules, using
from py_rules.lab.charts import odds_lab
from py_rules.odds.maneuver_chance import maneuver_chance
from py_rules.odds.work import finished
from py_rules.play.setup import Setup

FIGHTERS = [{"name": name, "hit_points": 99} for name in ("Ann", "Bob")]
NAMES = [f"all-{each}" for each in (*EXTENDABLE, "new")]
WITH_HOLDS = [each for each in NAMES if each != "all-disarm"]


@pytest.fixture(scope="module", autouse=True)
def _everything():
    with using(HouseRules()):
        authoring.load(Path(__file__).with_name("everything.py"))
        yield
        authoring.unload("all-new")


def succeed(melee, maneuver, by, target):
    melee.attempt(maneuver, by=by, target=target)
    while question := melee.question:
        if question.dice:
            count, sides = map(int, question.dice.split("d"))
            melee.roll(*[sides if question.fighter == by else 1] * count, by=question.fighter)
        else:
            melee.choose("move" if "move" in question.options else question.options[0])


def test_every_ruleset_with_maneuvers_can_be_a_base():
    built_in = (each for each in RULESETS.values() if not each.house_rule)
    assert {each.id for each in built_in if hasattr(each, "maneuvers")} == set(EXTENDABLE)


@pytest.mark.parametrize("name", NAMES)
def test_a_contest_damage_and_an_effect(name):
    melee = Melee(name, FIGHTERS)
    succeed(melee, "butt", "Ann", "Bob")
    melee = Melee.restore(melee.save())
    assert "Bob takes 7 damage." in melee.story
    assert melee.hit_points.get("Bob") == (None if name in {"all-any-game", "all-new"} else 92)
    assert "dazed" in melee.conditions["Bob"]
    succeed(melee, "rally", "Bob", None)
    assert "dazed" not in melee.conditions["Bob"]


@pytest.mark.parametrize("name", WITH_HOLDS)
def test_a_hold_is_taken_and_broken_and_its_effect_ends_with_it(name):
    melee = Melee(name, FIGHTERS)
    succeed(melee, "overbear" if "classic" in name else "grab", "Ann", "Bob")
    succeed(melee, "lock", "Ann", "Bob")
    assert "locked" in melee.conditions["Bob"]
    assert "escape" not in melee.maneuvers("Bob")
    succeed(melee, "bite", "Bob", "Ann")
    assert (melee.holds, "locked" in melee.conditions["Bob"]) == ([], False)


@pytest.mark.parametrize("name", [each for each in WITH_HOLDS if "revised" not in each])
def test_the_chance_of_a_maneuver_in_a_hold(name):
    setup = Setup.read(name, dict(zip("ab", FIGHTERS, strict=True)), {})
    # 2d6 reach 7 in 21 ways. Streamlined 3.5 first has an even check, as for any action.
    ways = 10.5 if "streamlined" in name else 21
    assert maneuver_chance(setup, "bite").chance * 36 == ways


@pytest.mark.parametrize("base", ["adnd-revised", "d20-srd", "pathfinder-1e", "any-game"])
def test_a_bout_of_one_house_maneuver_ends_with_its_result(base):
    bout = Bout(f"all-{base}", *FIGHTERS)
    bout.choose("butt")
    while not bout.ending:
        bout.roll(rng=Random(1)) if bout.question.dice else bout.choose("end-turn")
    assert bout.view()["ending"]["result"] == bout.story[-1]


def test_a_replaced_disarm_ends_a_bout_as_one():
    bout = Bout("all-disarm", *FIGHTERS)
    bout.choose("disarm")
    bout.roll(20)
    assert "disarmed" in bout.conditions["Bob"]
    assert "recover" in bout.question.options


def test_the_lab_compares_a_bout_of_one_attempt():
    pair = dict(zip("ab", FIGHTERS, strict=True))
    lab = finished(odds_lab(pair | {"vary": "weight", "variants": [{"ruleset": "all-disarm"}]}))
    headline, *_, flick = lab["charts"]
    assert (flick["title"], flick["series"]) == ("Chance of “Flick”", headline["series"])
