"""Follows `docs/house-rules.md` in a copy of the checkout."""

import json
import re
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

from playwright.sync_api import expect

from tests.support.servers import file_server

ROOT = Path(__file__).parents[2]
COMMAND = "import sys; from py_rules.cli.main import main; sys.exit(main())"


def test_the_documented_house_rule_plays_with_no_change_under_web(referee, tmp_path):
    fetched = ("node_modules", ".cache")
    for name in ("py_rules", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns(*fetched))
    for name in fetched:
        (tmp_path / "web" / name).symlink_to(ROOT / "web" / name)
    for name in ("LICENSE", "LICENSE-THIRD-PARTY.md", "module.json"):
        shutil.copy(ROOT / name, tmp_path)

    page = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
    source, line = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    games = tmp_path / "py_rules" / "games"
    (games / "quick_trip").mkdir()
    (games / "quick_trip" / "ruleset.py").write_text(source, "utf-8")
    registry = games / "registry.py"
    registry.write_text(registry.read_text("utf-8").replace("\n}\n", f"\n{line}}}\n", 1), "utf-8")

    def run(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path)

    (tmp_path / "twin.json").write_text('{"name": "Twin"}')
    odds = json.loads(run("-c", COMMAND, "odds", "quick-trip", "twin.json", "twin.json", "--json"))
    # Of 400 pairs of faces 20 tie, and the attacker wins half of the rest.
    assert Fraction(odds["chance"]) == Fraction(190, 400)

    run("web/tools/assemble.py")
    with file_server(tmp_path / "py_rules" / "cli" / "site") as url:
        referee.open(url).press("Trip")
        referee.start("Orc", "Orc")
        expect(referee.option("Trip")).to_contain_text("48% to trip")
        referee.choose("Trip")
        referee.type_dice(11, 10)
        referee.asks("Orc 2 is on the floor.")
