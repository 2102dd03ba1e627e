"""The bestiary's own 3.5 and Pathfinder sheets, against the published monsters."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

import py_rules
from py_rules.games.registry import RULESETS
from py_rules.sheets.sheet import check_sheet
from tests.accuracy.scoring import judge
from tests.accuracy.sets import monsters
from tests.actors.examples import needs_samples

FILES = {"srd35": "dnd35", "pf1": "pathfinder1"}
RULES = {"srd35": "d20-srd", "pf1": "pathfinder-1e"}
# The set prints these words in a name, and people leave them out.
FILING_WORDS = {"st", "level", "warrior", "cat", "dinosaur", "demon", "azata", "chromatic"}
books = pytest.mark.parametrize("book", FILES)


@cache
def own(book):
    path = Path(py_rules.__file__).parent / "bestiary" / "own" / f"{FILES[book]}.json"
    return json.loads(path.read_text("utf-8"))


def words(name):
    return set(re.findall(r"[a-z]+", name.lower().replace("hellhound", "hell hound")))


@cache
def pairs(book):
    """Pair each sheet with the monster whose name has its words, and the fewest others."""
    named = [(words(each.name), each) for each in monsters(book)]

    def published(sheet):
        wanted = words(sheet["name"])
        found = (
            ((len(name - wanted - FILING_WORDS), len(name)), each)
            for name, each in named
            if wanted <= name
        )
        return min(found, key=lambda pair: pair[0])[1]

    return [(sheet, published(sheet)) for sheet in own(book)]


def speaks_of_holds(monster):
    return bool(monster.truth["attacks"] or {"trip", "swallow", "engulf"} & set(monster.also))


@books
def test_each_sheet_is_a_fighter_of_its_game_with_no_prose(book):
    names = [sheet["name"] for sheet in own(book)]
    assert names == sorted(set(names))
    for sheet in own(book):
        assert check_sheet(sheet) == sheet
        RULESETS[RULES[book]].fighter(sheet, "f1", "a", {})
        assert all(len(each.split()) <= 5 for each in sheet.get("unplayed", ()))


@needs_samples
@books
def test_each_sheet_has_the_true_figures_and_drops_no_ability(book):
    for sheet, monster in pairs(book):
        fighters = [{"sheet": sheet | {"name": monster.name}, "notes": []}] * monster.count
        verdict = judge(monster, lambda _, read=fighters: {"fighters": read})
        assert (sheet["name"], verdict.mistakes, verdict.dropped) == (sheet["name"], [], [])


@needs_samples
@books
def test_every_die_and_dc_on_a_sheet_is_printed_in_its_block(book):
    for sheet, monster in pairs(book):
        text, written = monster.text.replace("\N{EN DASH}", "-"), json.dumps(sheet)
        dice = re.findall(r"\d+d\d+(?:[+-]\d+)?", written)
        dcs = [f"DC {each}" for each in re.findall(r'_dc": (\d+)', written)]
        assert (sheet["name"], [each for each in dice + dcs if each not in text]) == (
            sheet["name"],
            [],
        )


@needs_samples
@books
def test_every_core_monster_that_holds_is_there_with_fifty_other_foes(book):
    every = monsters(book)
    # The Pathfinder set lists the first Bestiary first, and that ends with the yeti.
    core = every[: [each.name for each in every].index("Yeti") + 1] if book == "pf1" else every
    included = {monster.name for _, monster in pairs(book)}
    assert {each.name for each in core if speaks_of_holds(each)} - included == set()
    assert sum(not speaks_of_holds(monster) for _, monster in pairs(book)) >= 50
