"""A saved file of every kind, as version 2 was first written. These files never change."""

import json
from random import Random

import pytest

from py_rules import Bout, Melee
from py_rules.protocol import Session
from tests.saves.support import VERSION_2, ask
from tests.saves.test_fixtures import holds
from tests.support.tournaments import Client


def text(name):
    return (VERSION_2 / name).read_text("utf-8").strip()


TOLD = json.loads(text("told.json"))


def restored(name, saved):
    return (Melee if name.startswith("melee") else Bout).restore(saved)


def told(fight):
    view = fight.view()
    cards = (card for side in view["sides"] for card in side["fighters"])
    found = {
        "story": list(fight.story),
        "hit_points": {c["name"]: (c["numbers"]["hit_points"] or {}).get("now") for c in cards},
        "questions": [each["id"] for each in view["questions"]],
    }
    if isinstance(fight, Melee):
        found["holds"] = [[h.holder, h.target, h.limb, h.kind] for h in fight.holds]
    return found


@pytest.mark.parametrize("name", TOLD)
def test_a_fight_opens_whole_as_it_was_told_and_plays_on(name):
    fight = restored(name, text(name))
    assert told(fight) == TOLD[name]
    assert holds(json.loads(fight.save()), json.loads(text(name)))

    before = fight.save()
    if fight.question.dice:
        fight.roll(rng=Random(0))
    else:
        option = next(e for e in fight.view()["questions"][0]["options"] if not e["refusal"])
        fight.choose(option["id"], target=option["target"])
    assert fight.save() != before
    fight.undo()
    assert told(fight) == TOLD[name]


@pytest.mark.parametrize("name", TOLD)
def test_a_fight_undoes_to_its_start_and_redoes_to_where_it_was(name):
    fight, count = restored(name, text(name)), 0
    while fight.view()["referee"]["can_undo"]:
        fight.undo()
        count += 1
    assert len(fight.story) < len(TOLD[name]["story"])
    for _ in range(count):
        fight.redo()
    assert told(fight) == TOLD[name]


@pytest.mark.parametrize("kind", ["bout", "melee"])
def test_a_link_opens(kind):
    (item,) = ask(Session(), op="page-read", link=text(f"{kind}-link.txt"))["result"]["items"]
    assert told(restored(kind, item["text"])) == TOLD[f"{kind}-any-game.json"]


def test_a_tournament_keeps_its_played_bouts_and_its_undo():
    client, saved = Client(), json.loads(text("tournament.json"))
    client.send("restore", saved=text("tournament.json"))
    assert client.by_hand == [
        ("P1 against P4, bout 1", "Won by P4"),
        ("P2 against P3, bout 1", "Under way"),
    ]

    def results_after(*ops):
        for op in ops:
            client.send(op)
        return json.loads(client.send("save")["saved"])["results"]

    assert results_after("redo") == {"w1.1": "bb", "w1.2": "a"}
    assert "w1.1" not in results_after("undo", "undo")
    client.send("play", match="w1.2", bout="b")
    taken_up = json.loads(client.raw(op="save", bout="b")["saved"])
    assert taken_up["story"] == json.loads(saved["paused"]["w1.2"])["story"]


def test_a_backup_opens_whole_with_its_dates():
    backup = json.loads(text("backup.json"))
    items = ask(Session(), op="page-read", text=text("backup.json"))["result"]["items"]
    kinds = {"bout", "melee", "tournament", "roster", "setup", "table-rules"}
    assert {each["kind"] for each in items} == kinds
    assert [each["saved_at"] for each in items] == backup["saved_at"]
    assert holds([json.loads(each["text"]) for each in items], backup["items"])
