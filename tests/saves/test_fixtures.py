"""A saved file of every kind, as the first release wrote it. These files never change."""

import json

import pytest

from py_rules import Bout
from py_rules.protocol import Session
from tests.saves.support import FIXTURES, ask

RENEWED = {"version", "checksum"}


def text(name):
    return (FIXTURES / name).read_text("utf-8").strip()


def holds(now, then):
    """Whether all that was saved is still there. A later format may add to it."""
    if isinstance(then, dict):
        # A file states the revision that wrote it, while each entry keeps its own.
        renewed = RENEWED | {"revision"} if "format" in then else RENEWED
        return all(holds(now.get(key), then[key]) for key in then.keys() - renewed)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("bout-*.json")))
def test_a_bout_opens_whole_and_undoes_to_its_start(name):
    saved, bout = json.loads(text(name)), Bout.restore(text(name))
    del saved["story"]  # tests/release compares it with what the release told on opening it.
    assert holds(json.loads(bout.save()), saved)
    for _ in saved["undo"]:
        bout.undo()
    assert json.loads(bout.save())["log"] == []


@pytest.mark.parametrize("name", ["tournament.json", "roster.json", "setup.json"])
def test_the_other_files_open_whole(name):
    (item,) = ask(Session(), op="page-read", text=text(name))["result"]["items"]
    assert item["kind"] == name.removesuffix(".json")
    assert holds(json.loads(item["text"]), json.loads(text(name)))


def test_a_tournament_takes_up_the_bout_that_was_left():
    session = Session()
    ask(session, op="tournament-restore", tournament="t", saved=text("tournament.json"))
    ask(session, op="tournament-play", tournament="t", match="w1.2", bout="b")
    left = json.loads(json.loads(text("tournament.json"))["paused"]["w1.2"])
    assert json.loads(ask(session, op="save", bout="b")["result"]["saved"])["log"] == left["log"]


def test_a_backup_and_a_link_open():
    items = ask(Session(), op="page-read", text=text("backup.json"))["result"]["items"]
    assert [item["kind"] for item in items] == ["bout", "tournament", "roster", "setup"]
    (item,) = ask(Session(), op="page-read", link=text("link.txt"))["result"]["items"]
    assert json.loads(item["text"])["log"] == json.loads(text("bout-adnd-revised.json"))["log"]


def test_a_bout_from_a_foundry_world_opens_with_its_tokens():
    session, records = Session(), {"b": text("linked-bout.json")}
    opened = ask(session, op="world-open", system="ose", records=records, secrets={})["result"]
    assert opened["unopened"] == []
    assert opened["links"] == {"Scene.scene.Token.a": "a", "Scene.scene.Token.b": "b"}
    caller = {"is_referee": True, "tokens": []}
    view = ask(session, op="world-view", bout="b", caller=caller, shows_npcs=False)["result"][
        "view"
    ]
    assert view["sides"][1]["fighters"][0]["numbers"]["hit_points"] == {"now": 2, "full": 5}
