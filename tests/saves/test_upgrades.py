"""Tournaments and backups of version 1 open whole, and version 2 keeps what they could not."""

import json

import pytest

from py_rules import Bout
from py_rules.protocol import Session
from py_rules.saves import documents
from tests.rulesets.adnd_revised.bouts import Grapple
from tests.saves.support import FIXTURES, ask
from tests.support.tournaments import Client

NOON = 1_798_200_000_000


def released(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def read(document):
    return ask(Session(), op="page-read", text=json.dumps(document))


def test_a_version_1_tournament_gains_only_empty_keys():
    old, client = released("tournament.json"), Client()
    assert not client.send("restore", saved=json.dumps(old))["can_undo"]
    added = {"version": 2, "cleared": {}, "played": [], "undo": [], "redo": []}
    assert json.loads(client.send("save")["saved"]) == old | added


def test_the_bout_left_in_a_version_1_tournament_is_played_on_by_resolve():
    old, client = released("tournament.json"), Client()
    told = Bout.restore(old["paused"]["w1.2"]).story
    client.send("restore", saved=json.dumps(old))
    (played,) = client.send("resolve", match="w1.2")["by_hand"]
    whole = Bout.restore(client.send("played", played=played["id"])["saved"])
    assert (whole.story[: len(told)], whole.question) == (told, None)


def test_a_tournament_opens_even_if_the_bout_left_in_it_does_not():
    client = Client()
    damaged = released("tournament.json") | {"paused": {"w1.2": "{"}}
    assert client.send("restore", saved=json.dumps(damaged))["under_way"] == ["w1.2"]
    assert "problem" in client.send("play", match="w1.2", bout="b")
    assert "problem" in client.send("resolve", match="w1.2")
    client.award("w1.2 a")
    assert client.send("played", played=client.view["by_hand"][0]["id"]) == {"saved": "{"}


def test_a_version_1_backup_has_no_dates():
    items = read(released("backup.json"))["result"]["items"]
    assert [each["saved_at"] for each in items] == [None] * 4


def test_each_date_stays_with_its_item_when_one_is_left_out_or_the_backup_is_split(monkeypatch):
    caught, pinned = Grapple.caught().save(), Grapple.pinned().save()
    monkeypatch.setattr(documents, "MOST_BYTES", len(caught) + len(pinned) + 200)
    texts, dates = [caught, "{", pinned, caught], [NOON, NOON - 1, NOON - 2, None]
    files = ask(Session(), op="page-backup", texts=texts, saved_at=dates)["result"]["files"]
    found = [read(json.loads(each))["result"]["items"] for each in files]
    assert [[(each["text"], each["saved_at"]) for each in items] for items in found] == [
        [(caught, NOON), (pinned, NOON - 2)],
        [(caught, None)],
    ]
    assert max(map(len, files)) <= documents.MOST_BYTES


@pytest.mark.parametrize("dates", [None, [], [1, 2, 3], ["noon"] * 4, [10**17] * 4, {}])
def test_a_backup_with_damaged_dates_is_refused(dates):
    damaged = released("backup.json") | {"version": 2, "saved_at": dates}
    assert read(damaged)["error"]["field"] == "saved_at"
