import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_rules.protocol import Session
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob

HELD = Grapple.held(b=bob(npc=True)).save()
ANN, BOB = "2.1/action/f1", "2.1/action/f2"


class Client:
    def __init__(self, saved=HELD):
        self.session = Session()
        self.send("restore", saved=saved)

    def raw(self, request):
        return json.loads(self.session.handle(request))

    def send(self, op, **fields):
        return self.raw(json.dumps({"op": op, "bout": "one"} | fields))

    @property
    def saved(self):
        return self.send("save")["result"]["saved"]


def test_two_players_answer_in_any_order_and_roll_their_own_dice():
    client = Client()
    client.send("choose", seat=["f2"], questions=[BOB], option="escape")
    client.send("choose", seat=["f1"], questions=[ANN], option="pin")
    rolled = client.send("roll", seat=["f2"])["result"]
    assert [(each["fighter"], each["kind"]) for each in rolled["questions"]] == [("f1", "waiting")]
    dice = [{"question": "2.1/contest/a", "faces": [7]}]
    assert client.send("roll", seat=["f1"], dice=dice)["result"]["round"] == 3


def test_an_earlier_roll_can_be_corrected_and_kept_dice_discarded():
    client = Client()
    for question, option in ((ANN, "pin"), (BOB, "escape")):
        client.send("choose", questions=[question], option=option)
    client.send("roll", dice=[{"question": f"2.1/contest/{side}", "faces": [9]} for side in "ab"])
    view = client.send("correct", question="2.1/contest/a", faces=["19"])["result"]
    assert view["caption"] == "Ann pins Bob."
    kept = client.send("undo", keep_dice=True)["result"]["referee"]["kept_dice"]
    assert [each["faces"] for each in kept] == [[19], [9]]
    assert client.send("discard-dice")["result"]["referee"]["kept_dice"] == []


def test_bouts_are_kept_apart_and_can_be_closed():
    client = Client()
    client.send("start", bout="two", ruleset="adnd-revised", fighters={"a": ann(), "b": [bob()]})
    assert client.send("view", bout="two")["result"]["round"] == 1
    client.send("close", bout="two")
    assert client.send("view", bout="two")["error"]["field"] == "bout"
    assert client.saved == HELD


@pytest.mark.parametrize(
    ("op", "fields", "field"),
    [
        ("dance", {}, "op"),
        ("view", {"bout": "none"}, "bout"),
        ("view", {"colour": 1}, "colour"),
        ("choose", {"questions": [ANN]}, "option"),
        ("choose", {"questions": [ANN], "option": "fly"}, "option"),
        ("choose", {"questions": [ANN], "option": "throw"}, "option"),
        ("choose", {"questions": [ANN], "option": "pin", "target": "Ann"}, "target"),
        ("choose", {"questions": [ANN, ANN], "option": "pin"}, "question"),
        ("choose", {"questions": ["1.1/approach"], "option": "grab"}, "question"),
        ("roll", {}, "faces"),
        ("roll", {"dice": [{"question": ANN}]}, "dice[0].faces"),
        ("start", {"ruleset": "adnd-revised", "fighters": {"a": ann()}}, "b"),
        ("restore", {"saved": "{"}, "saved"),
        ("choose", {"seat": ["f2"], "questions": [ANN], "option": "pin"}, "seat"),
        ("choose", {"seat": ["f1"], "questions": [ANN], "option": "throw", "allow": True}, "allow"),
        ("rule", {"seat": ["f1"], "ruling": "end"}, "ruling"),
        ("undo", {"seat": ["f1"]}, "op"),
        ("save", {"seat": []}, "op"),
        ("undo", {"seat": ""}, "seat"),
    ],
)
def test_a_bad_request_names_its_field_and_changes_nothing(op, fields, field):
    client = Client()
    assert client.send(op, **fields)["error"]["field"] == field
    assert client.saved == HELD


@pytest.mark.parametrize("text", ["", "nonsense", "[]", "7", "[" * 100_000, None])
def test_a_message_that_is_no_json_object_is_named(text):
    assert Client().raw(text)["error"]["field"] == "request"


def test_a_refusal_tells_a_player_nothing_of_an_npcs_numbers():
    error = Client().send("choose", seat=["f1"], questions=[ANN], option="throw")["error"]
    assert error["problem"] == "The referee can tell you why not"


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)
JOINING = {"side": "a", "count": 2, "sheet": ann(attacks=[{"name": "bite", "damage": "1d4"}])}
REQUESTS = [
    {
        "op": "choose",
        "questions": [ANN],
        "option": "pin",
        "target": "f2",
        "values": {},
        "seat": ["f1"],
    },
    {"op": "rule", "ruling": "join", "values": JOINING},
    {
        "op": "amend",
        "round": 1,
        "ruling": "modifier",
        "values": {"fighter": "f1", "value": 1, "label": "x"},
    },
    {"op": "correct", "question": "1.1/attack/f1", "faces": [3]},
    {
        "op": "start",
        "ruleset": "adnd-revised",
        "fighters": {"a": [ann()], "b": bob()},
        "options": {},
    },
    {"op": "restore", "saved": json.loads(HELD)},
]


def damaged(data, value):
    """A copy with one part, at any depth, replaced by junk."""
    if not (value and isinstance(value, dict | list)) or data.draw(st.integers(0, 5)) == 0:
        return data.draw(JUNK)
    copy = value.copy()
    key = data.draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    copy[key] = damaged(data, copy[key])
    return copy


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.data())
def test_a_damaged_request_gets_a_result_or_a_clear_error(data):
    client = Client()
    request = damaged(data, {"bout": "one"} | data.draw(st.sampled_from(REQUESTS)))
    if isinstance(request, dict) and "saved" in request:
        request["saved"] = json.dumps(request["saved"])
    reply = client.raw(json.dumps(request))
    if "error" in reply:
        assert reply["error"]["problem"]
        assert client.saved == HELD
    else:
        assert reply["result"]["sides"]
