"""A house rule is code: it runs only when agreed to, and its faults lose nothing."""

import re
import sys
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest

from py_rules.protocol import Session
from tests.house_rules.standard_modules import USES
from tests.house_rules.support import (
    EXAMPLES,
    HEAD,
    PAGE,
    PAIR,
    choose,
    load,
    sent,
    session_with,
    wheel,
    with_maneuver,
)
from tests.saves.support import ask

IMPORT = "from py_rules.authoring import Ruleset\n"
WHEEL = "ours-1.0-py3-none-any.whl"


def test_nothing_runs_until_the_referee_loads_the_very_file_that_was_inspected(tmp_path):
    mark, session = tmp_path / "ran", Session()
    file = sent("mine.py", f"{HEAD}open({str(mark)!r}, 'w').close()\nif 0: import absent_module")
    seen = ask(session, op="rules-inspect", **file)["result"]
    assert (seen["missing"], seen["sources"][0]["path"]) == (["absent_module"], "mine.py")
    for refused in ({"hash": "0" * 64}, *({"hash": seen["hash"], "seat": s} for s in ([], None))):
        assert "error" in ask(session, op="rules-load", **file, **refused)
    assert not mark.exists()
    loaded = ask(session, op="rules-load", hash=seen["hash"], **file)["result"]
    assert (mark.exists(), loaded["rulesets"][0]["id"]) == (True, "mine")
    assert "error" in ask(session, op="rules-unload", hash=seen["hash"], seat=[])
    ask(session, op="rules-unload", hash=seen["hash"])
    assert ask(session, op="rules-list")["result"] == []


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (HEAD + "def (:", "line 3: SyntaxError"),
        (HEAD + "return", "line 3: SyntaxError: 'return' outside function"),
        (HEAD + "1 / 0", "line 3: ZeroDivisionError: division by zero"),
        (HEAD + "raise SystemExit(0)", "line 3: SystemExit"),
        (HEAD + "import absent_module", "line 3: it needs the module “absent_module”"),
        (HEAD + "while True: pass", "line 3: it seems to loop for ever"),
        (HEAD + "def f(): f()\nf()", "RecursionError"),
        (HEAD + "rules.effect('x', 'X', modifiers={'luck': 1})", "line 3: a kind of roll must be"),
        (HEAD + "@rules.maneuver('x', 'X')\ndef x(fight): pass", "takes (fight, actor, target)"),
        (IMPORT + "Ruleset('dnd-5e', 'Mine')", "line 2: the id “dnd-5e” is taken"),
        (IMPORT + "Ruleset('x', 'X', base='arm-wrestling')", "cannot be extended"),
        (IMPORT + "Ruleset('x', 'X', base='chess')", "base must be adnd-revised"),
        (IMPORT + "Ruleset('x', 'X')", "needs a maneuver"),
        (IMPORT, "defines no ruleset"),
        (b"\xff\xfe\x00", "SyntaxError"),
    ],
)
def test_a_file_that_fails_to_load_is_named_and_leaves_its_old_version(source, says):
    session = session_with("mine.py", HEAD)
    error = load(session, "mine.py", source)["error"]
    assert error["problem"].startswith("mine.py")
    assert says in error["problem"]
    assert "result" in ask(session, op="start", bout="b", ruleset="mine", fighters=PAIR)


@pytest.mark.parametrize(
    ("lines", "says", "is_off"),
    [
        (["return {}['x']"], "line 5: KeyError", False),
        (["fight.hurt(foe, 'd')"], "line 5: dice must be", False),
        (["fight.give(foe, 'sleepy')"], "line 5: a condition must be", False),
        (["fight.hurt('Bob', '1')"], "line 5: the actor or the target is needed", False),
        (["foe.number('hit_points')"], "line 5: a rule cannot read hit points", False),
        (["fight.win(actor)"], "line 5: the base says how its fights end", False),
        (["pass"], "line 3: “poke” must return True", False),
        (["while True: fight.tell('Again.')"], "line 5: it seems to loop", True),
        (["while True:", "    try: [0 for _ in iter(int, 1)]", "    except: pass"], "line 5", True),
    ],
)
def test_a_fault_in_play_gives_its_line_and_loses_no_bout(lines, says, is_off):
    session = session_with("mine.py", source := with_maneuver(*lines))
    view = ask(session, op="start", bout="b", ruleset="mine", fighters=PAIR)
    error = choose(session, "poke")["error"]
    assert f"mine.py, {says}" in error["problem"]
    assert error["fault"]["is_off"] == is_off == (ask(session, op="rules-list")["result"] == [])
    assert ask(session, op="view", bout="b") == view
    saved = ask(session, op="save", bout="b")["result"]["saved"]
    load(session, "mine.py", source)
    assert ask(session, op="restore", bout="b", saved=saved) == view


def test_a_wheel_may_have_modules_and_data_and_names_its_faults():
    package = {
        "ours/__init__.py": "",
        "ours/escape.py": EXAMPLES["escape.py"],
        "ours/odd.txt": "7",
    }
    assert ask(session_with(WHEEL, wheel(package)), op="rules-list")["result"][0]["file"] == WHEEL
    reading = "from importlib.resources import files\n"
    reading += "raise ValueError((files('ours') / 'odd.txt').read_text())"
    error = load(Session(), WHEEL, wheel(package | {"ours/escape.py": reading}))["error"]
    assert error["problem"] == f"{WHEEL}/ours/escape.py, line 2: ValueError: 7"


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("rule.txt", HEAD, "must be a .py file or a wheel"),
        ("rule.py", "#" * 2_100_000, "larger than 2 MB"),
        (WHEEL, "text", "is not a wheel"),
        (WHEEL, wheel({"../out.py": ""}), "reaches outside"),
        (WHEEL, wheel({"ours.so": ""}), "pure Python"),
        (WHEEL, wheel({"py_rules/api.py": ""}), "would replace the module “py_rules”"),
        (WHEEL, wheel({"pytest.py": ""}), "would replace the module “pytest”"),
        (WHEEL, wheel({}), "defines no ruleset"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused(name, content, says):
    assert says in load(Session(), name, content)["error"]["problem"]


def test_the_copy_that_a_host_installed_is_the_one_that_runs(tmp_path, monkeypatch):

    source = HEAD + "raise ValueError(__file__)"
    seen = ask(Session(), op="rules-inspect", **sent("random.py", source))["result"]
    with ZipFile(BytesIO(b64decode(seen["wheel"]["base64"]))) as archive:
        archive.extractall(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert tmp_path.name in load(Session(), "random.py", source)["error"]["problem"]
    assert f"tussle_rule_{seen['hash'][:16]}" not in sys.modules


def test_two_files_cannot_share_an_id():
    error = load(session_with("one.py", HEAD), "two.py", HEAD + "pass")["error"]
    assert "already taken by one.py" in error["problem"]


def test_the_referee_is_shown_all_that_would_run():
    hidden = "# coding: utf-7\n# Harmless +AAo-print(1)"
    seen = ask(Session(), op="rules-inspect", **sent("a.py", hidden))["result"]
    assert seen["sources"][0]["text"].splitlines()[-1] == "print(1)"
    compiled = sent(WHEEL, wheel({"ours.py": "", "more.pyc": ""}))
    assert "more.pyc" in ask(Session(), op="rules-inspect", **compiled)["error"]["problem"]


def test_the_modules_that_are_promised_are_those_that_a_browser_tries():
    promised = re.findall(
        r"`(\S+)`", "".join(re.findall("^> .*", PAGE.read_text("utf-8"), re.MULTILINE))
    )
    assert set(promised) == set(USES)
