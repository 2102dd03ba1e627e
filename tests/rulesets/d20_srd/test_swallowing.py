"""Swallowing, cutting out, engulfing and suffocating, in all three d20 games."""

import pytest

from tests.support.holders import gulper, harm, heap, jelly
from tests.support.monster_melees import (
    PATHFINDER,
    SRD,
    STREAMLINED,
    every_d20_game,
    fight,
    pair,
    pass_to,
)
from tests.support.play import Play
from tests.support.turns import ann, bob, person


def swallowed(game, sheet=None, victim=None):
    melee = pair(game, sheet or gulper(), victim or ann(weapon="dagger"))
    melee.hold("Gulper", "Ann", kind="swallow")
    return melee


@every_d20_game
def test_hg9_a_check_swallows_for_the_bites_damage_and_only_the_victim_is_grappled(game):
    melee = pair(game, gulper())
    assert "swallow" not in melee.maneuvers("Gulper", "Ann")
    melee.hold("Gulper", "Ann")
    melee.do("swallow", "Gulper", "Ann", *melee.check(), 7)
    assert melee.kinds == [("Ann", "swallow")]
    assert melee.conditions == {"Gulper": set(), "Ann": {"swallowed", "grappled"}}
    assert melee.hit_points["Ann"] == 23
    melee.turn_of("Gulper")
    assert melee.reminders == ["Due to Ann from Gulper: 1d6 damage and 2 acid damage."]
    melee.do("due", "Gulper", "Ann", 3)
    assert melee.hit_points["Ann"] == 18


@every_d20_game
def test_hg9_the_victim_must_be_in_the_mouth_as_the_turn_begins(game):
    melee = pair(game, gulper())
    melee.turn_of("Gulper")
    melee.seize("bite", "Gulper", "Ann", 10, 1, *melee.check())
    assert melee.refusal("swallow", "Gulper", "Ann") == "HG9"
    melee.turn_of("Gulper")
    assert "Gulper can swallow Ann." in melee.reminders
    melee.rule("end-hold", holder="Gulper", target="Ann")
    melee.hold("Gulper", "Ann", limb="hand")
    assert melee.refusal("swallow", "Gulper", "Ann") == "HG9"


def test_hg9_a_fast_swallow_is_free_at_once_and_failing_it_costs_nothing():
    bout = Play(PATHFINDER, gulper(fast=True), ann())
    bout.choose("seize:bite")
    bout.roll(10, 1, 20)
    bout.choose("swallow")
    bout.roll(1)
    assert ([hold.kind for hold in bout.holds], bout.question.fighter) == (["grapple"], "Ann")


@every_d20_game
def test_hg9_an_escape_leads_only_back_to_the_mouth(game):
    melee = swallowed(game)
    melee.do("escape", "Ann", "Gulper", *melee.check(wins=False))
    assert melee.kinds == [("Ann", "swallow")]
    melee.do("escape", "Ann", "Gulper", *melee.check())
    assert [(hold.limb, hold.kind) for hold in melee.holds] == [("bite", "grapple")]
    assert melee.having("grappled") == {"Gulper", "Ann"}
    assert not melee.having("swallowed")


def test_hg9_a_bout_is_played_from_the_bite_to_the_way_out():
    bout = Play(SRD, gulper(), ann(weapon="dagger"))
    bout.choose("seize:bite")
    bout.roll(10, 1, 20, 1)
    bout.choose_each("end-turn", "swallow")
    bout.roll(20, 1, 2)
    assert (bout.view()["caption"], bout.badges("Ann")) == (
        "Gulper has swallowed Ann.",
        ["Grappling", "Swallowed"],
    )
    pass_to(bout, "Ann")
    bout.choose("cut-out")
    bout.roll(20, 4)
    bout.roll(6)
    pass_to(bout, "Ann")
    bout.choose("cut-out")
    bout.roll(20, 2)
    assert (bout.ending_kind, bout.hit_points) == ("free", {"Gulper": 54, "Ann": 19})


@every_d20_game
def test_hv4_a_victim_must_be_smaller_and_there_must_be_room(game):
    small = [person(name, size="small") for name in ("Pip", "Tam", "Wyn")]
    melee = fight(game, gulper(limbs=1, smaller=2), ann(size="large"), *small)
    melee.hold("Gulper", "Ann")
    assert melee.refusal("swallow", "Gulper", "Ann") == "HV4"
    melee.rule("end-hold", holder="Gulper", target="Ann")
    for name in ("Pip", "Tam"):
        melee.hold("Gulper", name)
        melee.do("swallow", "Gulper", name, *melee.check(), 1)
    melee.hold("Gulper", "Wyn")
    assert melee.refusal("swallow", "Gulper", "Wyn") == "HV4"


@pytest.mark.parametrize(("game", "bonus"), [(SRD, -3), (STREAMLINED, 1), (PATHFINDER, -1)])
def test_hg10_cuts_add_up_against_the_inner_ac_and_hurt_the_monster(game, bonus):
    melee = swallowed(game)
    assert melee.rolls("cut-out", "Ann", "Gulper") == [(bonus, 12)]
    melee.do("cut-out", "Ann", "Gulper", 20, 4)
    melee.do("cut-out", "Ann", "Gulper", 1)
    assert melee.having("swallowed") == {"Ann"}
    assert "Ann has cut 4 of 6 from inside" in melee.notes("Gulper")
    melee.do("cut-out", "Ann", "Gulper", 20, 2)
    assert (melee.holds, melee.conditions["Ann"], melee.hit_points["Gulper"]) == ([], set(), 54)


@pytest.mark.parametrize("weapon", ["long sword", "light mace", "sap", None])
def test_hg10_it_takes_a_light_weapon_that_slashes_or_pierces(weapon):
    melee = swallowed(PATHFINDER, victim=ann(weapon=weapon, sheathed=["dagger"]))
    assert melee.refusal("cut-out", "Ann", "Gulper") == "HG10"
    melee.do("draw:dagger", "Ann")
    assert "cut-out" in melee.maneuvers("Ann", "Gulper")


def test_hg10_the_defaults_are_half_natural_armor_and_a_tenth_of_hit_points():
    sheet = gulper(cut_ac=None, cut_damage=None) | {"natural_armor": 9, "hit_points": 45}
    melee = swallowed(PATHFINDER, sheet)
    assert melee.rolls("cut-out", "Ann", "Gulper") == [(-1, 14)]
    melee.do("cut-out", "Ann", "Gulper", 20, 4)
    assert melee.holds == []


@pytest.mark.parametrize(("game", "must_heal"), [(SRD, False), (PATHFINDER, True)])
def test_hg10_each_cuts_alone_and_pathfinder_must_heal_to_swallow_again(game, must_heal):
    melee = fight(game, gulper(cut_damage=2), ann(weapon="dagger"), bob())
    for name in ("Ann", "Bob"):
        melee.hold("Gulper", name, kind="swallow")
    melee.do("cut-out", "Ann", "Gulper", 20, 2)
    assert melee.having("swallowed") == {"Bob"}
    melee.hold("Gulper", "Ann")
    assert ("swallow" not in melee.maneuvers("Gulper", "Ann")) == must_heal
    melee.rule("hit-points", fighter="Gulper", change="heal", amount=2)
    assert "swallow" in melee.maneuvers("Gulper", "Ann")


@every_d20_game
def test_hg12_a_reflex_save_gets_clear_and_a_failed_one_is_engulfed(game):
    melee = pair(game, jelly(), ann(reflex=2, fortitude=3))
    melee.begin("engulf", "Jelly", "Ann")
    assert melee.asked == ("1d20+2", 13)
    melee.roll(11)
    assert melee.holds == []
    melee.do("engulf", "Jelly", "Ann", 10, 9)
    pathfinder = {"engulfed", "pinned", "no-air"}
    assert melee.conditions["Ann"] == (
        pathfinder if game == PATHFINDER else {"engulfed", "grappled"}
    )
    assert melee.conditions["Jelly"] == set()
    melee.turn_of("Jelly")
    melee.do("due", "Jelly", "Ann", 4)
    melee.do("escape", "Ann", "Jelly", *melee.check())
    assert (melee.conditions["Ann"], melee.hit_points["Ann"]) == (set(), 26)


def test_hg12_one_who_strikes_instead_gets_no_save():
    melee = pair(SRD, jelly(harms=[]), ann(weapon="dagger"))
    melee.attempt("engulf", "Jelly", "Ann")
    assert melee.question.options == ("dodge", "strike")
    melee.choose("strike")
    melee.choose("attack:dagger")
    melee.roll(20, 3)
    assert (melee.kinds, melee.hit_points["Jelly"]) == ([("Ann", "engulf")], 57)


def test_hg12_one_standard_action_reaches_each_target_once_with_no_other_attack():
    bout = Play(SRD, jelly(harms=[]), [ann(), bob()])
    assert "attack:engulf" not in bout.legal()
    bout.choose("engulf", target="Ann")
    bout.roll(20)
    assert bout.refusing_rule("engulf", target="Ann") == "HG12"
    assert bout.refusing_rule("attack:slam", target="Bob") == "B4"
    bout.choose("engulf", target="Bob")
    bout.roll(1)
    assert bout.conditions["Bob"] == {"engulfed", "grappled"}


@every_d20_game
def test_hg14_breath_runs_out_and_then_a_rising_check_is_all_that_is_left(game):
    melee = pair(game, heap(riders=["no-air"]), ann(constitution=2))
    melee.hold("Heap", "Ann")
    for _ in range(4):
        melee.turn_of("Ann")
        assert "due" not in melee.maneuvers("Heap")
    for needed, face in ((10, 14), (11, 14)):
        melee.turn_of("Ann")
        melee.begin("due", "Heap", "Ann")
        assert melee.asked == ("1d20-4", needed)
        melee.roll(face)
    assert (melee.hit_points["Ann"], melee.maneuvers("Ann")) == (0, [])
    melee.turn_of("Ann")
    melee.do("due", "Heap", "Ann")
    assert melee.hit_points["Ann"] == -1


def test_hg14_one_who_is_inside_dies_in_the_round_after():
    bout = Play(SRD, gulper(riders=["no-air"], harms=[]), [ann(constitution=1), bob()])
    bout.rule("record-hold", holder="Gulper", target="Ann", kind="swallow")
    while bout.view()["round"] < 6:
        bout.roll(1) if bout.question.dice else bout.choose("end-turn")
    assert bout.hit_points["Ann"] == -10


@pytest.mark.parametrize(("game", "left"), [(SRD, 19), (PATHFINDER, 18)])
def test_hg14_in_pathfinder_a_standard_action_uses_up_a_round_more(game, left):
    melee = swallowed(game, gulper(riders=["no-air"], harms=[harm("hit", "1")]))
    melee.turn_of("Ann")
    melee.do("cut-out", "Ann", "Gulper", 1)
    melee.rule("end-turn", fighter="Ann")
    assert f"Breath: {left} rounds left" in melee.notes("Ann")
