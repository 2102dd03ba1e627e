import json

import pytest

from py_rules.importing.actors import find_system, read_actor
from tests.actors.examples import (
    SAMPLES,
    d35e_lurker,
    dnd5e_lasher,
    dnd5e_ranger,
    item,
    needs_samples,
    pf1_strangler,
)
from tests.importing.support import attack, picked

DRAIN = {"when": "holder-end", "damage": "1", "ability": "constitution", "leaves_at": 4}
STIRGES_TOUCH = attack("touch", "0", hold="grabs", attaches=True, harms=[DRAIN])


def read(system, data):
    return read_actor(data, find_system(system))


def test_a_live_pf1_actor_gives_its_totals():
    expected = {
        "hit_points": 25, "max_hit_points": 30, "hit_dice": "4", "size": "large", "strength": "20",
        "dexterity": 14, "base_attack": 3, "ascending_ac": 16, "touch_ac": 11, "speed_ft": 20,
        "escape_artist_bonus": 6, "feats": ["Greater Grapple"], "weapon": "Club 1d8",
        "attacks": [attack("tentacle", "1d6+5", hold="constricts", squeeze="1d8+7", count=2)],
    }  # fmt: skip
    reading = read("pf1", pf1_strangler())
    assert (picked(reading.sheet, expected), reading.notes) == (expected, ())


def test_a_pf1_sheet_that_disagrees_with_its_own_scores_is_flagged():
    [note] = read("pf1", pf1_strangler({"attributes.cmb.total": 12})).notes
    assert ("CMB is 12" in note, "give 9" in note) == (True, True)


def test_a_pf1_actor_that_is_already_grappled_is_not_penalised_twice():
    lowered = {"conditions.grappled": True, "abilities.dex.total": 10}
    sheet = read("pf1", pf1_strangler(lowered | {"attributes.ac.touch.total": 9})).sheet
    assert (sheet["dexterity"], "touch_ac" in sheet) == (14, False)


@pytest.mark.parametrize("size", ["huge", {"base": "huge"}, {"value": 6}])
def test_a_pf1_size_is_a_word_or_an_object(size):
    assert read("pf1", pf1_strangler({"traits.size": size})).sheet["size"] == "huge"


def test_an_exported_dnd5e_character_has_the_bonuses_that_its_class_would_not_give():
    expected = {
        "class": "ranger", "level": 3, "proficiency": 3, "athletics": 2 + 6, "acrobatics": 3 + 1,
        "strength_save": None, "dexterity_save": 3, "ascending_ac": 14 + 2 + 2, "shield": True,
        "weapon": "Rapier +1 1d8", "sheathed": None, "attacks": None,
    }  # fmt: skip
    assert picked(read("dnd5e", dnd5e_ranger()).sheet, expected) == expected


def test_a_live_dnd5e_actors_totals_win():
    live = {"skills.ath.total": 11, "abilities.dex.save.value": 0, "attributes.ac.value": 21}
    sheet = read("dnd5e", dnd5e_ranger(live)).sheet
    assert (sheet["athletics"], sheet["dexterity_save"], sheet["ascending_ac"]) == (11, 0, 21)


def test_a_dnd5e_monster_gives_its_holds_and_their_dcs():
    expected = {
        "proficiency": 3, "attacks_per_action": 2, "ungrappleable": True,
        "attacks": [
            attack("lash", "2d6+4", hold="grabs", bonus=7, escape_dc=16, restrains=True,
                   up_to="large"),
            attack("enfold", "3d6", hold="grabs", escape_dc=14, save_dc=15),
        ],
    }  # fmt: skip
    assert picked(read("dnd5e", dnd5e_lasher()).sheet, expected) == expected


@pytest.mark.parametrize(
    ("armor", "expected"),
    [
        ({"selectedFormulas": ["unarmored", "armored"]}, 14 + 2 + 2),
        ({"calcs": ["armored", "natural"], "flat": 19}, 19 + 2),
        ({"override": 23, "selectedFormulas": ["armored"]}, 23),
        ({"flat": None}, 14 + 2 + 2),
    ],
)
def test_a_dnd5e_6_export_gives_its_armor_class_and_speed(armor, expected):
    data = dnd5e_ranger({"attributes.movement.speeds.walk": 35})
    data["system"]["attributes"]["ac"] = armor
    sheet = read("dnd5e", data).sheet
    assert (sheet["ascending_ac"], sheet["speed_ft"]) == (expected, 35)


def test_a_grappled_dnd5e_actor_keeps_its_own_speed():
    stored = {"_source": {"system": {"attributes": {"movement": {"walk": 25}}}}}
    held = dnd5e_ranger({"attributes.movement.walk": 0}) | stored
    assert read("dnd5e", held).sheet["speed_ft"] == 25


@pytest.mark.parametrize("key", ["primary", "primaryAttack"])
def test_a_secondary_pf1_attack_adds_half_its_strength(key):
    data = pf1_strangler()
    data["items"][2]["system"]["actions"][0]["naturalAttack"] = {key: False}
    assert read("pf1", data).sheet["attacks"][0]["damage"] == "1d6+2"


@pytest.mark.parametrize(("marks", "listed"), [([], 12), (["grappled"], 10)])
def test_a_spell_that_adds_to_pf1s_maneuvers_is_counted(marks, listed):
    data = pf1_strangler({"attributes.cmb.total": listed}) | {"marks": marks}
    assert read("pf1", data).sheet["cmb"] == 12


def test_d35es_grapple_counts_its_total_energy_drain_and_feats():
    data = d35e_lurker({"attributes.cmb.total": 19, "attributes.energyDrain": 1})
    changes = [
        ["grapple", "", "", "featGrapple", "3"],
        ["grapple", "", "@raging", "featGrapple", "9"],
    ]
    data["items"].append(item("Wrestler", "feat", {"combatChanges": changes}))
    sheet = read("D35E", data).sheet
    assert (sheet["grapple_bonus"], sheet["feats"][-1]) == (19 - 1 + 3, "Wrestler")


def test_damage_reduction_and_resistances_are_read():
    pathfinder = {"traits.dr.value": [{"amount": 5, "types": ["slashing", "magic"]}]}
    pathfinder |= {"traits.eres.value": [{"amount": 10, "types": ["acid", ""]}]}
    assert read("pf1", pf1_strangler(pathfinder)).sheet["resistances"] == [
        {"types": ["bludgeoning", "piercing"], "less": 5, "unless_magic": True},
        {"types": ["acid"], "less": 10},
    ]
    third = {"combinedDR.any": 2, "combinedER": [{"uid": "energy-acid", "immunity": True}]}
    assert read("D35E", d35e_lurker(third)).sheet["resistances"] == [
        {"types": ["bludgeoning", "piercing", "slashing"], "less": 2},
        {"types": ["acid"], "times": 0},
    ]


def test_a_dnd5e_items_enrichers_are_read_as_the_figures_that_they_show():
    jaws = {
        "type.value": "natural", "range.reach": 10,
        "damage.base": {"number": 1, "denomination": 10, "types": ["piercing"]},
        "activities.a": {"_id": "a", "type": "attack", "damage": {
            "parts": [{"number": 1, "denomination": 4, "types": ["acid"]}]}},
        "description.value": "<p>[[/attack extended]]. [[/damage average extended]]. It is "
        "&amp;Reference[Grappled apply=false] (escape DC [[lookup @skills.ath.passive]]) from "
        "one of three mouths.</p>",
    }  # fmt: skip
    gulp = {
        "activities.b": {"_id": "b", "type": "save", "activation": {"type": "bonus"},
                         "save": {"ability": ["dex"], "dc": {"calculation": "str"}},
                         "target": {"affects": {"special": "Small or smaller"}}},
        "activities.c": {"_id": "c", "type": "save", "save": {
            "ability": ["con"], "dc": {"formula": "17"}}},
        "description.value": "<p><em>Dexterity Saving Throw</em>: DC [[lookup @save.dc.value "
        "activity=b]], one [[lookup @target.affects.special activity=b]] foe Grappled by the "
        "[[lookup @name lowercase]]{monster}.</p><p>Failure: It is swallowed, and takes "
        "[[/damage 2d6 acid average]] damage at the start of each of its turns. After 20 damage "
        "from inside, a failed [[/save format=long activity=c]] makes it spit.</p>",
    }  # fmt: skip
    data = dnd5e_lasher()
    data["items"] = [item("Jaws", "weapon", jaws), item("Gulp", "feat", gulp)]
    sheet = read("dnd5e", data).sheet
    acid = {"damage_type": "acid"}
    assert sheet["attacks"] == [
        attack("jaws", "1d10+4", hold="grabs", bonus=7, escape_dc=14, damage_type="piercing",
               limbs=3, reach_ft=10, harms=[{"when": "hit", "damage": "1d4"} | acid])
    ]  # fmt: skip
    assert sheet["swallow"] == {
        "needs_held": True, "save": "dexterity", "save_dc": 15, "fast": True, "up_to": "small",
        "spit_damage": 20, "spit_dc": 17,
        "harms": [{"when": "victim-start", "damage": "2d6"} | acid],
    }  # fmt: skip


def test_a_dnd5e_characters_features_are_played_or_named():
    data = dnd5e_ranger()
    data["items"] += [
        item("Grappler", "feat", {}),
        item("Extra Attack", "feat", {"description.value": "<p>Attack twice.</p>"}),
        item("Keen Nose", "feat", {"description.value": "<p>You know every flower.</p>"}),
        item("Pounce", "feat", {"description.value": "<p>Deal more damage.</p>"}),
        item("Slippery", "feat", {"description.value": "<p>You escape grapples with ease.</p>"}),
        item("Entangle", "spell", {}),
    ]
    sheet = read("dnd5e", data).sheet
    assert (sheet["feats"], sheet["unplayed"]) == (["Grappler"], ["Slippery", "Spells", "Pounce"])


SNAKES_HOLD = attack(
    "constrict", "3d4", hold="constricts", escape_dc=12, save_dc=12, up_to="medium"
)


@needs_samples
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("pf1/orc", {"strength": "17", "base_attack": 1, "hit_points": 6, "size": "medium"}),
        ("pf1/stirge", {"size": "tiny", "attacks": [STIRGES_TOUCH]}),
        ("dnd5e/bandit", {"ascending_ac": 12, "acrobatics": None, "weapon": "Scimitar 1d6"}),
        ("dnd5e/pc-barbarian", {"athletics": 4, "strength_save": None, "ascending_ac": 14}),
        (
            "dnd5e/constrictor-snake",
            {"ascending_ac": 13, "attacks": [attack("bite", "1d8+2", bonus=4), SNAKES_HOLD]},
        ),
    ],
)
def test_the_sample_actors(name, expected):
    data = json.loads((SAMPLES / "actors" / f"{name}.json").read_text("utf-8"))
    assert picked(read(name.partition("/")[0], data).sheet, expected) == expected
