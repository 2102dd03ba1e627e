"""The pinned wizard argues: a forgotten modifier is added to a melee's earlier roll."""

import pytest

from py_rules.protocol import Session
from tests.saves.support import ask

WIZARD = {"name": "Wizard", "class": "wizard", "level": 1, "strength": 10, "hit_points": 20}
GUARD = {"name": "Guard", "class": "fighter", "level": 1, "strength": 10, "hit_points": 20}
GREASED = {"value": 2, "label": "greased"}


@pytest.fixture
def tell():
    session = Session()

    def tell(op, **fields):
        reply = ask(session, op=f"melee-{op}", melee="m", **fields)
        return reply.get("result") or reply["error"]

    tell("start", ruleset="d20-srd", fighters=[WIZARD, GUARD])
    tell("rule", ruling="record-hold", values={"holder": "Guard", "target": "Wizard"})
    return tell


def roll(tell, view, *faces):
    """Give the open dice, and return the first one's id."""
    rows = zip(view["questions"], faces, strict=True)
    tell("roll", dice=[{"question": each["id"], "faces": [face]} for each, face in rows])
    return view["questions"][0]["id"]


def standing(view):
    """Return how many grapples there are, and the wizard's hit points."""
    return len(view["grapples"]), view["sides"][0]["fighters"][0]["numbers"]["hit_points"]["now"]


def test_the_same_dice_are_judged_again_later_rulings_stay_and_one_undo_takes_it_back(tell):
    # 10 + 0 loses to 10 + 1, and 10 + 2 beats it.
    escape = roll(tell, tell("attempt", maneuver="escape", by="Wizard"), 10, 10)
    hurt = {"fighter": "Wizard", "change": "damage", "amount": 5}
    before = tell("rule", ruling="hit-points", values=hurt)
    assert standing(before) == (1, 15)

    after = tell("amend", question=escape, values=GREASED)
    assert (standing(after), after["questions"], after["referee"]["dropped"]) == ((0, 15), [], 0)
    assert after["last_call"]["lines"][0]["text"] == "Wizard tries to escape."
    tell("restore", saved=tell("save")["saved"])
    assert tell("undo")["story"] == before["story"]
    assert tell("redo")["story"] == after["story"]


def test_it_goes_to_whoever_rolled_and_to_that_kind_of_roll(tell):
    attack = roll(tell, tell("attempt", maneuver="unarmed", by="Guard", target="Wizard"), 12)
    view = tell("amend", question=attack, values=GREASED)
    told = [line["text"] for line in view["story"][0]["lines"]]
    assert "The referee gives Guard +2 (greased) on attack rolls this round." in told
    # 12 + 1 − 4 missed AC 10. It now hits, so damage is asked for.
    assert [each["sides"] for each in view["questions"]] == [3]


def test_a_modifier_that_would_change_nothing_is_refused(tell):
    tell("start", ruleset="arm-wrestling", fighters=[WIZARD, GUARD])
    surprise = roll(tell, tell("attempt", maneuver="challenge", by="Wizard"), 1, 6)
    assert tell("amend", question=surprise, values=GREASED)["field"] == "value"
    assert tell("amend", question="9.1/none", values=GREASED)["field"] == "question"
    assert tell("amend", question=surprise, values=GREASED, seat=["f1"])["field"] == "op"


@pytest.mark.parametrize(
    "change", [{"op": "amend", "values": GREASED | {"value": -9}}, {"op": "correct", "faces": [2]}]
)
def test_undo_brings_back_what_a_changed_past_had_no_place_for(tell, change):
    check = roll(tell, tell("attempt", maneuver="pin", by="Guard"), 15, 10)
    for amount in (1, 2):
        roll(tell, tell("attempt", maneuver="escape-pin", by="Wizard"), 1, 20)
        hurt = {"fighter": "Wizard", "change": "damage", "amount": amount}
        before = tell("rule", ruling="hit-points", values=hurt)
    after = tell(question=check, **change)
    assert (standing(after), after["referee"]["dropped"]) == ((1, 17), 2)
    tell("restore", saved=tell("save")["saved"])
    assert tell("undo")["story"] == before["story"]
    assert tell("redo")["story"] == after["story"]


@pytest.mark.parametrize("is_reopened", [False, True])
def test_a_corrected_die_never_gives_a_later_one_to_another_question(tell, is_reopened):
    """W7: a push that stuns earns a second. Corrected to a weak one, it is answered instead."""
    tell("start", ruleset="arm-wrestling", fighters=[GUARD, WIZARD | {"dexterity": 3}])
    tell("attempt", maneuver="challenge", by="Guard", target="Wizard")
    for _ in ("surprise", "secret dice"):
        roll(tell, tell("view"), 4, 4)
    tell("attempt", maneuver="own", by="Guard", target="Wizard")
    view = tell("choose", questions=[tell("view")["questions"][0]["id"]], option="own")
    push = roll(tell, view, 100)
    roll(tell, tell("view"), 28)
    if is_reopened:
        tell("restore", saved=tell("save")["saved"])
    view = tell("correct", question=push, faces=[1])
    assert [each["prompt"] for each in view["questions"]] == ["Wizard's push"]
