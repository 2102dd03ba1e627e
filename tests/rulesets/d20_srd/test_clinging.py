"""Clinging, which D&D 3.5 and Pathfinder play alike."""

from fractions import Fraction

import pytest

from py_rules import RefusedError
from tests.rulesets.d20_srd.bouts import Srd
from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.melee_odds import bout_odds, menu_odds
from tests.support.turns import TurnMelee, bob, dragon, halfling

BOTH = pytest.mark.parametrize("game", [Srd, Pathfinder])


def riding(game, rider=None):
    melee = TurnMelee(game.ruleset_id, [rider or halfling(), dragon(), bob()])
    melee.hold("Pip", "Wyrm", kind="cling")
    return melee


@BOTH
@pytest.mark.parametrize(("face", "holds"), [(7, 0), (8, 1)])
def test_hg18_clinging_provokes_and_needs_climb_against_15_plus_dexterity(game, face, holds):
    bout = game.apart(halfling(), dragon())
    bout.choose("cling")
    bout.do("attack:bite", 20, 3)
    assert (bout.dice, bout.needs) == ("1d20+8", 16)
    bout.roll(face)
    assert (bout.hit_points["Pip"], len(bout.holds)) == (25, holds)
    assert not any("grappled" in had for had in bout.conditions.values())


@pytest.mark.parametrize(("game", "rule"), [(Srd, None), (Pathfinder, "B4")])
def test_hg18_it_costs_an_attack_or_in_pathfinder_a_standard_action(game, rule):
    bout = game.apart(halfling(base_attack=6), dragon())
    bout.unopposed("cling")
    bout.roll(20)
    bout.rule("take-turn", fighter="Pip")
    bout.do("weapon", 1)
    bout.rule("end-hold", holder="Pip", target="Wyrm")
    assert bout.refusing_rule("cling") == rule


@BOTH
def test_hg18_the_buttons_have_exact_odds(game):
    # Climb +8 reaches DC 16 on an 8, and DC 23 on a 15.
    assert bout_odds(game.apart(halfling(), dragon()))["cling"] == (Fraction(13, 20),) * 2
    assert menu_odds(riding(game), "Wyrm", "Pip")["shake-off"] == (Fraction(14, 20),) * 2


@BOTH
@pytest.mark.parametrize(
    ("rider", "mount", "reason"),
    [
        (halfling(), dragon(size="medium"), "not two or more sizes larger"),
        (halfling(shield=True), dragon(), "no free hand"),
        (halfling(), dragon(ungrappleable=True), "offers no hold"),
    ],
)
def test_hg18_it_takes_a_free_hand_and_a_solid_foe_two_sizes_larger(game, rider, mount, reason):
    with pytest.raises(RefusedError, match=reason):
        game.apart(rider, mount).choose("cling")


def test_hg18_a_refusal_for_size_points_to_it():
    with pytest.raises(RefusedError, match="but you can cling to them"):
        Srd.apart(halfling(), dragon()).choose("grab")


@BOTH
def test_hg18_a_climber_hits_the_foe_at_plus_2_and_has_no_dexterity_bonus(game):
    melee = riding(game)
    # Base attack 1 and size 1. AC 14 includes Dexterity 3.
    assert [melee.rolls("weapon", "Pip", each)[0][0] for each in ("Wyrm", "Bob")] == [4, 2]
    assert melee.rolls("unarmed", "Bob", "Pip")[0][1] == 11
    assert "move" not in melee.maneuvers("Pip")
    assert "weapon" not in riding(game, halfling(weapon="greatsword")).maneuvers("Pip")


@BOTH
def test_hg18_letting_go_is_free_and_being_grappled_pulls_a_climber_off(game):
    melee = riding(game)
    melee.do("let-go", "Pip")
    assert (melee.holds, melee.conditions["Pip"]) == ([], set())
    melee.undo()
    melee.hold("Bob", "Pip")
    assert melee.pairs == {("Bob", "Pip")}


@BOTH
def test_n1_one_who_is_shaken_off_is_prone_until_they_stand(game):
    melee = riding(game)
    melee.do("shake-off", "Wyrm", "Pip", 14)
    assert (melee.rolls("weapon", "Pip", "Bob"), melee.rolls("unarmed", "Bob", "Pip")) == (
        [(-2, 10)],
        [(1, 10)],
    )
    assert "move" not in melee.maneuvers("Pip")
    melee.do("stand", "Pip")
    assert melee.conditions["Pip"] == set()
