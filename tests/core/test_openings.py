"""A bout that the first screen starts with one maneuver."""

import pytest

from py_rules import Bout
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


@pytest.mark.parametrize(
    ("ruleset", "maneuver", "answers", "ending"),
    [
        ("d20-srd", "trip", ["no-damage", 20, 20, 1], "Bob falls prone."),
        ("d20-streamlined", "trip", ["no-damage", 1], "Ann misses Bob."),
        ("pathfinder-1e", "disarm", ["no-damage", 15], "Bob loses the long sword."),
        ("dnd-5e", "push", ["strength", 20], "Bob resists."),
        ("dnd-5e", "grab", ["strength", 20], "Nobody has a hold."),
    ],
)
def test_a_lone_maneuver_ends_with_its_result(ruleset, maneuver, answers, ending):
    bout = Bout(ruleset, ANN, BOB)
    for each in (maneuver, *answers):
        (bout.choose if isinstance(each, str) else bout.roll)(each)
    for each in (bout, Bout.restore(bout.save())):
        view = each.view()
        assert view["caption"] == view["ending"].get("result", each.ending) == ending
        assert each.ending == view["ending"]["text"] == "Nobody has a hold."
    bout.rule("again")
    bout.choose("end-turn")
    assert bout.view()["caption"] == "Nobody has a hold."
