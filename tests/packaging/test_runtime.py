"""The tests of the rules, again, in the runtime that browsers get."""

import re
import subprocess
from pathlib import Path

import pytest

from py_rules.cli.build import built_site

TESTS = Path(__file__).parents[1]
# These need the command line, the checkout, a subprocess or Hypothesis. None is in a browser.
NOT_THERE = re.compile(r"py_rules\.cli|LICENSE|subprocess|hypothesis")
_WITHOUT_SLOW = ("-o", "markers=slow\nsize_limit", "-m", "not slow")


@pytest.mark.parametrize("folders", [("rulesets",), ("core", "importing", "saves", "vtt")])
def test_the_rules_pass_in_the_shipped_runtime_and_need_nothing_left_out_of_it(folders):
    files = [
        path.relative_to(TESTS.parent).as_posix()
        for folder in folders
        for path in sorted((TESTS / folder).rglob("test_*.py"))
        if not NOT_THERE.search(path.read_text("utf-8"))
    ]
    packages = Path(pytest.__file__).parents[1]
    options = ("-q", "--noconftest", "--assert=plain", "--capture=sys", "-p", "no:cacheprovider")
    command = ("node", "tools/pytest.js", built_site() / "runtime", TESTS, packages)
    ran = subprocess.run(
        [*command, *options, "-p", "no:faulthandler", *_WITHOUT_SLOW, *files],
        cwd=TESTS.parent / "web",
        capture_output=True,
        text=True,
        check=False,
    )
    assert ran.returncode == 0, ran.stdout[-4000:] + ran.stderr[-4000:]
    assert "/site-packages/py_rules/" in ran.stdout
    assert "Left out but wanted: []" in ran.stdout
