import socket

import pytest

from py_rules.cli.main import main


def run(capsys, *arguments):
    try:
        status = main(arguments)
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def test_rulesets_lists_each_with_its_options(capsys):
    status, out, _ = run(capsys, "rulesets")
    assert status == 0
    assert "dice=DICE" in out
    for expected in ("adnd-revised", "Celebrim", "contest=opposed", "contest=independent"):
        assert expected in out


def test_build_can_be_run_again_and_keeps_other_files(capsys, tmp_path):
    assert run(capsys, "build", str(tmp_path / "new"))[0] == 0
    (tmp_path / "new/site/CNAME").write_text("mine")
    assert run(capsys, "build", str(tmp_path / "new"))[0] == 0
    assert (tmp_path / "new/site/CNAME").read_text() == "mine"
    assert "<tussle-table>" in (tmp_path / "new/site/index.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([], "command"),
        (["wrestle"], "wrestle"),
        (["build"], "DIR"),
        (["build", "{tmp}/site/index.html"], "cannot write"),
        (["build", "{tmp}"], "not Tussle's"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--port", "{busy}"], "cannot listen"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(capsys, tmp_path, arguments, says):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        filled = [each.format(tmp=tmp_path, busy=busy.getsockname()[1]) for each in arguments]
        status, out, err = run(capsys, *filled)
    assert (status != 0, out, err.count("\n"), says in err) == (True, "", 1, True)
    assert (tmp_path / "site/index.html").read_text() == "mine"
