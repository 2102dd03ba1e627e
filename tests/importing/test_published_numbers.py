"""What stat blocks give to the rulesets that play by the book."""

import re

import pytest

from py_rules.games.dnd5e.fighter import fifth_fighter
from tests.importing.support import BLOCKS, fighters, only, picked
from tests.support.play import Play
from tests.support.turns import bob

THIRD = """Reed Lion
Large Animal
Hit Dice: 5d8+10 (32 hp)
Armor Class: 15, touch 12, flat-footed 12
Base Attack/Grapple: +3/+12
Attack: Claw +7 melee (1d4+5)
Special Attacks: Pounce, improved grab, rake 1d4+2
Abilities: Str 21, Dex 17, Con 15, Int 2, Wis 12, Cha 6
Skills: Concentration +4, Escape Artist +11, Hide +3

Rake (Ex): Attack bonus +6 melee, damage 1d4+2.
"""


def fifth(*lines):
    return only(BLOCKS["fifth-2014"].replace("Senses", "\n".join((*lines, "Senses"))))["sheet"]


def test_a_pathfinder_block_plays_with_its_printed_numbers():
    cat, bailiff = fighters(BLOCKS["pathfinder"])
    assert (cat["source"], cat["ruleset"]) == ("Pathfinder stat block", "pathfinder-1e")
    bout = Play(cat["ruleset"], cat["sheet"], bailiff["sheet"])
    bout.choose("seize:tail")
    bout.roll(20, 1)
    assert (bout.dice, bout.needs) == ("1d20+16", 20)


def test_a_printed_cmb_that_the_rules_do_not_give_is_flagged_once():
    cat, bailiff = fighters(BLOCKS["pathfinder"])
    assert cat["differences"] == []
    assert bailiff["differences"] == ["The printed CMB, +8, is used. Its other numbers give +7."]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("CMB \N{EN DASH}2 (+6 to maintain a grapple); CMD 9", {"cmb": -2, "grapple_cmb": -2}),
        ("CMB —; CMD —", {"cmb": None, "cmd": None}),
        ("CMB +5; CMD 18 (can't be grappled)", {"grapple_cmd": 18, "ungrappleable": True}),
        ("CMB +5; CMD 18 (20 vs. grapple, 22 vs. trip)", {"grapple_cmd": 20, "trip_cmd": 22}),
        ("CMB +5; CMD 18 (can't be tripped)", {"legs": 0, "trip_cmd": None}),
    ],
)
def test_other_ways_to_print_maneuvers(line, expected):
    sheet = only(f"Eel CR 2\nAC 15, touch 13\nhp 19 (3d8+6)\nBase Atk +2; {line}")["sheet"]
    assert picked(sheet, expected) == expected


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_spells_tactics_and_special_abilities_change_no_number(case):
    cat = BLOCKS["pathfinder"].partition("\n\n")[0]
    inserted = (
        "Spell-Like Abilities (CL 6th)\n1/day\N{EM DASH}grasping hand, fog cloud\nTACTICS\n"
        "Base Statistics When dry, it has AC 15, touch 10; hp 45; Str 17; CMB +9; CMD 20."
        "\nSTATISTICS"
    )
    longer = cat.replace("STATISTICS", inserted).replace("XP 1,600", "Source Notes pg. 4\nXP 1,600")
    longer += "\nSPECIAL ABILITIES\nSlick (Ex) Its fur sheds water."
    titled = re.sub(r"^[A-Z ]{7,}$", lambda title: case(title[0]), longer, flags=re.MULTILINE)
    assert only(titled)["sheet"] == only(cat)["sheet"] | {"unplayed": ["Spell-like abilities"]}


def test_a_35_block_gives_its_rake_and_skills():
    expected = {"rake": "1d4+2", "rake_bonus": 6, "escape_artist_bonus": 11, "concentration": 4}
    assert picked(only(THIRD)["sheet"], expected) == expected


def test_a_35_swarm_cannot_be_grappled():
    assert only(THIRD.replace("Large Animal", "Tiny Animal (Swarm)"))["sheet"]["ungrappleable"]


def test_a_5e_block_plays_with_its_printed_escape_dc():
    horror = only(BLOCKS["fifth-2014"])
    bout = Play(horror["ruleset"], horror["sheet"], bob())
    bout.choose("seize:long lash")
    bout.roll(20, 1, 1)
    bout.rule("take-turn", fighter="Bob")
    bout.choose("escape")
    assert bout.needs == 15


def bonuses(sheet):
    stats = {each.field: each.value for each in fifth_fighter(sheet, "", "a", {}).stats}
    return [stats[name] for name in ("athletics", "acrobatics", "strength_save", "dexterity_save")]


def test_5e_skills_and_saves_are_as_printed_or_else_the_abilitys():
    assert bonuses(fifth()) == [5, -1, 5, -1]
    trained = fifth("Saving Throws Str +7, Dex +1, Con +5", "Skills Acrobatics +3, Athletics +9")
    assert (bonuses(trained), trained["constitution_save"]) == ([9, 3, 7, 1], 5)
    table = only(BLOCKS["fifth-2024"].replace("12\t+1\t+1", "12\t+1\t+3"))["sheet"]
    assert bonuses(table) == [2, 1, 2, 3]


@pytest.mark.parametrize("layout", ["fifth-2014", "fifth-2024"])
def test_5e_skills_and_saves_that_are_not_trained_follow_an_edited_score(layout):
    edited = only(BLOCKS[layout])["sheet"] | {"strength": "28", "dexterity": 4}
    assert bonuses(edited) == [9, -3, 9, -3]


@pytest.mark.parametrize(("rating", "bonus"), [("1/8", 2), ("4", 2), ("5", 3), ("17", 6)])
def test_5e_proficiency_follows_the_challenge_rating(rating, bonus):
    block = BLOCKS["fifth-2014"].replace("Challenge 4", f"Challenge {rating}")
    assert only(block)["sheet"]["proficiency"] == bonus


@pytest.mark.parametrize(
    ("routine", "count"),
    [
        ("makes three attacks: one with its bite and two with its lash", 3),
        ("makes one Bite attack and two Long Lash attacks", 3),
        ("makes two melee attacks or three ranged attacks", 2),
        ("makes two attacks, only one of which can be a bite", 2),
        ("makes either three melee attacks\N{EM DASH}one bite and two lashes", 3),
        ("makes one Bite or Long Lash attack, or it makes two Spit attacks", 1),
        ("lashes and then bites", None),
    ],
)
def test_5e_multiattack(routine, count):
    horror = only(BLOCKS["fifth-2014"].replace("lashes and then bites", routine))
    assert horror["sheet"].get("attacks_per_action") == count
    assert any("Multiattack" in note for note in horror["notes"]) is (count is None)


def test_5e_immunity_to_grapples_and_a_hold_that_restrains():
    assert fifth("Condition Immunities exhaustion, grappled, prone")["ungrappleable"]
    assert "ungrappleable" not in fifth("Condition Immunities prone")
    bound = BLOCKS["fifth-2014"].replace("DC 15).", "DC 15). Meanwhile it is restrained.")
    assert only(bound)["sheet"]["attacks"][0]["restrains"]
