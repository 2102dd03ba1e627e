from random import Random

import pytest

from py_rules import Bout
from py_rules.games.adnd.fighter import adnd_fighter
from py_rules.games.registry import RULESETS
from py_rules.importing.search import list_roster, search_fighters
from py_rules.sheets import attack_fields, sheet
from py_rules.sheets.library import LIBRARY
from py_rules.sheets.ready_made import ready_made
from tests.support.random_play import random_values

SHEETS = [entry.sheet for entry in LIBRARY]


def answer(bout, chance):
    question = bout.view()["questions"][0]
    if question["kind"] == "dice":
        bout.roll(rng=chance)
    else:
        option = next(each for each in question["options"] if not each["refusal"])
        details = random_values(chance, question["fields"])
        bout.choose(option["id"], target=option["target"], **details)


def names(query, roster=()):
    return [each["name"] for each in search_fighters(query, list_roster(roster))["fighters"]]


@pytest.mark.parametrize("name", [each["name"] for each in SHEETS])
@pytest.mark.slow
def test_each_ready_made_fighter_plays_in_every_ruleset(name):
    fighter = ready_made(name.lower())
    assert fighter["name"] == name
    for ruleset in RULESETS:
        chance, bout = Random(name), Bout(ruleset, fighter, ready_made("fighter"))
        for _ in range(8):
            if bout.question:
                answer(bout, chance)
        assert name in " ".join(bout.story)


def test_there_are_forty_or_more_with_different_names():
    assert len({each["name"] for each in SHEETS}) == len(SHEETS) >= 40


@pytest.mark.parametrize(
    "field",
    [
        *(sheet.BUILT_TO_GRAPPLE, sheet.TOO_LARGE, sheet.NIMBLENESS, sheet.FREE_ACTION, sheet.HUGS),
        *(sheet.TOUCH_DAMAGE, sheet.TOUCH_EFFECT, sheet.ESCAPE_ARTIST, sheet.PICK_POCKETS),
        *(sheet.PROTECTION, sheet.ARMOR_PLUS, sheet.HELMET, sheet.GORGET, sheet.SHIELD),
        *(sheet.SECURED, sheet.KNUCKLES, sheet.OFF_HAND, sheet.SHEATHED, sheet.PACKED),
        *(sheet.FEATS, sheet.GRABS_UP_TO, sheet.CASTS_SPELLS, sheet.RAKE, sheet.UNGRAPPLEABLE),
        *(attack_fields.ESCAPE_DC, attack_fields.SAVE_DC, attack_fields.RESTRAINS),
    ],
    ids=lambda field: field.name,
)
def test_each_special_rule_has_a_fighter_to_try_it_with(field):
    attacks = [attack for each in SHEETS for attack in each.get("attacks", ())]
    assert any(each.get(field.name) for each in (*SHEETS, *attacks))


@pytest.mark.parametrize("field", [sheet.SHAPE, sheet.SIZE], ids=lambda field: field.name)
def test_each_shape_and_each_size_from_tiny_to_gargantuan_has_a_fighter(field):
    bodies = [adnd_fighter(each, "f1", "a", ()).body for each in SHEETS]
    wanted = {value for value, _ in field.choices} - {"fine", "diminutive", "colossal"}
    assert {getattr(body, field.name) for body in bodies} >= wanted


def test_every_word_must_start_a_word():
    assert names("GIANT oct") == ["Giant octopus", "Giant reef octopus"]
    assert names("raken") == []
    assert names("undead") == ["Wraith", "Ghoul"]


def test_names_come_first_and_the_users_own_before_ours():
    roster = [{"name": "Ann", "race": "ogre"}, {"name": "Ögre chief", "level": 2, "class": "thief"}]
    found = search_fighters("ogre", list_roster(roster))["fighters"]
    listed = [(each["name"], each["index"]) for each in found]
    assert listed == [("Ögre chief", 1), ("Ogre", None), ("Ann", 0)]
    assert found[0]["summary"] == "level 2 thief"


def test_the_total_counts_those_left_off():
    found = search_fighters("zed", list_roster([{"name": "Zed"}] * 5), most=2)
    assert (found["total"], len(found["fighters"])) == (5, 2)


def test_changing_a_result_leaves_the_ready_made_alone():
    search_fighters("kraken")["fighters"][0]["sheet"]["attacks"].clear()
    assert ready_made("Kraken")["attacks"]
