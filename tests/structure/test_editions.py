"""Generic code names no edition: it learns of one from a `Ruleset` or a Foundry `System`."""

import re
from pathlib import Path

import pytest

from py_rules.games.registry import RULESETS
from py_rules.importing.actors.registry import SYSTEMS

ROOT = Path(__file__).parents[2]
MAY_NAME_EDITIONS = (
    "py_rules/games/",
    "py_rules/importing/actors/",
    "py_rules/importing/statblocks/",
    "py_rules/importing/reading/",
    "py_rules/importing/tools/",
    "py_rules/importing/editions.py",
    "web/src/hosts/foundry/systems/",
    "web/src/runtime/generated.ts",
)
# The fighter file has each game's fields, and its estimates say where they come from.
MAY_NAME_GAMES_IN_WORDS = "py_rules/sheets/"

# `disarm` is also an activity in every game.
IDS = "|".join(map(re.escape, {*RULESETS, *SYSTEMS} - {"disarm"}))
GAME_PACKAGES = "|".join(each.parent.name for each in ROOT.glob("py_rules/games/*/__init__.py"))
IN_CODE = re.compile(rf"""["'`](?:{IDS})["'`]|\bgames(?:\.| import )(?:{GAME_PACKAGES})\b""")
IN_WORDS = re.compile(r"(?i)\b(?:ad&d|d&d|adnd|pathfinder|pf1|[135]e)(?![a-z0-9-])")


def editions_named(path, text):
    if path.startswith(MAY_NAME_EDITIONS):
        return []
    in_words = [] if path.startswith(MAY_NAME_GAMES_IN_WORDS) else IN_WORDS.findall(text)
    return IN_CODE.findall(text) + in_words


def test_generic_code_names_no_edition():
    files = [*ROOT.glob("py_rules/**/*.py"), *ROOT.glob("web/src/**/*.ts*")]
    texts = {each.relative_to(ROOT).as_posix(): each.read_text("utf-8") for each in files}
    assert {"py_rules/vtt/launch.py", "web/src/ui/App.tsx"} <= texts.keys()
    found = {path: named for path, text in texts.items() if (named := editions_named(path, text))}
    assert found == {}


@pytest.mark.parametrize(
    "line",
    [
        'if ruleset.id == "d20-srd":',
        'systemId() === "ose"',
        "from py_rules.games.d20.form import FIGHTERS",
        "from py_rules.games import dnd35",
        "PF1_CONDITIONS = []",
        "# Only in 5e.",
    ],
)
def test_the_search_finds_an_edition(line):
    assert editions_named("py_rules/vtt/launch.py", line)
