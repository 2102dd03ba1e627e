"""Whatever the protocol is sent, the outcome is a result or a clear error."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.test_protocol import ANN, HELD, Client
from tests.rulesets.adnd_revised.bouts import ann, bob
from tests.saves.support import FIXTURES
from tests.support.junk import damaged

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


ENTRANTS = [{"sheet": ann(), "team": "A"}, {"sheet": bob(), "team": "B"}]
DRAW = {"ruleset": "arm-wrestling", "settings": {"best_of": 3}, "entrants": ENTRANTS}
OTHERS = [
    {"op": "odds", "bout": "one", "question": ANN, "values": {}, "full": False, "job": "j"},
    {
        "op": "odds-advice",
        "bout": "one",
        "side": "a",
        "goal": {"goal": "hold", "rounds": 2},
        "job": "j",
    },
    {
        "op": "odds-lab",
        "values": {"a": ann(), "b": bob(), "variants": [{"ruleset": "disarm"}]},
        "job": "j",
    },
    {"op": "describe", "ruleset": "adnd-revised", "options": {}, "sheet": ann(), "side": "b"},
    {"op": "tournament-start", "tournament": "t", **DRAW},
    {"op": "tournament-award", "tournament": "t", "match": "w1.1", "winner": "a", "page": 1},
    {"op": "page-roster-change", "old": ann(), "fighters": [bob()]},
    {"op": "page-roster-search", "query": "ogre", "most": 5},
    {"op": "page-read", "name": "a.csv", "base64": "TmFtZQpCbw=="},
    {"op": "page-backup", "texts": [HELD]},
]
SAVED = [path.read_text("utf-8") for path in sorted(FIXTURES.glob("*.json"))]


def assert_clear(reply):
    assert reply.get("result") is not None or reply["error"]["problem"].strip()


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.data())
def test_a_damaged_request_about_odds_tournaments_or_saved_items(data):
    client = Client()
    client.raw(json.dumps({"op": "tournament-start", "tournament": "t", **DRAW}))
    assert_clear(client.raw(json.dumps(damaged(data, data.draw(st.sampled_from(OTHERS))))))
    assert client.saved == HELD


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.data())
def test_a_damaged_saved_file_of_any_kind(data):
    document = damaged(data, json.loads(data.draw(st.sampled_from(SAVED))))
    assert_clear(Client().raw(json.dumps({"op": "page-read", "text": json.dumps(document)})))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.data())
def test_a_damaged_link(data):
    link = (FIXTURES / "link.txt").read_text("utf-8").strip()
    at = data.draw(st.integers(0, len(link)))
    link = link[:at] + data.draw(st.text(max_size=3)) + link[at + data.draw(st.integers(0, 9)) :]
    assert_clear(Client().raw(json.dumps({"op": "page-read", "link": link})))
