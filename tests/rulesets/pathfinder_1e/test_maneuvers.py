import pytest

from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.turns import ann, bob

SIZES = {"fine": -8, "diminutive": -4, "tiny": -2, "small": -1, "medium": 0}
SIZES |= {"large": 1, "huge": 2, "gargantuan": 4, "colossal": 8}
SWORD = {"weapon": "long sword"}


@pytest.mark.parametrize(("size", "modifier"), SIZES.items())
def test_b1_cmb_is_base_attack_size_and_strength_or_dexterity_if_tiny(size, modifier):
    bout = Pathfinder.apart(ann(size=size, base_attack=5, strength=14, dexterity=18))
    assert bout.numbers("grab")[0] == 5 + modifier + (4 if modifier <= -2 else 2)


def test_b1_printed_figures_win_and_a_difference_is_flagged():
    bout = Pathfinder.apart(ann(cmb=4, grapple_cmb=9), bob(cmd=11, grapple_cmd=19))
    assert bout.numbers("grab") == (9, 19)
    assert bout.stat("Ann", "cmb")["why"] == "its other numbers give +1"
    assert bout.stat("Bob", "cmd")["why"] == ""


@pytest.mark.parametrize(("size", "modifier"), SIZES.items())
def test_c1_cmd_is_10_base_attack_strength_dexterity_and_size(size, modifier):
    bout = Pathfinder.apart(b=bob(size=size, base_attack=5, strength=14, dexterity=8))
    assert bout.numbers("grab")[1] == 10 + 5 + 2 - 1 + modifier


@pytest.mark.parametrize(("touch_ac", "cmd"), [(12, 13), (15, 16), (10, 11)])
def test_c1_deflection_dodge_and_penalties_count_but_armor_does_not(touch_ac, cmd):
    bout = Pathfinder.apart(b=bob(dexterity=14, touch_ac=touch_ac, ascending_ac=22))
    assert bout.numbers("grab")[1] == cmd


@pytest.mark.parametrize(("dexterity", "cmd"), [(16, 11), (6, 9)])
def test_c1_flat_footed_loses_a_dexterity_bonus_and_keeps_a_penalty(dexterity, cmd):
    bout = Pathfinder.apart(b=bob(dexterity=dexterity))
    bout.mark("Bob", "flat-footed")
    assert bout.numbers("grab")[1] == cmd


@pytest.mark.parametrize(
    ("cmd", "face", "holds"), [(11, 9, False), (11, 10, True), (50, 20, True), (0, 1, False)]
)
def test_c2_the_check_must_reach_cmd_and_naturals_decide(cmd, face, holds):
    bout = Pathfinder.apart(b=bob(cmd=cmd))
    bout.unopposed("grab")
    bout.roll(face)
    assert bool(bout.badges("Bob")) is holds


def test_c3_the_damage_of_the_attack_of_opportunity_is_a_penalty():
    bout = Pathfinder.apart(b=bob(**SWORD))
    bout.choose("grab")
    bout.do("attack:long sword", 20, 6)
    assert bout.dice == "1d20-5"
    bout.roll(16)
    assert (bout.hit_points["Ann"], bout.badges("Bob")) == (24, ["Grappled"])


def test_c3_a_hit_that_was_rolled_at_the_table():
    bout = Pathfinder.apart()
    bout.choose_each("grab", "spoiled")
    bout.choose("go-on", damage=3)
    assert bout.dice == "1d20-2"


def test_c3_one_who_is_felled_by_it_makes_no_check():
    bout = Pathfinder.apart(ann(hit_points=2), bob(**SWORD))
    bout.choose("grab")
    bout.do("attack:long sword", 20, 6)
    assert bout.ending == "Bob wins."


def test_c4_a_stunned_target_gives_plus_4_and_an_incapacitated_one_needs_no_roll():
    bout = Pathfinder.apart()
    bout.mark("Bob", "stunned")
    assert (bout.numbers("grab")[0], bout.marks("Bob")) == (5, {"stunned"})
    bout.mark("Bob", "incapacitated")
    bout.choose("grab")
    assert "Grappled" in bout.badges("Bob")
    assert bout.turn_of("Bob").legal() == {"end-turn"}


@pytest.mark.parametrize(("own", "bonus"), [(SWORD, 6), ({}, 2)])
def test_d1_a_disarm_replaces_an_attack_and_is_at_minus_4_unarmed(own, bonus):
    bout = Pathfinder.apart(ann(base_attack=6, **own), bob(**SWORD))
    assert bout.numbers("disarm") == (bonus, 11)
    bout.do("unarmed", 1)
    assert bout.numbers("disarm") == (bonus - 5, 11)


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (3, "Ann fails by 10 or more, and drops the mace."),
        (4, "Bob keeps the long sword."),
        (13, "Bob loses the long sword."),
    ],
)
def test_d2_failing_by_10_drops_your_own_weapon(face, told):
    bout = Pathfinder.apart(ann(weapon="mace"), bob(cmd=14, off_hand="torch", **SWORD))
    bout.unopposed("disarm")
    bout.roll(face)
    assert bout.told(told)
    assert (bout.badges("Ann"), bout.badges("Bob")) == (
        ["Disarmed"] * (face == 3),
        ["Disarmed"] * (face == 13),
    )


@pytest.mark.parametrize(("face", "has_torch"), [(13, True), (14, False)])
def test_d2_succeeding_by_10_empties_both_hands(face, has_torch):
    bout = Pathfinder.apart(ann(base_attack=7, weapon="mace"), bob(off_hand="torch", **SWORD))
    bout.unopposed("disarm")
    bout.roll(face)
    assert ("disarm" in bout.legal()) is has_torch


@pytest.mark.parametrize(("feat", "option"), [("Grapple", "grab"), ("Disarm", "disarm")])
def test_f1_improved_feats_add_2_both_ways_and_provoke_nothing(feat, option):
    feats = {"feats": [f"Improved {feat}"]}
    bout = Pathfinder.apart(ann(**feats, **SWORD, shape="beast"), bob(**feats, **SWORD))
    assert bout.numbers("disarm" if option == "grab" else "grab") == (1, 11)
    bout.choose(option)
    assert (bout.dice, bout.needs) == ("1d20+3", 13)


def test_f2_greater_grapple_adds_2_more_and_keeps_a_hold_with_a_move_action():
    bout = Pathfinder.grappling(ann(feats=["Improved Grapple", "Greater Grapple"]))
    assert bout.numbers("pin")[0] == 1 + 4 + 5
    bout.do("pin", 1)
    bout.do("pin", 20)
    assert (bout.badges("Bob"), bout.prompt) == (["Pinned"], "What does Bob do?")


def test_f2_greater_disarm_adds_2_more_and_sends_the_weapon_15_ft():
    bout = Pathfinder.apart(ann(feats=["Improved Disarm", "Greater Disarm"], **SWORD), bob(**SWORD))
    bout.do("disarm", 6)
    assert bout.told("Bob loses the long sword, sent flying 15 ft.")
