"""The build puts LICENSE-THIRD-PARTY.md into the package, the site and the module."""

import re
from pathlib import Path

import pytest

from py_rules.games.registry import RULESETS

PAGE = (Path(__file__).parents[2] / "LICENSE-THIRD-PARTY.md").read_text("utf-8")
NOTICES = " ".join(PAGE.split())


@pytest.mark.parametrize("name", ["d20-srd", "pathfinder-1e", "d20-streamlined"])
def test_open_game_content_is_identified_and_credited(name):
    assert "Open Game License 1.0a" in RULESETS[name].credit.notice
    assert f"`{name}`" in NOTICES.partition("### Open Game Content")[2]


def test_the_open_game_license_is_whole():
    licence = PAGE.partition("OPEN GAME LICENSE Version 1.0a")[2].partition("```")[0]
    assert re.findall(r"^(\d+)\.", licence, re.MULTILINE) == [str(n) for n in range(1, 16)]
    for work in ("System Reference Document Copyright 2000-2003", "Game Core Rulebook"):
        assert work in " ".join(licence.split())


def test_both_5e_attributions_are_carried():
    notice = RULESETS["dnd-5e"].credit.notice
    assert notice in NOTICES
    assert notice.count("creativecommons.org/licenses/by/4.0/legalcode") == 2
