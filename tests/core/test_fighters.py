import pytest

from py_rules import Bout, TussleError, ready_made
from py_rules.sheets.gear import Item
from tests.support.play import Play


def with_sheet(**sheet):
    return Play("adnd-revised", {"name": "X"} | sheet, {"name": "Foe"})


def stats(sheet):
    fighter = with_sheet(**sheet).view()["sides"][0]["fighters"][0]
    return {each["field"]: (each["value"], each["source"]) for each in fighter["numbers"]["stats"]}


def test_a_character_is_worked_out_from_the_tables():
    found = stats(
        {"class": "Cleric", "level": "7", "dexterity": 16, "armor": "Chain Mail", "shield": "yes"}
    )
    assert found["to_hit_ac10"] == (6, "derived")
    assert found["armor_class"] == (2, "derived")
    assert found["dexterity"] == (16, "given")
    assert found["weight_lb"] == (175, "estimated")


def test_a_monster_is_estimated_from_its_kind_or_else_its_size():
    found = stats({"name": "Old hill giant 2", "hit_dice": "8+2"})
    assert (found["weight_lb"], found["strength"]) == ((1100, "estimated"), ("19", "estimated"))
    assert found["hit_points"] == (38, "estimated")
    assert stats({"size": "L"})["weight_lb"] == (650, "estimated")


def test_a_characters_name_says_nothing_of_their_body_but_their_race_does():
    assert stats({"name": "Bob the Ogre", "class": "thief"})["weight_lb"][0] == 175
    assert stats({"race": "half-elf", "class": "thief"})["weight_lb"][0] == 130


def test_what_rests_on_an_estimate_is_marked_as_one():
    found = stats({"hit_points": 45})
    assert (found["hit_dice"], found["to_hit_ac10"]) == (("10", "estimated"), (0, "estimated"))


@pytest.mark.parametrize("given", [{"thac0": 15}, {"to_hit_ac10": 5}])
def test_a_derived_number_can_be_given_instead(given):
    assert stats({"class": "fighter", "level": 1} | given)["to_hit_ac10"][0] == 5


def test_a_fighter_file_for_another_game_opens():
    bear = {"name": "Cave bear", "size": "large", "strength": 25, "dexterity": 13}
    found = stats(bear | {"base_attack": 4, "touch_ac": 10, "hit_points": 51, "feats": ["Grab"]})
    assert (found["strength"], found["hit_dice"]) == (("25", "given"), ("11", "estimated"))


def test_an_unlisted_weapon_is_estimated_and_can_be_corrected():
    assert stats({"weapon": "kris 1d4"})["weapon_length_ft"] == (1.25, "estimated")
    assert stats({"weapon": "kris 1d4", "weapon_length_ft": 3})["weapon_length_ft"] == (3, "given")


@pytest.mark.parametrize(
    ("sheet", "field", "says"),
    [
        ({"weight_lb": -5}, "weight_lb", "-5"),
        ({"weight_lb": 0}, "weight_lb", "number from 0.01"),
        ({"weight_lb": float("nan")}, "weight_lb", "nan"),
        ({"weight_lb": "1,500"}, "weight_lb", "commas"),
        ({"weight_lb": True}, "weight_lb", "True"),
        ({"level": 2.5}, "level", "whole number"),
        ({"level": 10**5000}, "level", "that large"),
        ({"strength": "17/50"}, "strength", "18/01"),
        ({"strenght": 17}, "strenght", "did you mean strength"),
        ({"class": "pirate"}, "class", "fighter"),
        ({"hit_dice": "3-8"}, "hit_dice", "range"),
        ({"hit_dice": 3, "level": 3}, "hit_dice", "not both"),
        ({"thac0": 15, "to_hit_ac10": 4}, "to_hit_ac10", "disagrees"),
        ({"hit_points": 9, "max_hit_points": 8}, "max_hit_points", "at least"),
        ({"shield": True, "off_hand": "torch"}, "off_hand", "shield"),
        ({"attacks": [{"name": "bite", "damage": "lots"}]}, "attacks[0].damage", "lots"),
        ({"attacks": "bite"}, "attacks", "list"),
        ({"weapon": "longsword +9 melee (1d8+4)"}, "weapon", "a magic plus and dice"),
        ({"name": " "}, "name", "must be given"),
    ],
)
def test_a_bad_value_is_named(sheet, field, says):
    with pytest.raises(TussleError) as caught:
        with_sheet(**sheet)
    assert caught.value.field == f"a[0].{field}"
    assert says in str(caught.value)


def test_fighters_of_one_name_are_numbered():
    bout = Bout("adnd-revised", [ready_made("guard")] * 2, ready_made("Guard"))
    assert list(bout.hit_points) == ["Guard", "Guard 2", "Guard 3"]


def test_a_bout_shares_no_sheet_with_its_caller():
    sheet = ready_made("ogre")
    bout = Bout("adnd-revised", sheet, ready_made("ogre"))
    saved = bout.save()
    sheet["attacks"][0]["damage"] = "9d9"
    bout.view()["sides"][0]["fighters"][0]["numbers"]["sheet"]["attacks"].clear()
    assert (bout.save(), ready_made("ogre")["attacks"][0]["damage"]) == (saved, "1d6")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("dagger 1-4", ("dagger", 0, "dagger", "1d4", "1d4")),
        ("short sword 1d6/1d8", ("short sword", 0, "short sword", "1d6", "1d8")),
        ("+2 dagger (silver)", ("dagger (silver)", 2, "dagger", "1d4", "1d3")),
        ("sword (short) -1", ("sword (short)", -1, "short sword", "1d6", "1d8")),
        ("daggers", ("daggers", 0, "dagger", "1d4", "1d3")),
        ("lucern hammer (2d4)", ("lucern hammer", 0, "", "2d4", "2d4")),
    ],
)
def test_weapons_as_people_write_them(text, read):
    item = Item.parse(text)
    weapon = item.weapon
    assert (
        item.name,
        item.plus,
        weapon.name,
        str(weapon.damage),
        str(weapon.damage_to_large),
    ) == read


@pytest.mark.parametrize(
    ("sheet", "size", "shape"),
    [
        ({"name": "Snake", "weight_lb": 3}, "tiny", "serpent"),
        ({"name": "Orc snake priest"}, "medium", "humanoid"),
        ({"name": "Bear tribe berserker"}, "medium", "humanoid"),
        ({"name": "Ogre chief"}, "large", "humanoid"),
        ({"name": "Giant octopus"}, "large", "tentacled"),
        (
            {"name": "Dire wolf", "hit_dice": 4, "attacks": [{"name": "bite", "damage": 4}]},
            "large",
            "beast",
        ),
    ],
)
def test_a_word_in_a_name_does_not_outweigh_the_rest_of_the_sheet(sheet, size, shape):
    found = stats(sheet)
    assert (found["size"][0], found["shape"][0]) == (size, shape)


def test_exceptional_strength_marks_a_fighter():
    found = stats({"strength": "18/76", "hit_points": 24})
    assert (found["class"], found["level"]) == (("fighter", "estimated"), (4, "estimated"))


def test_an_ascending_armor_class_is_converted_and_marked():
    assert stats({"armor_class": 15, "base_attack": 4})["armor_class"] == (5, "estimated")
