"""Expected values are typed from the printed tables."""

import pytest

from py_rules.engine.dice import Dice
from py_rules.games.adnd.combat_tables import character_to_hit_ac10, monster_to_hit_ac10
from py_rules.games.adnd.save_tables import against_paralysis, against_wands, saves_as
from py_rules.games.basic.tables import BX, monster_thac0
from py_rules.games.basic.tables import LABYRINTH_LORD as LL
from py_rules.sheets.abilities import Strength, dexterity_ac_adjustment
from py_rules.sheets.hit_dice import HitDice
from py_rules.sheets.weapons import weapon_named

# fmt: off
STRENGTH = {
    "3": (-3, -1, -35), "4": (-2, -1, -25), "5": (-2, -1, -25), "6": (-1, 0, -15),
    "7": (-1, 0, -15), "8": (0, 0, 0), "11": (0, 0, 0), "12": (0, 0, 10), "13": (0, 0, 10),
    "14": (0, 0, 20), "15": (0, 0, 20), "16": (0, 1, 35), "17": (1, 1, 50), "18": (1, 2, 75),
    "18/01": (1, 3, 100), "18/50": (1, 3, 100), "18/51": (2, 3, 125), "18/75": (2, 3, 125),
    "18/76": (2, 4, 150), "18/90": (2, 4, 150), "18/91": (2, 5, 200), "18/99": (2, 5, 200),
    "18/00": (3, 6, 300), "19": (3, 7, 450), "20": (3, 8, 500), "21": (4, 9, 600),
    "22": (4, 10, 750), "23": (5, 11, 900), "24": (6, 12, 1200), "25": (7, 14, 1500),
}
TO_HIT_FROM_LEVEL_ONE = {
    "fighter paladin ranger bard": "10 10 8 8 6 6 4 4 2 2 0 0 -2 -2 -4 -4 -6 -6 -6 -6 -6",
    "cleric druid monk": "10 10 10 8 8 8 6 6 6 4 4 4 2 2 2 0 0 0 -1 -1 -1",
    "magic-user illusionist": "11 11 11 11 11 9 9 9 9 9 6 6 6 6 6 3 3 3 3 3 1",
    "thief assassin": "11 11 11 11 9 9 9 9 6 6 6 6 4 4 4 4 2 2 2 2 0",
}
MONSTERS = {
    "1/2": 11, "1-2": 11, "1-1": 10, "1": 9, "1+1": 8, "1+3": 8, "1+4": 6, "2": 6, "3+3": 6,
    "3+4": 5, "4": 5, "5*": 5, "6": 3, "6+6": 3, "7+4": 2, "9+1": 2, "10": 0, "12": -1, "14": -2,
    "16": -3, "40": -3, "4 + 1": 5, "3d8+3": 6,
}
# fmt: on


def test_strength():
    read = {text: Strength.parse(text) for text in STRENGTH}
    assert {t: (s.to_hit, s.damage, s.ordinary_load_lb - 35) for t, s in read.items()} == STRENGTH
    assert [str(each) for each in sorted(read.values())] == list(STRENGTH)


@pytest.mark.parametrize("text", ["18/76", "18 / 76", "18(76)", "18 (76)", "18/76%"])
def test_exceptional_strength_as_people_write_it(text):
    assert Strength.parse(text) == Strength(18, 76)


@pytest.mark.parametrize(
    ("strength", "weight", "lift"),
    [
        *(("3", 150, 30), ("17", 150, 170), ("18", 150, 180), ("18", 220, 220)),
        *(("18/50", 200, 250), ("18/90", 220, 430), ("18/00", 300, 590), ("18/00", 200, 400)),
        ("24", 175, 1350),
    ],
)
def test_overhead_lift(strength, weight, lift):
    assert Strength.parse(strength).lift_lb(weight) == lift


def test_dexterity():
    expected = [4, 3, 2, 1, *[0] * 8, -1, -2, -3, -4, -4]
    assert [dexterity_ac_adjustment(score) for score in range(3, 20)] == expected


@pytest.mark.parametrize(("classes", "rolls"), TO_HIT_FROM_LEVEL_ONE.items())
def test_characters_attack_matrices(classes, rolls):
    for name in classes.split():
        assert " ".join(str(character_to_hit_ac10(name, level)) for level in range(1, 22)) == rolls
    assert character_to_hit_ac10("fighter", 0) == 11


def test_monsters_attack_matrix():
    assert {text: monster_to_hit_ac10(HitDice.parse(text)) for text in MONSTERS} == MONSTERS


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        *(("d6", "1d6"), ("2D4 + 1", "2d4+1"), ("3", "3"), ("d%", "1d100"), ("1-2", "1d2")),
        *(("1-10", "1d10"), ("2-8", "2d4"), ("2-7", "1d6+1"), ("3-12", "3d4"), ("3-18", "3d6")),
        *(("2-5", "1d4+1"), ("5-8", "1d4+4"), ("2-4", "1d3+1")),
    ],
)
def test_dice_and_the_ranges_of_old_books(text, dice):
    assert str(Dice.parse(text)) == dice


@pytest.mark.parametrize("text", ["d", "0d6", "1d1", "1001d6", "8-2", "1d6 2", "1 6", "1d6x2"])
def test_what_is_not_dice(text):
    with pytest.raises(ValueError, match="dice"):
        Dice.parse(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *(("Longsword", "long sword"), ("sword, short", "short sword"), ("mace", "footman's mace")),
        *(("silver dagger", "dagger"), ("dagger of venom", "dagger"), ("wand of the whip", None)),
    ],
)
def test_weapon_names(text, name):
    weapon = weapon_named(text)
    assert (weapon and weapon.name) == name


def by_level(look_up, name, last):
    return " ".join(str(look_up(name, level)) for level in range(1, last + 1))


@pytest.mark.parametrize(
    ("look_up", "name", "figures"),
    [
        (LL.character_thac0, "dwarf", "19 19 18 17 16 15 14 14 13 12 12 11 10 9 8 7 6 5 4 4"),
        (
            LL.character_thac0,
            "thief",
            "19 19 19 18 18 17 17 17 16 16 15 14 13 13 12 12 11 11 10 10 9",
        ),
        (
            LL.character_thac0,
            "magic-user",
            "19 19 19 18 18 18 18 17 17 17 16 16 15 14 14 13 13 13 12",
        ),
        (BX.character_thac0, "fighter", "19 19 19 17 17 17 14 14 14 12 12 12 10 10"),
        (BX.character_thac0, "cleric", "19 19 19 19 17 17 17 17 14 14 14 14 12 12"),
        (BX.character_thac0, "magic-user", "19 19 19 19 19 17 17 17 17 17 14 14 14 14"),
        (LL.save_wands, "fighter", "13 13 13 11 11 11 9 9 9 7 7 7 5 5 5 4 4 4 3"),
        (LL.save_wands, "halfling", "9 9 9 7 7 7 5 5"),
        (LL.save_wands, "elf", "13 13 13 11 11 11 9 9 9 7"),
        (LL.save_wands, "cleric", "12 12 12 12 10 10 10 10 8 8 8 8 4"),
        (BX.save_wands, "cleric", "12 12 12 12 10 10 10 10 7 7 7 7 5"),
        (LL.save_wands, "magic-user", "13 13 13 13 13 11 11 11 11 11 9 9 9 9 9 5 5 5 4"),
        (BX.save_wands, "magic-user", "14 14 14 14 14 12 12 12 12 12 9"),
        (LL.save_wands, "thief", "15 15 15 15 13 13 13 13 11 11 11 11 9 9 9 9 7"),
        (BX.save_wands, "thief", "14 14 14 14 13 13 13 13 11 11 11 11 9"),
        (against_wands, "fighter", "16 16 15 15 13 13 12 12 10 10 9 9 7 7 6 6 5"),
        (against_wands, "cleric", "14 14 14 13 13 13 11 11 11 10 10 10 9 9 9 8 8 8 6"),
        (against_wands, "magic-user", "11 11 11 11 11 9 9 9 9 9 7 7 7 7 7 5 5 5 5 5 3"),
        (against_wands, "thief", "14 14 14 14 12 12 12 12 10 10 10 10 8 8 8 8 6 6 6 6 4"),
        (against_paralysis, "ranger", "14 14 13 13 11 11 10 10 8 8 7 7 5 5 4 4 3"),
        (against_paralysis, "paladin", "12 12 11 11 9 9 8 8 6 6 5 5 3 3 2 2 2"),
        (against_paralysis, "druid", "10 10 10 9 9 9 7 7 7 6 6 6 5 5 5 4 4 4 2"),
        (against_paralysis, "illusionist", "14 14 14 14 14 13 13 13 13 13 11 11 11 11 11 10"),
        (against_paralysis, "monk", "13 13 13 13 12 12 12 12 11 11 11 11 10 10 10 10 9"),
    ],
)
def test_thac0_and_saves_by_level(look_up, name, figures):
    assert by_level(look_up, name, len(figures.split())) == figures


def test_monsters_in_the_basic_games_and_their_adnd_saves():
    thac0 = {
        "1": 19,
        "1+1": 18,
        "2": 18,
        "4+1": 15,
        "7": 13,
        "7+1": 12,
        "9": 12,
        "21": 6,
        "21+1": 5,
    }
    assert {text: monster_thac0(HitDice.parse(text)) for text in thac0} == thac0
    levels = {"1/2": 0, "1": 1, "1+1": 2, "1+4": 2, "1+5": 3}
    assert {text: saves_as("", 0, HitDice.parse(text))[1] for text in levels} == levels
