"""A tournament keeps the bouts that were played by hand, and its Undo outlasts a reload."""

import json
from random import Random

import pytest

from py_rules import Bout
from py_rules.protocol import tournaments
from tests.support.tournaments import Client

NAMES = {"a": "P1", "b": "P2"}


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    dice = Random(0)
    monkeypatch.setattr(tournaments, "SystemRandom", lambda: dice)


def story(client):
    return Bout.restore(client.raw(op="save", bout="b")["saved"]).story


def is_new(client):
    return len(story(client)) == 1 and not client.bout()["referee"]["can_undo"]


def kept(client):
    return client.send("played", played=client.send("view")["by_hand"][0]["id"])["saved"]


def kept_story(client):
    return Bout.restore(kept(client)).story


def score(client):
    return [
        each["wins"]
        for each in client.send("view")["stages"][0]["rounds"][0]["matches"][0]["places"]
    ]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("which", [{}, {"match": "w1.1"}], ids=["all", "one"])
@pytest.mark.parametrize("winner", "ab")
def test_a_win_by_hand_counts_when_its_match_is_resolved(winner, which, reloads):
    client = Client(2)
    client.win("w1.1", winner)
    told = story(client)
    if reloads:
        client.reload()
    # These two are evenly matched, so a bout that was played again would soon go the other way.
    for _ in range(12):
        assert client.send("resolve", **which)["outcome"] == f"{NAMES[winner]} wins."
        assert client.by_hand == [("P1 against P2", f"Won by {NAMES[winner]}")]
        assert kept_story(client) == told
        client.send("undo")


def test_the_forecast_counts_a_win_by_hand():
    client = Client(2)
    client.win("w1.1", "b")
    rows = client.raw(op="odds-tournament", tournament="cup")["result"]["rows"]
    assert [(each["name"], each["chance"]) for each in rows] == [("P2", 1), ("P1", 0)]


@pytest.mark.parametrize("which", [{}, {"match": "w1.1"}], ids=["all", "one"])
def test_resolving_plays_on_from_a_half_played_bout_and_undo_returns_to_it(which):
    client = Client(2)
    client.send("play", match="w1.1", bout="b")
    half, told = client.push("a", answers=5), story(client)
    assert len(told) > 1
    outcome = client.send("resolve", **which)["outcome"]
    assert kept_story(client)[: len(told)] == told
    assert client.raw(op="restore", bout="c", saved=kept(client))["ending"]["text"] == outcome
    client.reload()
    client.send("undo")
    client.send("play", match="w1.1", bout="b")
    assert client.bout() == half


@pytest.mark.parametrize("reloads", [False, True])
def test_undo_after_recording_brings_the_played_bout_back(reloads):
    client = Client(2)
    won = client.win("w1.1", "b")
    client.send("record", bout="b")
    if reloads:
        client.reload()
    assert client.send("undo")["under_way"] == ["w1.1"]
    assert client.by_hand == [("P1 against P2", "Bout won by P2, not yet recorded")]
    client.send("play", match="w1.1", bout="b")
    assert client.bout() == won
    assert client.send("record", bout="b")["outcome"] == "P2 wins."


def test_an_award_keeps_the_bout_that_it_overrules():
    client = Client(2)
    won = client.win("w1.1", "a")
    client.award("w1.1 b")
    assert client.by_hand == [("P1 against P2", "Given to P2")]
    client.send("undo")
    client.send("play", match="w1.1", bout="b")
    assert client.bout() == won


def test_clearing_sets_bouts_aside_with_a_word_and_undo_brings_them_back():
    client = Client(4)
    client.win("w1.1", "a")
    client.send("record", bout="b")
    client.award("w1.2 a")
    client.send("play", match="w2.1", bout="b")
    final = client.push("a", answers=5)
    assert client.send("clear", match="w1.1")["note"] == (
        "One result was cleared. 2 bouts played by hand were set aside. "
        "Undo brings everything back."
    )
    client.send("play", match="w1.1", bout="b")
    assert is_new(client)
    client.push("b", answers=1)
    client.reload()
    client.send("undo")
    assert client.by_hand == [
        ("P1 against P4", "Won by P1"),
        ("P1 against P4", "Set aside"),
        ("P1 against P2", "Under way"),
    ]
    client.send("play", match="w2.1", bout="b")
    assert client.bout() == final


@pytest.mark.parametrize(
    ("op", "fields"), [("redo", {}), ("award", {"match": "w1.2", "winner": "a"})]
)
def test_a_bout_whose_pairing_was_undone_returns_when_the_pair_meets_again(op, fields):
    client = Client(4)
    client.award("w1.1 a", "w1.2 a")
    client.send("play", match="w2.1", bout="b")
    final = client.push("a", answers=5)
    assert client.send("undo")["note"] == (
        "The bout of P1 against P2 was set aside. Redo brings everything back."
    )
    client.reload()
    client.send(op, **fields)
    client.send("play", match="w2.1", bout="b")
    assert client.bout() == final


def test_another_pair_in_the_same_match_gets_a_new_bout():
    client = Client(4)
    client.award("w1.1 a", "w1.2 a")
    client.win("w2.1", "a")
    client.send("undo")
    client.award("w1.2 b")
    client.send("play", match="w2.1", bout="b")
    assert is_new(client)
    assert client.by_hand == [("P1 against P2", "Set aside")]


def test_playing_on_after_an_undo_ends_redo():
    client = Client(2)
    client.win("w1.1", "a")
    client.send("record", bout="b")
    client.send("undo")
    assert client.send("play", match="w1.1", bout="b")["can_redo"]
    client.raw(op="undo", bout="b")
    assert client.send("redo")["field"] == "redo"


def test_a_rematch_in_a_best_of_three_records_the_win_and_opens_the_next_bout():
    client = Client(2, best_of=3)
    for number, winner in enumerate("ab", 2):
        client.win("w1.1", winner)
        view = client.raw(op="rule", bout="b", ruling="again")
        assert (view, is_new(client)) == (client.bout(), True)
        assert client.send("score")["text"] == (
            f"Bout {number} of a best of 3: P1 1–{number - 2} P2"
        )
    won = client.push("b")
    assert client.send("score")["is_decided"]
    assert "decides the match" in client.raw(op="rule", bout="b", ruling="again")["problem"]
    assert (client.bout(), score(client)) == (won, [1, 1])
    assert client.send("record", bout="b")["outcome"] == "P2 wins."
    assert [note for _, note in client.by_hand] == ["Won by P1", "Won by P2", "Won by P2"]


def test_a_bout_with_no_winner_has_an_ordinary_rematch_and_can_be_resolved():
    client = Client(2)
    client.send("play", match="w1.1", bout="b")
    client.raw(op="rule", bout="b", ruling="end")
    assert client.raw(op="rule", bout="b", ruling="again")["ending"] is None
    assert "They go again." in story(client)
    client.raw(op="rule", bout="b", ruling="end")
    assert client.send("resolve")["outcome"]
    assert client.by_hand[0][1].startswith("Given to")


def test_a_player_cannot_call_a_rematch():
    client = Client(2, best_of=3)
    client.win("w1.1", "a")
    assert client.raw(op="rule", bout="b", ruling="again", seat=["f1"])["field"] == "ruling"
    assert score(client) == [None, None]


def test_resolving_in_batches_is_one_undo():
    client = Client(8)
    client.award("w1.1 b")
    client.send("resolve", most=2)
    while client.view["due"]:
        client.send("resolve", most=2, same_undo=True)
    finished = client.table
    assert client.send("undo")["played"] == 1
    client.send("redo")
    assert client.table == finished


def test_a_host_that_saves_the_open_bout_itself_can_restore_and_record_it():
    client = Client(2)
    client.send("play", match="w1.1", bout="b")
    bout = client.raw(op="save", bout="b")["saved"]
    client.reload()
    client.raw(op="restore", bout="b", saved=bout)
    client.push("b")
    assert client.send("record", bout="b")["outcome"] == "P2 wins."
    assert client.by_hand == [("P1 against P2", "Won by P2")]


def test_a_tournament_with_no_room_refuses_a_new_bout_and_can_still_be_finished(monkeypatch):
    client = Client(4)
    client.win("w1.1", "a")
    monkeypatch.setattr(tournaments, "_ROOM_FOR_BOUTS", 100)
    assert "no room" in client.send("play", match="w1.2", bout="b")["problem"]
    assert client.send("resolve")["played"] == 2


@pytest.mark.parametrize("seed", range(4))
def test_in_random_play_no_bout_is_lost_and_a_reload_changes_nothing(seed):
    rng, client = Random(seed), Client(4, format="double-elimination", best_of=3)
    matches, seen = ["w1.1", "w1.2", "w2.1", "l1.1", "l2.1", "f1.1"], set()
    for _ in range(40):
        op = rng.choice(["play", "play", "play", "award", "resolve", "clear", "undo", "redo"])
        fields = {} if op in {"undo", "redo"} else {"match": rng.choice(matches)}
        fields |= {"play": {"bout": "b"}, "award": {"winner": rng.choice("ab")}}.get(op, {})
        if "problem" not in client.send(op, **fields) and op == "play":
            client.push(rng.choice("ab"), rng.choice([0, 3, 1000]))
            rng.choice([client.bout, lambda: client.send("record", bout="b")])()
        live = client.send("view")
        assert seen <= (seen := {each["id"] for each in live["by_hand"]})
        if rng.random() < 0.3:
            again = client.reload()
            assert sorted(again.pop("under_way")) == sorted(live.pop("under_way"))
            assert again == live
    assert seen
    while client.send("view")["can_undo"]:
        client.send("undo")
    assert (client.view["played"], len(client.by_hand)) == (0, len(seen))


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"played": [{"match": "w9.9"}]}, "played[0].cleared"),
        ({"cleared": {"w1.1": -1}}, "cleared.w1.1"),
        ({"paused": {"w1.2": 5}}, "paused.w1.2"),
        (
            {"undo": [{"results": {"w1.1": "aa"}, "cleared": {}, "played": []}]},
            "undo[0].results.w1.1",
        ),
        ({"redo": [{"results": {}, "cleared": {"x": 1}, "played": []}]}, "redo[0].cleared.x"),
        ({"undo": None}, "undo"),
        ({"version": 3}, "version"),
    ],
)
def test_a_damaged_file_is_refused_and_names_the_field(change, field):
    client = Client(4)
    client.win("w1.1", "a")
    client.send("record", bout="b")
    saved = client.send("save")["saved"]
    assert client.send("restore", saved=json.dumps(json.loads(saved) | change))["field"] == field
    assert client.send("save")["saved"] == saved


@pytest.mark.parametrize(
    ("key", "value"),
    [("match", "w9.9"), ("entrants", [0]), ("entrants", [0, 4]), ("number", 2), ("saved", {})],
)
def test_a_damaged_played_bout_is_refused_and_names_the_field(key, value):
    client = Client(4)
    client.win("w1.1", "a")
    client.send("record", bout="b")
    document = json.loads(client.send("save")["saved"])
    document["played"][0][key] = value
    assert client.send("restore", saved=json.dumps(document))["field"] == f"played[0].{key}"
