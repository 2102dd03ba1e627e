"""Published stat blocks and actors, which are kept beside the checkout and not in it."""

import csv
import re

import pytest

from py_rules import TussleError
from py_rules.importing.actors.registry import SYSTEMS
from tests.actors.examples import SAMPLES, assert_playable, needs_samples
from tests.importing.support import fighters, sheets

pytestmark = needs_samples


def files(pattern):
    return pytest.mark.parametrize("path", sorted(SAMPLES.glob(pattern)), ids=lambda p: p.stem)


@files("statblocks/*/*.txt")
def test_a_stat_block_gives_its_armor_class_hit_dice_and_a_way_to_attack(path):
    text = path.read_text("utf-8")
    read = sheets(path.read_bytes())
    printed = int(re.search(r"(?:Armou?r Class|AC):?\s(-?\d+)", text)[1])
    assert len(read) == 1 + ("two-columns" in path.stem)
    assert read[0].get("armor_class", read[0].get("ascending_ac")) == printed
    for sheet in read:
        assert sheet["name"] in text
        assert "hit_dice" in sheet
        assert {"weapon", "attacks", "touch_effect"} & sheet.keys()
        assert_playable(sheet)


@files("statblocks/*/*.txt")
def test_a_stat_block_has_a_hold_and_a_weight_just_when_it_prints_one(path):
    text = path.read_text("utf-8").lower()
    sheet = sheets(path.read_bytes())[0]
    prints_hold = re.search(r"improved grab|constrict|bear hug|attach|escape dc", text)
    assert any("hold" in each for each in sheet.get("attacks", ())) == bool(prints_hold)
    assert ("weight_lb" in sheet) == ("pound" in text)


@files("actors/*/*.json")
def test_an_actor_is_read_if_its_system_is_known_and_otherwise_refused(path):
    if path.parent.name not in SYSTEMS:
        with pytest.raises(TussleError, match="Foundry actor of"):
            fighters(path.read_bytes())
        return
    [fighter] = fighters(path.read_bytes())
    assert fighter["source"] == f"Foundry actor ({path.parent.name})"
    assert {"weapon", "attacks"} & fighter["sheet"].keys()
    assert_playable(fighter["sheet"])


def test_the_monster_table_keeps_every_printed_grapple_bonus():
    text = (SAMPLES / "srd35_monsters.csv").read_text("utf-8")
    printed = [row["printed_grapple"] for row in csv.DictReader(text.splitlines())]
    assert [str(each.get("grapple_bonus", "")) for each in sheets(text)] == printed
