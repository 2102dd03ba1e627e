"""A bout that the first screen starts with one maneuver."""

import pytest

from py_rules.games.registry import RULESETS
from py_rules.protocol import Session
from tests.saves.support import ask

ANN = {"name": "Ann", "class": "fighter", "level": 1, "weapon": "long sword"}
BOB = ANN | {"name": "Bob", "sheathed": ["dagger"]}
OPENINGS = [(name, each.maneuver) for name, game in RULESETS.items() for each in game.openings]


def start(session, ruleset, maneuver, foe=BOB, **more):
    fighters = {"a": ANN, "b": foe}
    return ask(
        session, op="start", bout="b", ruleset=ruleset, fighters=fighters, maneuver=maneuver, **more
    )


@pytest.mark.parametrize(("ruleset", "maneuver"), OPENINGS)
def test_each_opening_is_already_chosen_when_the_bout_starts(ruleset, maneuver):
    session = Session()
    assert "result" in start(session, ruleset, maneuver)
    assert f'"chose":"{maneuver}' in ask(session, op="save", bout="b")["result"]["saved"]


def test_a_refused_opening_says_why_and_can_be_allowed():
    session, giant = Session(), BOB | {"size": "huge"}
    refusal = start(session, "pathfinder-1e", "trip", giant)["error"]
    assert (refusal["refused"], "large" in refusal["problem"]) == (True, True)
    assert "error" in ask(session, op="view", bout="b")
    assert "result" in start(session, "pathfinder-1e", "trip", giant, allow=True)


def test_an_opening_with_nothing_to_act_on_says_so():
    refusal = start(Session(), "pathfinder-1e", "disarm", {"name": "Bob"})["error"]
    assert refusal["problem"] == "Ann has no way to try that on Bob"
