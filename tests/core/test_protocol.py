import json

import pytest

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
