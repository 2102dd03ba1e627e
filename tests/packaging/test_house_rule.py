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
MELEE = """
from py_rules import Melee
melee = Melee("quick-grab", [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}])
melee.attempt("grab", by="Ann", target="Bob")
melee.roll(20)
print(melee.story[-1])
"""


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
    (games / "quick_grab").mkdir()
    (games / "quick_grab" / "ruleset.py").write_text(source, "utf-8")
    registry = games / "registry.py"
    registry.write_text(registry.read_text("utf-8").replace("\n}\n", f"\n{line}}}\n", 1), "utf-8")

    def run(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path)

    (tmp_path / "twin.json").write_text('{"name": "Twin", "athletics": 0, "ascending_ac": 10}')
    odds = json.loads(run("-c", COMMAND, "odds", "quick-grab", "twin.json", "twin.json", "--json"))
    # Athletics +0 reaches AC 10 on 11 faces.
    assert Fraction(odds["chance"]) == Fraction(11, 20)
    assert run("-c", MELEE).strip() == b"Ann catches Bob."

    run("web/tools/assemble.py")
    with file_server(tmp_path / "py_rules" / "cli" / "site") as url:
        referee.open(url).press("Grapple")
        referee.pick_game("D&D 5e, with a quick grab")
        referee.start("Orc", "Orc")
        # Athletics +5 reaches AC 13 on 13 faces.
        expect(referee.option("Grapple")).to_contain_text("65% to grapple")
        referee.choose("Grapple")
        referee.type_dice(8)
        expect(referee.story).to_contain_text("catches Orc 2.")
