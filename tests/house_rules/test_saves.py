"""A save names its house rule, holds none of its code, and can be read without it."""

import json
from hashlib import sha256

import pytest

from py_rules.protocol import Session
from tests.house_rules.support import EXAMPLES, PAIR, STORED, choose, load, session_with
from tests.saves.support import ask
from tests.vtt.host import Host, player

SOURCE = EXAMPLES["drinking.py"]
CHANGED = SOURCE.replace("8 + 3", "9 + 3")
HASH = sha256(SOURCE.encode()).hexdigest()
RESTORES = {"bout": "restore", "melee": "melee-restore", "tournament": "tournament-restore"}


@pytest.fixture(scope="module")
def played():
    session, sides = session_with("drinking.py"), list(PAIR.values())
    ask(session, op="start", bout="x", ruleset="drinking", fighters=PAIR)
    choose(session, "drink", "x")
    ask(session, op="roll", bout="x")
    ask(session, op="melee-start", melee="x", ruleset="drinking", fighters=sides)
    ask(session, op="melee-attempt", melee="x", maneuver="drink", by="Ann", roll=True)
    entrants = [{"sheet": each} for each in sides]
    ask(session, op="tournament-start", tournament="x", ruleset="drinking", entrants=entrants)
    ask(session, op="tournament-resolve", tournament="x", most=1)
    return session


def saved(session, kind):
    return ask(session, op=RESTORES[kind].replace("restore", "save"), **{kind: "x"})["result"][
        "saved"
    ]


@pytest.mark.parametrize("kind", RESTORES)
def test_a_save_is_read_without_its_rule_and_played_with_it(played, kind):
    text, session = saved(played, kind), Session()
    assert json.loads(text)["house_rule"] == {"file": "drinking.py", "hash": HASH}
    assert "fight.check" not in text

    def restore(text):
        return ask(session, op=RESTORES[kind], saved=text, **{kind: "x"})

    error = restore(text)["error"]
    assert error["needs"] == {"file": "drinking.py", "hash": HASH, "is_changed": False}
    assert "not loaded" in error["problem"]
    assert "Ann" in error["story"][-1] + error["story"][0]

    load(session, "drinking.py", CHANGED)
    assert restore(text)["error"]["needs"]["is_changed"]
    assert "result" in restore(ask(session, op="rules-adopt", saved=text)["result"]["saved"])

    load(session, "renamed.py", CHANGED)
    load(session, "drinking.py", SOURCE.replace("\n", "\r\n"))
    assert "result" in restore(text)


def test_a_backup_and_a_link_keep_what_they_cannot_play(played):
    texts, session = [saved(played, kind) for kind in RESTORES], Session()
    backup = ask(session, op="page-backup", texts=texts)["result"]
    assert backup["note"] == ""
    items = ask(session, op="page-read", text=backup["files"][0])["result"]["items"]
    assert [json.loads(each["text"]) for each in items] == list(map(json.loads, texts))
    for op, name in (("page-link", {"bout": "x"}), ("page-melee-link", {"melee": "x"})):
        link = ask(played, op=op, **name)["result"]["text"]
        items += ask(session, op="page-read", link=link)["result"]["items"]
    assert [each["kind"] for each in items] == [*RESTORES, "bout", "melee"]
    assert all("drinking.py" in each["detail"] for each in items)
    assert ask(session, op="rules-list")["result"] == []


def test_a_shared_table_plays_a_rule_and_keeps_its_record_without_it():
    host = Host("another", grapple="quick-escapes")
    host.reload(session_with("escape.py"))
    for token in ("ann", "orc"):
        stranger = {"name": token.title(), "type": "npc", "system": {}, "items": []}
        host.place(token, stranger, is_player=token.startswith("a"))
    host.hold("orc", "ann")
    option = host.picker("ann", "orc", by=player("ann"))["menus"][0]["options"][0]
    assert option["label"] == "Escape"

    records = dict(host.records)
    host.reload()
    (unplayable,) = host.opened["needing_rules"]
    assert (unplayable["file"], host.records) == ("escape.py", records)
    assert "Orc" in unplayable["story"][-1]
    # The world's setting still names the ruleset.
    assert host.picker("ann", "orc")["menus"][0]["options"]

    session = session_with("escape.py", EXAMPLES["escape.py"] + "# Changed.")
    for name, text in records.items():
        host.records[name] = ask(session, op="rules-adopt", saved=text)["result"]["saved"]
    host.reload(session)
    host.attempt("escape", "ann", "orc", 20)
    assert host.holds() == []


def test_a_backup_keeps_a_bout_whose_rule_now_fails(tmp_path):
    flag = tmp_path / "flag"
    flag.touch()
    refuse = f"refuse=lambda *_: open({str(flag)!r}).close(), success="
    session = session_with("drinking.py", SOURCE.replace("success=", refuse))
    ask(session, op="start", bout="x", ruleset="drinking", fighters=PAIR)
    flag.unlink()
    backup = ask(session, op="page-backup", texts=[saved(session, "bout")])["result"]
    (item,) = ask(session, op="page-read", text=backup["files"][0])["result"]["items"]
    assert "drinking.py, line 6: FileNotFoundError" in item["detail"]


@pytest.mark.parametrize("name", ["bout", "setup"])
def test_what_was_stored_under_a_rule_opens_with_and_without_it(name):
    rule = json.loads((STORED / "house-rule.json").read_text("utf-8"))
    text, session = (STORED / f"{name}.json").read_text("utf-8"), Session()
    assert ask(session, op="page-read", text=text)["result"]["items"][0]["kind"] == name
    ask(session, op="rules-load", **{key: rule[key] for key in ("file", "base64", "hash")})
    (item,) = ask(session, op="page-read", text=text)["result"]["items"]
    assert "drinking.py" not in item["title"] + item["detail"]
    assert json.loads(item["text"])["house_rule"]["hash"] == rule["hash"]


def test_table_rules_for_a_house_ruleset_outlive_it():
    parts = {name: {"off": ["throw"]} for name in ("adnd-revised", "adnd-revised-2", "my-d20-srd")}
    text = json.dumps(
        {"format": "tussle-table-rules", "version": 1, "name": "A", "rulesets": parts}
    )
    tidy = json.loads(ask(Session(), op="table-rules", saved=text)["result"]["saved"])
    assert tidy["rulesets"].keys() == parts.keys()
    error = load(Session(), "a.py", SOURCE.replace('"drinking"', '"pathfinder-2e"'))["error"]
    assert "line 3: the id “pathfinder-2e” looks like a slip" in error["problem"]
