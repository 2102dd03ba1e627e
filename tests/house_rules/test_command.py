"""`tussle new-rule` and `--rules`."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest

from py_rules.cli.main import main
from py_rules.games.registry import RULESETS
from py_rules.house_rules import guard
from tests.house_rules.support import EXAMPLES, HEAD, wheel, with_maneuver


@pytest.fixture
def tussle(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    sheet = {"name": "Twin", "athletics": 3, "acrobatics": 0, "dexterity_save": 2}
    (tmp_path / "a.json").write_text(json.dumps(sheet))
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_the_example_works_as_a_file_and_as_a_wheel(tussle, tmp_path):
    assert tussle("new-rule mine.py")[0] == 0
    assert "exists already" in tussle("new-rule mine.py")[2]
    (tmp_path / "w.whl").write_bytes(wheel({"ours.py": (tmp_path / "mine.py").read_text()}))
    for file in ("mine.py", "w.whl"):
        assert "\nmy-rules: " in tussle(f"rulesets --rules {file}")[1]
        out = tussle(f"odds my-rules a.json a.json --rules {file} --maneuver sand --json")[1]
        # A save at +2 misses 12 on 9 faces.
        assert Fraction(json.loads(out)["chance"]) == Fraction(9, 20)
    assert "my-rules" not in RULESETS


def test_a_maneuver_that_needs_a_hold_is_tried_in_one(tussle, tmp_path):
    (tmp_path / "e.py").write_text(EXAMPLES["escape.py"])
    out = tussle("odds quick-escapes a.json a.json --rules e.py --maneuver escape --json")[1]
    # +3 reaches 13 on 11 faces.
    assert json.loads(out)["chance"] == "11/20"
    assert json.loads(out)["means"].startswith("Twin 2 holds Twin.")


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (HEAD + "x = (", "mine.py, line 3: SyntaxError"),
        (HEAD + "raise ValueError('one\\ntwo')", "mine.py, line 3: ValueError: one two"),
        (with_maneuver("while True: pass"), "mine.py, line 5: it seems to loop for ever"),
        pytest.param(
            HEAD + "import time\ntime.sleep(999)", "line 4: it seems to", marks=pytest.mark.slow
        ),
        (None, "mine.py: cannot be read"),
    ],
)
def test_a_fault_is_one_line(tussle, tmp_path, monkeypatch, source, says):
    if source:
        (tmp_path / "mine.py").write_text(source)
    if "sleep" in (source or ""):
        monkeypatch.setattr(guard, "_MOST_SECONDS", 0.3)
    status, out, err = tussle("odds mine a.json a.json --rules mine.py")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert says in err


@pytest.mark.slow
def test_an_endless_call_ends_the_command_and_names_its_line(tmp_path):
    (tmp_path / "mine.py").write_text(HEAD + "import itertools\nsum(itertools.count())")
    script = (
        "from py_rules.cli import house_rules, main; house_rules._STUCK_SECONDS = 0.5; main.main()"
    )
    command = [sys.executable, "-c", script, "rulesets", "--rules", tmp_path / "mine.py"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode == 1
    assert '"<mine.py>", line 4' in done.stderr
