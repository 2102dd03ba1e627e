"""Nets, bolas and whips are shared with both 3.5 rulesets. Ann and Bob have touch AC 10."""

from fractions import Fraction

import pytest
from icepool import d20

from tests.support.melee_odds import menu_odds
from tests.support.turns import TurnMelee, ann, bob, jaws, person

PATHFINDER, SRD, STREAMLINED = "pathfinder-1e", "d20-srd", "d20-streamlined"
EVERY_GAME = pytest.mark.parametrize("game", [PATHFINDER, SRD, STREAMLINED])
SWORD = {"weapon": "long sword"}


def caught(game, snare="net", **victim):
    melee = TurnMelee(game, [ann(weapon=snare), bob(**victim), person("Cy", **SWORD)])
    melee.do(snare, "Ann", "Bob", 20)
    return TurnMelee.restore(melee.save())


@EVERY_GAME
def test_n3_a_net_is_a_ranged_touch_attack_that_entangles_and_does_no_harm(game):
    melee = TurnMelee(game, [ann(weapon="net", strength=18, dexterity=14), bob(ascending_ac=20)])
    assert melee.rolls("net", "Ann", "Bob") == [(3, 10)]
    assert "weapon" not in melee.maneuvers("Ann", "Bob")
    melee.do("net", "Ann", "Bob", 7)
    assert (melee.conditions["Bob"], melee.hit_points["Bob"]) == ({"entangled"}, 30)
    assert melee.holds == []


@EVERY_GAME
def test_n3_the_chance_of_a_net_is_that_of_its_attack_roll(game):
    melee = TurnMelee(game, [ann(weapon="net", base_attack=4, dexterity=12), bob(dexterity=12)])
    chance = (d20 + 5 >= 11).probability(True)
    assert menu_odds(melee, "Ann", "Bob")["net"] == (chance, chance) == (Fraction(3, 4),) * 2


@EVERY_GAME
@pytest.mark.parametrize(
    ("size", "fits"), [("tiny", False), ("small", True), ("large", True), ("huge", False)]
)
def test_n3_the_target_must_be_within_one_size(game, size, fits):
    melee = TurnMelee(game, [ann(weapon="net"), bob(size=size)])
    assert ("net" in melee.maneuvers("Ann", "Bob")) is fits


@EVERY_GAME
def test_n3_escape_is_escape_artist_20_or_strength_25_and_strength_bursts_it(game):
    melee = caught(game, strength=20, escape_artist_bonus=8)
    assert melee.rolls("escape-net-artist", "Bob") == [(6, 20)]
    melee.do("escape-net", "Bob", None, 19)
    assert melee.conditions["Bob"] == {"entangled"}
    melee.do("escape-net", "Bob", None, 20)
    assert melee.conditions["Bob"] == set()
    assert {"net", "pick-up:net"} & set(melee.maneuvers("Ann", "Bob")) == set()


@EVERY_GAME
def test_n3_it_has_5_hit_points_whoever_cuts_it(game):
    melee = caught(game, **SWORD)
    melee.do("cut-net", "Bob", None, 20, 4)
    assert melee.conditions["Bob"] == {"entangled"}
    melee.do("cut-loose", "Cy", "Bob", 20, 1)
    assert (melee.conditions["Bob"], melee.hit_points["Bob"]) == (set(), 30)


@EVERY_GAME
def test_n3_opposed_strength_keeps_the_victim_on_the_rope(game):
    melee = caught(game)
    for own, theirs, is_held in ((5, 6, True), (6, 5, False)):
        melee.attempt("pull-rope", "Bob")
        melee.roll(own, by="Bob")
        melee.roll(theirs, by="Ann")
        assert ("pull-rope" in melee.maneuvers("Bob")) is is_held
    assert melee.conditions["Bob"] == {"entangled"}


@EVERY_GAME
def test_n3_a_thrown_net_is_at_minus_4_until_two_rounds_of_folding(game):
    melee = TurnMelee(game, [ann(weapon="net"), bob()])
    melee.do("net", "Ann", "Bob", 1)
    for _ in range(2):
        assert melee.rolls("net", "Ann", "Bob") == [(-3, 10)]
        melee.attempt("ready-net", "Ann")
    assert melee.rolls("net", "Ann", "Bob") == [(1, 10)]


@EVERY_GAME
def test_n3_the_referee_can_lift_it_and_leave_the_net_unfolded(game):
    melee = caught(game)
    assert "net" not in melee.maneuvers("Ann", "Cy")
    melee.rule("condition", fighter="Bob", condition="entangled", on=False)
    assert "escape-net" not in melee.maneuvers("Bob")
    assert melee.rolls("net", "Ann", "Cy") == [(-3, 10)]


@pytest.mark.parametrize(
    ("game", "weapon", "needed"),
    [
        (SRD, "net", 15),
        (STREAMLINED, "net", 15),
        (PATHFINDER, "net", 18),
        (PATHFINDER, "lasso", 13),
    ],
)
def test_n3_the_dc_to_cast_a_third_level_spell(game, weapon, needed):
    melee = caught(game, weapon, casts_spells=True)
    melee.attempt("cast", "Bob")
    melee.choose("level:3")
    assert melee.view()["questions"][0]["against"]["total"] == needed


def test_n4_a_lasso_is_easier_to_leave_and_must_be_reset_after_a_hit():
    melee = caught(PATHFINDER, "lasso")
    assert [melee.rolls(way, "Bob")[0][1] for way in ("escape-net-artist", "escape-net")] == [
        15,
        23,
    ]
    melee.do("escape-net-artist", "Bob", None, 17)
    assert "lasso" not in melee.maneuvers("Ann", "Bob")
    melee.attempt("ready-lasso", "Ann")
    melee.do("lasso", "Ann", "Bob", 1)
    melee.do("lasso", "Ann", "Bob", 9)
    melee.do("cut-loose", "Cy", "Bob", 9, 2)
    assert melee.story[-1] == "Cy cuts the lasso apart."


@pytest.mark.parametrize(("face", "prone"), [(20, {"Bob"}), (1, set())])
def test_n5_bolas_trip_with_the_usual_cmb_and_always_provoke(face, prone):
    thrower = ann(weapon="bolas +2", feats=["Improved Trip"])
    melee = TurnMelee(PATHFINDER, [thrower, bob(cmd=20, **SWORD)])
    assert melee.rolls("trip", "Ann", "Bob") == [(3, 20)]
    melee.attempt("trip", "Ann", "Bob")
    melee.choose("no-damage")
    melee.roll(face)
    assert (melee.having("prone"), melee.hit_points["Bob"]) == (prone, 30)
    assert "pick-up:bolas" in melee.maneuvers("Ann")


@pytest.mark.parametrize("game", [SRD, STREAMLINED])
@pytest.mark.parametrize(("own", "prone"), [(11, {"Bob"}), (9, set())])
def test_n5_in_35_a_ranged_touch_leads_to_a_contest_with_no_reply(game, own, prone):
    melee = TurnMelee(game, [ann(weapon="bolas", dexterity=16), bob(**SWORD)])
    assert melee.rolls("trip", "Ann", "Bob") == [(4, 10)]
    melee.attempt("trip", "Ann", "Bob")
    melee.choose("no-damage")
    melee.roll(6)
    melee.roll(own, by="Ann")
    melee.roll(10, by="Bob")
    assert (melee.having("prone"), melee.question) == (prone, None)
    assert "pick-up:bolas" in melee.maneuvers("Ann")


@EVERY_GAME
def test_n6_a_whip_provokes_and_deals_nonlethal_damage(game):
    melee = TurnMelee(game, [ann(weapon="whip"), bob(**SWORD)])
    melee.attempt("weapon", "Ann", "Bob")
    melee.choose("no-damage")
    melee.roll(9, 3)
    assert (melee.story[-1], melee.hit_points["Bob"]) == ("Bob takes 3 nonlethal damage.", 30)


@EVERY_GAME
@pytest.mark.parametrize(("size", "dice"), [("medium", "1d3"), ("small", "1d2")])
def test_n6_a_small_whip_deals_1d2(game, size, dice):
    melee = TurnMelee(game, [ann(weapon="whip", size=size), bob()])
    melee.do("weapon", "Ann", "Bob", 20)
    assert "{count}d{sides}".format(**melee.view()["questions"][0]) == dice


@EVERY_GAME
@pytest.mark.parametrize(
    ("target", "is_stopped"),
    [
        ({"armor": "padded"}, True),
        ({"ascending_ac": 11}, True),
        ({"shield": True}, False),
        ({"attacks": jaws("none"), "ascending_ac": 12}, False),
        ({"attacks": jaws("none"), "ascending_ac": 13}, True),
    ],
)
def test_n6_armor_or_a_thick_hide_stops_a_whip(game, target, is_stopped):
    melee = TurnMelee(game, [ann(weapon="whip"), bob(**target)])
    melee.do("weapon", "Ann", "Bob", 20)
    assert (melee.question is None) is is_stopped


@EVERY_GAME
@pytest.mark.parametrize("weapon", ["whip", "net"])
def test_n6_a_whip_or_net_makes_no_attack_of_opportunity(game, weapon):
    melee = TurnMelee(game, [ann(), bob(weapon=weapon)])
    melee.attempt("grab", "Ann", "Bob")
    assert f"attack:{weapon}" not in melee.question.options


@pytest.mark.parametrize("maneuver", ["trip", "disarm"])
def test_n6_it_provokes_even_with_an_improved_feat(maneuver):
    feats = ["Improved Trip", "Improved Disarm"]
    melee = TurnMelee(PATHFINDER, [ann(weapon="whip", feats=feats), bob(**SWORD)])
    melee.attempt(maneuver, "Ann", "Bob")
    assert "no-damage" in melee.question.options


@EVERY_GAME
def test_n2_being_entangled_lowers_a_finessed_cut_at_the_net(game):
    melee = caught(game, weapon="dagger", dexterity=18, feats=["Weapon Finesse"])
    assert melee.rolls("cut-net", "Bob") == [(1 + 2 - 2, 10)]


@pytest.mark.parametrize(("game", "fits"), [(SRD, False), (STREAMLINED, False), (PATHFINDER, True)])
def test_e9_powerful_build_counts_against_the_size_limit_of_a_net(game, fits):
    melee = TurnMelee(game, [ann(weapon="net", size="small"), bob(feats=["Powerful Build"])])
    assert ("net" in melee.maneuvers("Ann", "Bob")) is fits


def test_g4_a_streamlined_grappler_who_wins_the_check_can_use_a_net():
    melee = TurnMelee(STREAMLINED, [ann(weapon="net"), bob()])
    melee.hold("Bob", "Ann")
    melee.do("net", "Ann", "Bob", 20)
    melee.roll(1, by="Bob")
    melee.roll(15)
    assert "entangled" in melee.conditions["Bob"]


def test_g4_a_streamlined_grappler_who_wins_the_check_can_unlock_a_gauntlet():
    melee = TurnMelee(STREAMLINED, [ann(secured="locked", **SWORD), bob()])
    melee.hold("Bob", "Ann")
    melee.do("unlock-gauntlet", "Ann", None, 20)
    melee.roll(1, by="Bob")
    assert "lock-gauntlet" in melee.maneuvers("Ann")


@pytest.mark.parametrize(("armor", "told"), [("none", "3 nonlethal"), ("leather", "does nothing")])
def test_n6_a_whip_is_no_better_in_a_pathfinder_hold(armor, told):
    melee = TurnMelee(PATHFINDER, [ann(weapon="whip"), bob(armor=armor)])
    melee.hold("Ann", "Bob")
    assert "damage-weapon-nonlethal" not in melee.maneuvers("Ann", "Bob")
    melee.do("damage-weapon", "Ann", "Bob", 20)
    if melee.questions:
        melee.roll(3)
    assert told in melee.story[-1]
    assert melee.hit_points["Bob"] == 30


def test_q4_the_chance_of_a_lasso_is_that_of_its_attack_roll():
    melee = TurnMelee(PATHFINDER, [ann(weapon="lasso", dexterity=14), bob(dexterity=16)])
    assert menu_odds(melee, "Ann", "Bob")["lasso"][0] == (d20 + 3 >= 13).probability(True)
