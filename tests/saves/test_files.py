"""Links, Markdown, backups and the roster, as the page asks for them."""

import base64
import json
import zlib

import pytest

from py_rules.protocol import Session
from tests.rulesets.adnd_revised.bouts import Grapple, ann
from tests.saves.support import ask, long_bout

ASH, BIRCH = {"name": "Ash", "level": 1}, {"name": "Birch"}


def holding(saved):
    session = Session()
    assert "result" in ask(session, op="restore", bout="b", saved=saved, rounds=1)
    return session


def problem(**request):
    return ask(Session(), **request)["error"]["problem"]


def test_a_link_holds_the_whole_log_and_nothing_that_a_url_would_mangle():
    saved = Grapple.pinned().save()
    link = ask(holding(saved), op="page-link", bout="b")["result"]["text"]
    assert link.replace("-", "").replace("_", "").isalnum()
    (item,) = ask(Session(), op="page-read", link=link)["result"]["items"]
    assert item["title"] == "Ann against Bob"
    assert json.loads(item["text"])["log"] == json.loads(saved)["log"]


def test_a_link_that_unpacks_to_over_20_mb_is_refused():
    link = base64.urlsafe_b64encode(zlib.compress(b" " * (20 * 2**20 + 1))).decode()
    assert problem(op="page-read", link=link) == "is larger than 20 MB"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("<img src=x onerror=f()>", r"\<img src=x onerror=f()\>"),
        ("[a](b) *c* `d`", r"\[a\](b) \*c\* \`d\`"),
        ("=1+1", r"\=1+1"),
        ("1. @all", r"1\. \@all"),
    ],
)
def test_a_name_stays_text_in_markdown(name, written):
    session = holding(Grapple.caught(ann() | {"name": name}).save())
    story = ask(session, op="page-markdown", bout="b")["result"]["text"]
    assert f"- {written} gets a hand on Bob." in story


@pytest.mark.size_limit
def test_a_bout_holds_20_000_entries_and_no_more():
    document = json.loads(long_bout(20_000))
    session = holding(json.dumps(document))
    heal = {"fighter": "f1", "change": "heal", "amount": 1}
    replies = [
        ask(session, op="rule", bout="b", rounds=1, ruling="hit-points", values=heal)
        for _ in range(20_001 - len(document["log"]))
    ]
    assert ["error" in each for each in replies] == [False] * (len(replies) - 1) + [True]
    assert "20,000" in replies[-1]["error"]["problem"]
    document["log"] += document["log"]
    assert "20,000" in problem(op="page-read", text=json.dumps(document))


def test_nesting_may_be_64_deep_and_no_deeper():
    def nested(depth):
        return '{"op": "version", "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    assert json.loads(Session().handle(nested(64)))["error"]["field"] == "x"
    assert "nested more than 64 deep" in Session().handle(nested(65))


def test_a_roll_has_at_most_1_000_dice():
    def describe(damage):
        sheet = {"name": "Ash", "attacks": [{"name": "bite", "damage": damage}]}
        return ask(Session(), op="describe", ruleset="adnd-revised", sheet=sheet)

    assert "result" in describe("1000d6")
    assert "1,000" in describe("1001d6")["error"]["problem"]


def test_a_backup_with_one_damaged_item_opens_none_and_names_it():
    saved = Grapple.caught().save()
    made = ask(Session(), op="page-backup", texts=[saved, "{", saved])["result"]
    assert "1 saved item" in made["note"]
    (text,) = made["files"]
    assert len(ask(Session(), op="page-read", text=text)["result"]["items"]) == 2
    document = json.loads(text)
    document["items"][1]["version"] = 3
    refusal = problem(op="page-read", text=json.dumps(document))
    assert "items[1]" in refusal
    assert "newer" in refusal


def test_the_roster_replaces_in_place_and_holds_nobody_twice():
    session = Session()

    def change(old, *fighters):
        item = ask(session, op="page-roster-change", old=old, fighters=fighters)["result"]
        return json.loads(item["text"])["fighters"]

    assert change(None, ASH, BIRCH, ASH) == [ASH, BIRCH]
    assert change(ASH, ASH | {"level": 2}) == [ASH | {"level": 2}, BIRCH]
    crowd = [{"name": f"Orc {number}"} for number in range(9_999)]
    assert "10,000" in ask(session, op="page-roster-change", fighters=crowd)["error"]["problem"]
    assert change(BIRCH) == [ASH | {"level": 2}]


def test_a_link_can_hold_nothing_but_a_bout():
    setup = b'{"format": "tussle-setup", "version": 1, "ruleset": "disarm"}'
    link = base64.urlsafe_b64encode(zlib.compress(setup)).decode()
    assert "error" in ask(Session(), op="page-read", link=link)
    assert "result" in ask(Session(), op="page-read", text=setup.decode())
