"""Lying prone, charging and the strength of items, in both 3.5 rulesets and Pathfinder."""

import pytest

from py_rules import RefusedError, TussleError
from py_rules.games.d20.fighter import grappling_feats
from py_rules.games.d20.items import pieces_of
from tests.support.exact import begin
from tests.support.turns import TurnMelee, TurnPlay, ann, bob, jaws, person

ALL = pytest.mark.parametrize("game", ["d20-srd", "d20-streamlined", "pathfinder-1e"])


def floored(game, a=None, b=None):
    melee = TurnMelee(game, [a or ann(), b or bob()])
    melee.rule("condition", fighter="Ann", condition="prone")
    return melee


@ALL
def test_n1_prone_costs_4_in_melee_both_ways(game):
    melee = floored(game)
    assert melee.rolls("unarmed", "Ann", "Bob") == [(1 - 4, 10)]
    assert melee.rolls("unarmed", "Bob", "Ann") == [(1, 10 - 4)]


@ALL
def test_n1_prone_helps_against_arrows_and_allows_only_a_crossbow(game):
    melee = floored(game, ann(weapon="light crossbow"), bob(weapon="long bow"))
    assert melee.rolls("weapon", "Bob", "Ann") == [(1, 10 + 4)]
    assert melee.rolls("weapon", "Ann", "Bob") == [(1, 10)]
    with pytest.raises(RefusedError, match="cannot use the long bow while prone"):
        floored(game, ann(weapon="long bow")).attempt("weapon", "Ann", "Bob")


@ALL
@pytest.mark.parametrize(("option", "left"), [("stand", set()), ("crawl", {"prone"})])
def test_n1_standing_and_crawling_provoke_while_still_prone(game, option, left):
    bout = TurnPlay(game, ann(), bob(weapon="club"))
    bout.rule("condition", fighter="Ann", condition="prone")
    assert "move" not in bout.question.options
    bout.choose(option)
    bout.do("attack:club", 5)  # 6 hits only the AC of one who is prone.
    bout.roll(3)
    assert (bout.hit_points["Ann"], bout.conditions["Ann"]) == (27, left)


@ALL
def test_n8_a_charge_has_2_to_hit_and_costs_2_ac_until_the_next_turn(game):
    melee = TurnMelee(game, [ann(weapon="club"), bob()])
    assert melee.rolls("charge", "Ann", "Bob") == [(1 + 2, 10)]
    melee.do("charge", "Ann", "Bob", 2)
    melee.turn_of("Bob")
    assert melee.rolls("unarmed", "Bob", "Ann") == [(1, 8)]
    melee.turn_of("Ann")
    assert melee.rolls("unarmed", "Bob", "Ann") == [(1, 10)]


@ALL
@pytest.mark.parametrize("condition", ["prone", "entangled"])
def test_n8_some_cannot_charge(game, condition):
    melee = TurnMelee(game, [ann(), bob()])
    melee.rule("condition", fighter="Ann", condition=condition)
    with pytest.raises(RefusedError, match=f"is {condition}, and cannot charge"):
        melee.attempt("charge", "Ann", "Bob")


@pytest.mark.parametrize(
    ("sheet", "hardness", "hit_points"),
    [
        ({"weapon": "dagger"}, 10, 2),
        ({"weapon": "longsword"}, 10, 5),
        ({"weapon": "greatsword"}, 10, 10),
        ({"weapon": "hand axe"}, 5, 2),
        ({"weapon": "battle axe"}, 5, 5),
        ({"weapon": "halberd"}, 5, 10),
        ({"weapon": "light mace"}, 10, 10),
        ({"weapon": "heavy mace"}, 10, 20),
        ({"weapon": "longbow"}, 5, 5),
        ({"off_hand": "buckler"}, 10, 5),
        ({"off_hand": "light steel shield"}, 10, 10),
        ({"shield": True}, 10, 20),
        ({"off_hand": "light wooden shield"}, 5, 7),
        ({"off_hand": "heavy wooden shield", "shield": True}, 5, 15),
        ({"off_hand": "tower shield"}, 5, 20),
        ({"armor": "plate"}, 10, 40),
        ({"armor": "leather"}, 2, 10),
        ({"weapon": "long sword", "size": "small"}, 10, 2),
        ({"weapon": "dagger", "size": "tiny"}, 10, 1),
        ({"weapon": "long sword +2", "size": "large"}, 14, 30),
    ],
)
def test_n7_hardness_and_hit_points(sheet, hardness, hit_points):
    _, state = begin("d20-srd", ann(**sheet), bob())
    (piece,) = pieces_of(state, state.on_side("a")[0])
    assert (piece.gear.hardness, piece.gear.hit_points) == (hardness, hit_points)


@pytest.mark.parametrize(
    ("sheet", "legs"),
    [
        (person("Ant"), 2),
        ({"name": "Wolf", "hit_dice": "2"}, 4),
        ({"name": "Giant spider 2", "hit_dice": "2"}, 8),
        ({"name": "Python", "hit_dice": "2"}, 0),
        ({"name": "Wolf", "hit_dice": "2", "legs": 3}, 3),
    ],
)
def test_legs_are_estimated_unless_given(sheet, legs):
    _, state = begin("d20-srd", sheet, bob())
    assert state.on_side("a")[0].legs == legs


def test_a_trip_modifier_needs_an_attack_that_trips():
    with pytest.raises(TussleError, match="must be set to trip"):
        TurnMelee("d20-srd", [ann(attacks=jaws("none", trip_bonus=1)), bob()])


def test_a_maneuvers_feat_is_matched_whole():
    names = ["improved tripB", "Improved Stealth", "Greater Bull Rush (Ex)"]
    assert grappling_feats(names) == ["Improved Trip", "Greater Bull Rush"]
