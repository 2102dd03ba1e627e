"""What the build has put in the bestiary."""

import json
from pathlib import Path

import pytest

from py_rules.bestiary import monsters
from py_rules.games.registry import RULESETS
from py_rules.importing import read_fighters, write_roster
from py_rules.sheets.sheet import check_sheet
from tests.accuracy.scoring import judge
from tests.accuracy.sets import monsters as sample_monsters
from tests.actors.examples import needs_samples

NOTICES = (Path(__file__).parents[2] / "LICENSE-THIRD-PARTY.md").read_text("utf-8")
# Each source, and some words of the notice that its licence asks for.
SOURCES = {
    "SRD 5.1": "System Reference Document 5.1",
    "SRD 5.2": "System Reference Document 5.2",
    "3.5 SRD": "System Reference Document Copyright 2000-2003",
    "OSE SRD": "osrlib System Reference Document data compilation",
    "Basic Fantasy Field Guide 1": "Basic Fantasy Field Guide",
    "Basic Fantasy Field Guide 2": "Basic Fantasy Field Guide",
    "Pathfinder RPG Bestiary": "Pathfinder Roleplaying Game Bestiary.",
    "Pathfinder RPG Bestiary 2": "Pathfinder Roleplaying Game Bestiary 2.",
}


def sheets(ruleset, **options):
    return [each.sheet for each in monsters(ruleset, options)]


def texts(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for each in value for text in texts(each)]
    return [value] if isinstance(value, str) else []


def test_every_monster_has_a_source_whose_notice_is_shipped():
    for source in {each["source"] for each in sheets("any-game")}:
        assert SOURCES[source] in NOTICES


def test_no_sheet_holds_a_sentence():
    wordy = [
        text
        for each in sheets("any-game")
        for text in texts(each)
        if len(text.partition("(")[0].split()) > 6 or text.endswith(".")
    ]
    assert wordy == []


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_monster_is_a_fighter_file_that_its_rulesets_can_read(ruleset):
    rules = RULESETS[ruleset]
    for options in ({"edition": "2014"}, {}) if ruleset == "dnd-5e" else ({},):
        for sheet in sheets(ruleset, **options):
            assert check_sheet(sheet) == sheet
            assert rules.fighter(sheet, "f1", "a", options).name == sheet["name"]


@pytest.mark.parametrize("write", [json.dumps, write_roster])
def test_monsters_that_are_written_out_read_back_whole(write):
    # One monster for each field that any of them has.
    chosen = list({key: each for each in sheets("any-game") for key in each}.values())
    assert [each["sheet"] for each in read_fighters(write(chosen))["fighters"]] == chosen


@needs_samples
@pytest.mark.parametrize(
    ("sample", "ruleset", "options"),
    [("5e2014", "dnd-5e", {"edition": "2014"}), ("5e2024", "dnd-5e", {}), ("ose", "disarm", {})],
)
def test_each_monster_of_a_sample_set_is_here_and_agrees_with_its_truth(sample, ruleset, options):
    here = [each for each in sheets(ruleset, **options) if "Field Guide" not in each["source"]]
    wrong = {}
    for monster in sample_monsters(sample):
        # Where the book gives a range of sizes or forms, the package has a monster for each.
        name = monster.name.removesuffix(" (Monster)").replace("\u2019", "'")
        forms = [each for each in here if each["name"] == name]
        forms = forms or [
            each for each in here if each["name"].startswith((f"{name} (", f"{name},"))
        ]
        read = [{"sheet": each | {"name": monster.name}, "notes": []} for each in forms]
        verdicts = (judge(monster, lambda _, one=one: {"fighters": [one]}) for one in read)
        fields = [{each.field for each in verdict.mistakes} for verdict in verdicts]
        if in_every_form := set.intersection(*fields or [{"missing"}]):
            wrong[name] = in_every_form
    assert wrong == {}
