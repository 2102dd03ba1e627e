"""The `odds` requests."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_rules import Bout
from py_rules.protocol import Session
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob

HELD = Grapple.held().save()
WRESTLING = Bout("arm-wrestling", ann(), bob()).save()
ANN, BOB = "2.1/action/f1", "2.1/action/f2"
HOLD = {"side": "a", "goal": {"goal": "hold", "rounds": 1}}
PAIR = {"a": ann(), "b": bob(), "vary": "weight"}


@pytest.fixture(autouse=True)
def _shortest_slices(monkeypatch):
    monkeypatch.setattr("py_rules.protocol.odds_requests._SLICE_SECONDS", 0)


class Client:
    def __init__(self, saved=HELD):
        self.session = Session()
        self.on_bout("restore", saved=saved)

    def send(self, op, **fields):
        reply = json.loads(self.session.handle(json.dumps({"op": op} | fields)))
        return reply.get("result", reply.get("error"))

    def on_bout(self, op, **fields):
        return self.send(op, **{"bout": "one"} | fields)

    def finish(self, job):
        while (reply := self.send("odds-continue", job=job))["result"] is None:
            assert 0 <= reply["progress"] <= 1
        assert reply["progress"] == 1
        return reply["result"]


def test_work_with_no_name_is_done_at_once():
    reply = Client().on_bout("odds", question=ANN, full=True)
    damage = next(each for each in reply["result"]["options"] if each["id"] == "damage")
    assert (reply["progress"], damage["chance"]["high"]) == (1, "59/80")
    assert damage["table"]


def test_named_work_comes_in_slices_and_play_goes_on_between_them():
    client = Client()
    assert client.on_bout("odds-advice", job="j", **HOLD)["result"] is None
    client.on_bout("choose", questions=[ANN], option="escape")
    client.on_bout("choose", questions=[BOB], option="escape")
    assert client.on_bout("roll")["ending"]
    assert client.finish("j")["chance"] == pytest.approx(21 / 40, abs=1e-4)
    assert client.send("odds-continue", job="j")["field"] == "job"


def test_cancelled_work_is_gone_and_cancelling_twice_is_harmless():
    client = Client()
    client.on_bout("odds-advice", job="j", **HOLD)
    assert client.send("odds-cancel", job="j") == client.send("odds-cancel", job="j") == {}
    assert "no work named" in client.send("odds-continue", job="j")["problem"]
    assert client.on_bout("odds-advice", **HOLD)["result"]["best"] == "Best: Pin."


def test_a_name_that_is_used_again_replaces_the_earlier_work():
    client = Client(Grapple.pinned().save())
    client.on_bout("odds-advice", job="j", **HOLD)
    settled = client.on_bout("odds-advice", job="j", side="a", goal={"goal": "pin"})
    assert settled["result"]["method"] == "settled"
    assert client.send("odds-continue", job="j")["field"] == "job"


def test_only_the_latest_work_is_kept():
    client = Client()
    for number in range(40):
        client.on_bout("odds", job=f"j{number}", question=ANN)
    assert client.send("odds-continue", job="j0")["field"] == "job"
    assert client.finish("j39")["options"]


def test_a_bouts_name_can_be_used_again_for_other_fighters():
    client = Client()
    client.on_bout("odds-advice", **HOLD)
    client.on_bout("restore", saved=Grapple.held(ann(level=17)).save())
    assert client.on_bout("odds-advice", **HOLD)["result"]["chance"] > 0.9


def test_a_played_sides_answers_are_taken_as_they_come_and_change_nothing_till_then():
    client = Client()
    (answer,) = client.on_bout("odds-play", **HOLD)["result"]["answers"]
    assert client.on_bout("save")["saved"] == HELD
    view = client.on_bout("choose", questions=[answer.pop("question")], **answer)
    assert (answer["option"], len(view["sealed"])) == ("pin", 1)


def test_a_seat_is_held_to_its_view():
    client = Client(Grapple.held(b=bob(npc=True)).save())
    assert client.on_bout("odds", seat=["f1"], question=ANN)["result"]["options"] == []
    assert client.on_bout("odds-advice", seat=["f1"], **HOLD)["result"]["chance"] is None
    assert client.on_bout("odds", seat=["f1"], question=BOB)["field"] == "seat"
    assert "referee" in client.on_bout("odds-play", seat=["f1"], **HOLD)["problem"]
    assert client.on_bout("odds", seat=None, question=ANN)["field"] == "seat"


def test_betting():
    client = Client(WRESTLING)
    client.on_bout("odds-betting", job="j", seat=[])
    assert [side["odds"] for side in client.finish("j")["sides"]] == ["evens", "evens"]


def test_a_tournament():
    client, entrants = Client(), [{"sheet": ann()}, {"sheet": bob()}]
    client.send("tournament-start", tournament="cup", ruleset="arm-wrestling", entrants=entrants)
    client.send("odds-tournament", tournament="cup", job="j")
    chances = {row["name"]: row["chance"] for row in client.finish("j")["rows"]}
    assert chances["Ann"] + chances["Bob"] == pytest.approx(1)


def test_the_lab():
    client = Client()
    client.send("odds-lab", job="j", values=PAIR)
    assert client.finish("j")["comparison"][0]["chance"] == pytest.approx(231 / 1600)


@pytest.mark.parametrize(
    ("op", "fields", "field"),
    [
        ("odds", {"bout": "one"}, "question"),
        ("odds", {"bout": "one", "question": "1.1/approach", "job": "j"}, "question"),
        ("odds", {"bout": "two", "question": ANN}, "bout"),
        ("odds", {"bout": "one", "question": ANN, "values": {"colour": 1}}, "colour"),
        ("odds-advice", {"bout": "one"}, "side"),
        ("odds-play", {"bout": "one", "side": "a", "goal": "pin"}, "goal"),
        ("odds-betting", {"bout": "one"}, "ruleset"),
        ("odds-tournament", {"tournament": "cup"}, "tournament"),
        ("odds-lab", {}, "a"),
        ("odds-continue", {}, "job"),
        ("odds-cancel", {}, "job"),
        ("odds-on", {}, "op"),
    ],
)
def test_a_bad_request_names_its_field(op, fields, field):
    assert Client().send(op, **fields)["field"] == field


_JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["a", "pin", "", ANN]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["goal", "rounds", "a", "b", "name", "variants"]), inner)
    ),
    max_leaves=5,
)
_REQUESTS = {
    "odds": {"bout": "one", "seat": ["f1"], "question": ANN, "values": {}, "full": False},
    "odds-advice": {"bout": "one", "seat": ["f1"], **HOLD},
    "odds-play": {"bout": "one", **HOLD},
    "odds-lab": {"values": PAIR},
}


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(sorted(_REQUESTS)), _JUNK, st.data())
def test_a_damaged_request_gets_a_result_or_a_clear_error(op, junk, data):
    request = _REQUESTS[op] | {"job": "j"}
    reply = Client().send(op, **request | {data.draw(st.sampled_from(sorted(request))): junk})
    assert "progress" in reply or reply["problem"]


def test_only_a_bout_of_one_try_has_a_chance_of_its_own():
    foe = {"name": "Foe", "weapon": "dagger", "save_wands": 11}
    client = Client(Bout("disarm", ann(thac0=20), foe).save())
    # A dagger is AC 2, which 3 faces hit, and then the save fails on 10.
    assert client.on_bout("odds-attempt")["result"]["chance"] == pytest.approx(3 / 20 * 10 / 20)
    assert Client().on_bout("odds-attempt")["field"] == "ruleset"
