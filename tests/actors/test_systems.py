import json

import pytest

from py_rules.games.registry import RULESETS
from py_rules.importing.actors import Wielded, find_system, read_actor
from py_rules.play.setup import read_options
from tests.actors.examples import (
    EXAMPLES,
    SAMPLES,
    actor,
    ars_ranger,
    assert_playable,
    basic_fantasy_brute,
    d35e_lurker,
    item,
    needs_samples,
    ose_eel,
    ose_knight,
)


def read(system, data):
    reading = read_actor(data, find_system(system))
    assert_playable(reading.sheet)
    return reading


@pytest.mark.parametrize("system", ["ose", "ose-dev"])
def test_an_exported_ose_character_has_its_armor_class_worked_out(system):
    reading = read(system, ose_knight())
    assert reading.sheet == {
        "name": "Ysolde",
        "class": "fighter",
        "level": 3,
        "strength": "16",
        "dexterity": 13,
        "hit_points": 11,
        "max_hit_points": 19,
        "thac0": 19,
        "move": 6,
        "armor_class": 5 - 1 - 1 - 1,
        "armor": "chain",
        "shield": True,
        "weapon": "Sword +1 1d8",
        "sheathed": ["Dagger 1d4"],
        "save_wands": 13,
        "save_paralysis": 14,
    }
    assert reading.weapons == (
        Wielded("id-Sword +1", "Sword +1", "Sword +1 1d8"),
        Wielded("id-Dagger", "Dagger", "Dagger 1d4"),
        Wielded("id-Long bow", "Long bow", "Long bow 1d6"),
    )
    assert reading.notes == ()


def test_a_live_armor_class_wins():
    assert read("ose", ose_knight({"ac.naked": 8, "ac.value": -1})).sheet["armor_class"] == -1
    assert read("ars", ars_ranger({"armorClass.normal": 1})).sheet["armor_class"] == 1


def test_an_ose_monster_constricts_with_the_attack_that_its_ability_names():
    reading = read("ose", ose_eel())
    assert reading.sheet["attacks"] == [
        {"name": "tail", "damage": "1d3"},
        {"name": "bite", "damage": "1d6", "hold": "constricts", "squeeze": "1d10", "count": 2},
    ]
    assert (reading.sheet["height_in"], reading.sheet["weight_lb"]) == (144, 90)
    assert (reading.sheet["hit_dice"], reading.sheet["armor_class"]) == ("3+1", 7)
    assert reading.weapons == ()


def test_a_basic_fantasy_monster_attacks_by_its_hit_dice_and_not_the_stored_bonus():
    assert read("basicfantasyrpg", basic_fantasy_brute()).sheet == {
        "name": "Fen brute",
        "hit_dice": "4+2",
        "thac0": 16,
        "ascending_ac": 15,
        "move": 12,
        "save_wands": 12,
        "weapon": "Club 1d8",
        "hugs": True,
        "attacks": [
            {"name": "claws", "damage": "1d4", "hold": "grabs", "count": 2, "starts": "two-hits"}
            | {"harms": [{"when": "hit", "damage": "2d6"}]}
        ],
    }


def test_an_ars_character():
    assert read("ars", ars_ranger()).sheet == {
        "name": "Corwen",
        "class": "ranger",
        "level": 5,
        "race": "Half-elf",
        "size": "medium",
        "hit_points": 30,
        "max_hit_points": 34,
        "strength": "18/00",
        "dexterity": 15,
        "height_in": 73,
        "weight_lb": 198,
        "thac0": 16,
        "move": 12,
        "armor": "studded",
        "armor_plus": 1,
        "protection": 2,
        "weapon": "Sword, long +2 1d8",
        "save_wands": 13,
        "save_paralysis": 11,
    }


def test_an_ars_monsters_untouched_scores_are_left_to_be_estimated():
    values = {"hitdice": "4+1", "attributes.ac.value": 5, "movement": "90 ft"}
    scores = {"abilities.str.value": 10, "abilities.dex.value": 10}
    reading = read("ars", actor("Ogre", "npc", values | scores))
    assert reading.sheet == {"name": "Ogre", "hit_dice": "4+1", "armor_class": 5, "move": 9}


def test_a_d35e_monster_is_read_from_raw_scores():
    reading = read("D35E", d35e_lurker())
    assert reading.sheet == {
        "name": "Well lurker",
        "hit_dice": "6",
        "hit_points": 40,
        "max_hit_points": 45,
        "strength": "21",
        "dexterity": 14,
        "size": "large",
        "base_attack": 4,
        "speed_ft": 20,
        "ascending_ac": 16,
        "touch_ac": 11,
        "weapon": "Trident +1 2d6",
        "feats": ["Improved Grapple", "Improved Grab"],
        "attacks": [
            {"name": "tentacle", "damage": "1d8+5", "hold": "constricts", "squeeze": "2d6+5"},
            {"name": "bite", "damage": "1d6+2"},
        ],
    }
    assert reading.notes == ()


def test_a_d35e_grapple_total_that_disagrees_is_noted():
    (note,) = read("D35E", d35e_lurker({"attributes.cmb.total": 9})).notes
    assert "+9" in note
    assert "+17" in note


def test_a_grappled_d35e_actors_lowered_totals_are_not_trusted():
    lowered = {"abilities.dex.total": 10, "attributes.cmb.total": 15}
    lowered |= {"attributes.ac.normal.total": 14, "attributes.ac.touch.total": 9}
    reading = read("D35E", d35e_lurker(lowered | {"attributes.conditions.grappled": True}))
    assert (reading.sheet["dexterity"], reading.sheet["ascending_ac"]) == (14, 16)
    assert "touch_ac" not in reading.sheet
    assert not any("+15" in note for note in reading.notes)


@pytest.mark.parametrize(
    ("written", "taken"),
    [("Acrobat", "thief"), ("Magic-User/Fighter", "fighter"), ("Bee-keeper", "fighter")],
)
def test_a_strange_class_is_taken_as_the_nearest_with_a_note(written, taken):
    reading = read("ose", ose_knight({"details.class": written}))
    assert reading.sheet["class"] == taken
    assert reading.notes == (f"The class “{written}” is taken as {taken}.",)


def test_of_several_classes_the_best_attacker_is_kept():
    classes = [
        item(name, "class", {"advancement": [{}] * level})
        for name, level in (("Magic User", 4), ("Fighter", 3))
    ]
    sheet = read("ars", actor("Elu", "character", {}, *classes)).sheet
    assert (sheet["class"], sheet["level"]) == ("fighter", 3)


def test_an_unusable_value_is_left_out_with_a_note():
    reading = read("ose", ose_eel({"hp.value": -2, "hp.hd": "lots", "ac.value": 400}))
    assert not {"hit_points", "hit_dice", "armor_class"} & reading.sheet.keys()
    assert [note.split(" is left out")[0] for note in reading.notes] == [
        "Hit points",
        "Hit Dice",
        "Armor class",
    ]


def test_hit_points_above_the_maximum_raise_it():
    assert read("ose", ose_eel({"hp.value": 20})).sheet["max_hit_points"] == 20


def test_another_system_gives_only_the_name():
    system = find_system("shadowdark")
    assert (system.id, system.health, system.grapple) == ("shadowdark", None, "any-game")
    assert read("shadowdark", ose_knight()).sheet == {"name": "Ysolde"}


@pytest.mark.parametrize("system", dict(EXAMPLES))
def test_a_systems_defaults_are_real(system):
    found = find_system(system)
    assert found.grapple in RULESETS
    for ruleset, options in found.options.items():
        assert read_options(RULESETS[ruleset], options).items() >= options.items()


@needs_samples
@pytest.mark.parametrize("system", ["ose", "basicfantasyrpg", "D35E"])
def test_every_sample_actor_has_its_training_armor_and_an_attack(system):
    paths = list((SAMPLES / "actors" / system).glob("*.json"))
    assert paths
    for path in paths:
        sheet = read(system, json.loads(path.read_text("utf-8"))).sheet
        for either in ("hit_dice level", "armor_class ascending_ac", "weapon attacks"):
            assert sheet.keys() & set(either.split()), path.name
        constricts = any(row.get("hold") == "constricts" for row in sheet.get("attacks", ()))
        assert constricts == any(word in path.name for word in ("python", "snake"))
        assert sheet.get("hugs", False) == ("owl" in path.name)


def test_the_improved_grapple_feat_makes_no_attack_grab():
    actor = d35e_lurker()
    actor["items"] = [
        each for each in actor["items"] if each["name"] in {"Improved Grapple", "Bite"}
    ]
    assert read("D35E", actor).sheet["attacks"] == [{"name": "bite", "damage": "1d6+2"}]
