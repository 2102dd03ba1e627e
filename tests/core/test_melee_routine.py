"""A 5e target's better save, taken for the referee in a melee."""

import json

import pytest

from py_rules.protocol.session import Session

FIGHTERS = [{"name": "Ann"}, {"name": "Bob", "dexterity": 18}, {"name": "Cal", "strength": 18}]


@pytest.fixture
def ask():
    session = Session()

    def ask(op, **fields):
        reply = json.loads(session.handle(json.dumps({"op": f"melee-{op}", "melee": "m"} | fields)))
        return reply.get("result", reply)

    ask("start", ruleset="dnd-5e", fighters=FIGHTERS)
    return ask


def shove(ask, target, **fields):
    return ask("attempt", maneuver="shove", by="Ann", target=target, **fields)


def prompts(view):
    return [each["prompt"] for each in view["questions"]]


def test_it_is_taken_only_if_asked_for_and_only_in_that_attempt(ask):
    assert prompts(shove(ask, "Bob")) == ["How does Bob resist?"]
    view = shove(ask, "Cal", routine=True)
    assert prompts(view) == ["How does Bob resist?", "Cal's Strength save"]
    assert [step["routine"] for step in view["steps"]] == [[], ["Cal: Strength"]]
    assert prompts(ask("undo")) == ["How does Bob resist?"]


def test_it_can_be_asked_after_all_across_a_save_and_later_play(ask):
    (step,) = shove(ask, "Bob", routine=True)["steps"]
    shove(ask, "Cal", routine=True)
    ask("restore", saved=ask("save")["saved"])
    view = ask("reopen", step=step["id"])
    assert prompts(view) == ["How does Bob resist?", "Cal's Strength save"]
    assert ask("reopen", step=step["id"])["error"]["field"] == "step"


def test_a_player_cannot_have_it_taken_for_the_foe(ask):
    seat = ["f1"]
    assert shove(ask, "Bob", routine=True, seat=seat)["error"]["field"] == "routine"
    assert shove(ask, "Bob", routine=True)["steps"][0]["routine"] == ["Bob: Dexterity"]
    assert ask("view", seat=seat)["steps"][0]["routine"] == []
