"""The judge of the accuracy table must be able to fail."""

from dataclasses import replace

import pytest

from tests.accuracy.abilities import dropped
from tests.accuracy.scoring import judge
from tests.accuracy.sets import Monster

BITE = {"name": "bite", "damage": "1d6", "hold": "grabs"}
CLAW = {"name": "claw", "damage": "1d4", "hold": "grabs"}
NEWT = Monster("Newt", "", {"hit_points": [8, 9], "attacks": [{"name": "bit"}]}, [])


def mistakes(monster=NEWT, notes=(), **fields):
    fighter = {"sheet": {"hit_points": 9, "attacks": [BITE]} | fields, "notes": notes}
    verdict = judge(monster, lambda _: {"fighters": [fighter]})
    return {each.field: each.is_silent for each in verdict.mistakes}


def test_a_monster_is_right_with_any_of_the_listed_values():
    assert mistakes() == mistakes(hit_points=8) == {}


def test_a_mistake_is_silent_unless_a_note_is_about_that_field():
    assert mistakes(hit_points=3, notes=["No name was found."]) == {"hit_points": True}
    assert mistakes(hit_points=3, notes=["Hit points is left out."]) == {"hit_points": False}


@pytest.mark.parametrize("attacks", [[], [CLAW], [BITE, CLAW], [BITE | {"hold": "none"}]])
def test_a_missing_or_invented_hold_is_a_mistake(attacks):
    assert mistakes(attacks=attacks) == {"attacks": True}


def test_the_wrong_number_of_fighters_is_a_mistake():
    assert mistakes(replace(NEWT, count=2)) == {"count": True}


@pytest.mark.parametrize(
    ("sheet", "lost"),
    [
        ({}, ["swallow"]),
        ({"unplayed": ["Leap"]}, ["swallow"]),
        ({"unplayed": ["Gulp"]}, []),
        ({"swallow": {"attack": "bite"}}, []),
    ],
)
def test_a_flagged_ability_must_be_played_or_named(sheet, lost):
    assert dropped(["swallow"], sheet, "Leap. It jumps.\nGulp. It swallows its prey.") == lost
