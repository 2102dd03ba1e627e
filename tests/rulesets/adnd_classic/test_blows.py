import pytest

from tests.importing.support import only
from tests.rulesets.adnd_classic.bouts import Fight

THIRD = """Brute
Large Giant
Hit Dice: 4d8+11 (29 hp)
Armor Class: 16, touch 8, flat-footed 16
Base Attack/Grapple: +3/+12
Attack: Greatclub +8 melee (2d8+7)
Abilities: Str 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7
"""
FIFTH = """Brute
Large giant, chaotic evil
Armor Class 11
Hit Points 59 (7d10 + 21)
STR DEX CON INT WIS CHA
19 (+4) 8 (-1) 16 (+3) 5 (-3) 7 (-2) 7 (-2)
Challenge 2 (450 XP)
Actions
Greatclub. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) damage.
"""


def damage_dealt_by(sheet):
    bout = Fight("adnd-classic", sheet, {"name": "Bob", "level": 1, "dexterity": 3})
    bout.roll(1, 1, 1, 1)
    bout.choose(next(each for each in bout.question.options if each.startswith("attack:")))
    bout.roll(20)
    return bout.dice


@pytest.mark.parametrize(
    ("block", "dice"),
    [(THIRD, "2d8+7"), (FIFTH, "2d8+4"), (FIFTH.replace("Challenge 2 (450 XP)", ""), "2d8+4")],
    ids=["3.5", "5e", "5e without a rating"],
)
def test_b3_a_later_games_printed_damage_already_has_strength_in_it(block, dice):
    assert damage_dealt_by(only(block)["sheet"]) == dice


@pytest.mark.parametrize(
    ("changes", "dice"),
    [
        ({"weapon": "maul +1 1d6+1"}, "1d6+4"),
        ({"weapon": "maul +1 1d6", "base_attack": 1}, "1d6+3"),
        ({"weapon": "footman's mace", "base_attack": 1}, "1d6+3"),
        ({"weapon": "maul +1 1d6+5", "base_attack": 1}, "1d6+5"),
    ],
)
def test_b3_strength_and_magic_are_added_once(changes, dice):
    assert damage_dealt_by({"name": "Ann", "level": 1, "strength": 18} | changes) == dice


@pytest.mark.parametrize(
    ("marks", "dice", "needs"),
    [
        ([], "1d20", 13),
        ([("Ann", "behind")], "1d20+2", 10),
        ([("Ann", "behind"), ("Bob", "stunned")], "1d20+4", 10),
        ([("Bob", "helpless")], "1d20+4", 13),
    ],
)
def test_k9_an_ordinary_attack_from_behind_is_at_plus_two_past_shield_and_dexterity(
    marks, dice, needs
):
    bout = Fight.begun(
        {"weapon": "club", "dexterity": 17}, {"shield": True, "dexterity": 16}, marks
    )
    bout.choose("attack:club")
    assert (bout.dice, bout.needs) == (dice, needs)


@pytest.mark.parametrize("gear", [{"weapon": "gauntlet"}, {"off_hand": "iron cestus"}])
def test_r1_a_gauntlet_is_a_mailed_fist_that_fills_no_hand_and_fends_nobody_off(gear):
    bout = Fight.begun(gear, gear)
    assert "grapple" in bout.legal()
    assert bout.result_bonus("pummel") == 5


@pytest.mark.parametrize(("weapon", "damage"), [("net", "no"), ("lasso", "no"), ("whip", "real")])
def test_b3_the_button_says_that_a_snaring_weapon_takes_no_hold(weapon, damage):
    effect = Fight.begun({"weapon": weapon}).option(f"attack:{weapon}")["effect"]
    assert f"for {damage} damage. These rules give it no hold" in effect


def test_the_card_marks_a_later_games_effects_and_feats_as_not_played():
    bout = Fight.begun({"effects": ["rage"], "feats": ["Grappler"]})
    assert (bout.notes("Ann"), bout.notes("Bob")) == (["Not played: rage, Grappler"], [])
