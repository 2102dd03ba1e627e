"""The choices that are made for the referee in a melee: a better save, a bonus placed again."""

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


def test_an_arm_wrestlers_bonus_goes_where_it_last_went_until_that_is_changed(ask):
    def roll(view, *faces):
        for face in faces:
            view = ask("roll", dice=[{"question": view["questions"][0]["id"], "faces": [face]}])
        return view

    def place(view, option):
        return ask("choose", questions=[view["questions"][0]["id"]], option=option, routine=True)

    ask("start", ruleset="arm-wrestling", fighters=FIGHTERS[:2])
    view = roll(ask("attempt", maneuver="challenge", by="Ann"), 6, 6, 1, 1)
    assert [each["again"] for each in view["reminders"]] == [None, None]
    view = ask("attempt", maneuver="own", by="Ann", routine=True)
    assert prompts(view) == ["Where does Bob's bonus go?"]
    view = roll(place(view, "other"), 30, 30)
    assert [each["again"] for each in view["reminders"]] == ["own", "other"]

    (step,) = ask("attempt", maneuver="own", by="Ann", routine=True)["steps"]
    assert step["routine"] == ["Ann: Add it to my push", "Bob: Take it from theirs"]
    view = place(ask("reopen", step=step["id"]), "other")
    assert prompts(view) == ["Where does Bob's bonus go?"]
