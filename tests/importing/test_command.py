import json
import subprocess
import sys

import pytest

from py_rules.cli.main import main
from py_rules.saves.roster import roster_item
from py_rules.sheets.library import LIBRARY
from tests.actors.examples import assert_playable
from tests.importing.support import BLOCKS


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags):
        path = tmp_path / "given.txt"
        if text is not None:
            path.write_text(text, "utf-8")
        return main(["import", str(path), *flags]), *capsys.readouterr()

    return run


def test_json_is_a_list_of_fighter_files_and_doubts_go_to_standard_error(run):
    status, out, err = run(BLOCKS["third"] + "\n" + BLOCKS["osric"], "--json")
    assert status == 0
    assert [each["name"] for each in json.loads(out)] == ["Mire Strangler", "Barrow hound"]
    for sheet in json.loads(out):
        assert_playable(sheet)
    assert "Mire Strangler: The printed grapple bonus" in err


def test_the_preview_has_each_part(run):
    status, out, _ = run(BLOCKS["labyrinth"])
    assert status == 0
    for words in ("Cellar Crab", "Hit Dice: 3+1", "  Estimated ", "  Missing "):
        assert words in out


def test_the_pages_own_export_is_read_whole(run):
    roster = [entry.sheet for entry in LIBRARY] + [{"name": "Bo", "weight_lb": 1.125}]
    status, out, _ = run(roster_item(roster).text, "--json")
    assert (status, json.loads(out)) == (0, roster)


def test_a_reader_that_stops_early_causes_no_traceback():
    code = "from py_rules.cli.main import main; main(['import', '-'])"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        process.stdout.close()
        _, err = process.communicate(b"Name,Level\n" + b"Bo,1\n" * 100)
    assert err == b""


def exported(version, *fighters):
    return json.dumps({"format": "tussle-roster", "version": version, "fighters": fighters})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot be read"),
        ("Hello.", "holds no fighter"),
        ("Name,HP\nBo,lots", "line 2"),
        (exported(2, {"name": "Bo"}), "saved by a newer Tussle"),
        (exported(1, {"name": "Bo", "level": -1}), "fighters[0].level"),
        (exported(1, {"name": "Bo"})[:-4], "is cut off"),
        (exported(1), "holds no fighters"),
        ('{"format": "tussle-backup", "version": 1, "items": [{"name": "Bo"}]}', "saved backup"),
    ],
)
def test_bad_input_is_one_line_that_names_the_file_and_the_cause(run, text, cause):
    status, out, err = run(text, "--json")
    [line] = err.splitlines()
    assert (status, out) == (1, "")
    assert "given.txt" in line
    assert cause in line
