"""Ann and Bob are level 1 fighters: proficiency +2, AC 10, and 30 hit points."""

from fractions import Fraction

import icepool
import pytest

from py_rules import TussleError
from py_rules.odds.maneuver_chance import maneuver_chance
from py_rules.play.setup import Setup
from tests.rulesets.dnd_5e.monsters import GRIP, Scene, monster
from tests.rulesets.dnd_5e.test_fifth import BOTH, ann, apart, bob, holding, person
from tests.support.melee_odds import bout_odds, menu_odds
from tests.support.turns import TurnMelee

D20, WORSE = icepool.d20, icepool.d20.lowest(2)


def chance(maneuver, a, b, edition="2024"):
    setup = Setup.read("dnd-5e", {"a": a, "b": b}, {"edition": edition})
    return maneuver_chance(setup, maneuver).chance


def netted(edition, b=None):
    bout = apart(ann(weapon="net"), b, edition)
    bout.do("net", *{"2014": (20, 20), "2024": (1,)}[edition])
    return bout


@pytest.mark.parametrize(("faces", "marks"), [((20, 5), {"restrained"}), ((20, 4), set())])
def test_v1_a_net_is_a_ranged_attack_with_disadvantage_that_restrains(faces, marks):
    bout = apart(ann(weapon="net", dexterity=16))
    assert "weapon" not in bout.legal()
    bout.do("net", *faces)
    assert (bout.conditions["Bob"], bout.hit_points["Bob"]) == (marks, 30)


def test_v1_it_is_the_only_attack_of_its_action():
    bout = apart(ann(weapon="net", level=5))
    bout.do("net", 20, 20)
    assert bout.refusing_rule("unarmed") == "B4"
    bout = apart(ann(weapon="net", level=5))
    bout.do("unarmed", 1)
    assert bout.refusing_rule("net") == "B4"


def test_v1_a_foe_who_cannot_act_gives_no_disadvantage():
    bout = apart(ann(weapon="net"))
    bout.mark("Bob", "incapacitated")
    bout.choose("net")
    assert bout.bonuses == (2,)


@pytest.mark.parametrize(("edition", "rule"), [("2014", "V1"), ("2024", "V2")])
@pytest.mark.parametrize(
    ("b", "fits"),
    [({"size": "large"}, True), ({"size": "huge"}, False), ({"ungrappleable": True}, False)],
)
def test_v1_a_net_holds_nobody_huge_or_formless(edition, rule, b, fits):
    bout = apart(ann(weapon="net"), bob(**b), edition)
    assert bout.refusing_rule("net") == (None if fits else rule)


@pytest.mark.parametrize(("edition", "face"), [("2014", 9), ("2024", 5)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_v1_escape_is_strength_in_2014_and_athletics_in_2024(edition, face, short_by):
    bout = netted(edition, bob(strength=12, athletics=5)).turn_of("Bob")
    assert bout.refusing_rule("move") == "K3"
    bout.do("escape-net", face - short_by)
    assert bool(bout.conditions["Bob"]) == bool(short_by)


def test_v1_five_slashing_damage_in_all_destroys_the_net():
    bout = netted("2014", bob(weapon="long sword", level=5)).turn_of("Bob")
    bout.do("cut-net", 7, 20)
    bout.roll(4)
    bout = type(bout).restore(bout.save())
    assert bout.conditions["Bob"] == {"restrained"}
    bout.do("cut-net", 7, 20)
    bout.roll(1)
    bout.rule("again")
    assert bout.conditions["Bob"] == set()
    assert "pick-up:net" not in bout.legal()


@pytest.mark.parametrize(
    ("edition", "weapon", "rule"),
    [("2014", "dagger", "V1"), ("2024", "dagger", None), ("2024", "mace", "V2")],
)
def test_v2_anything_but_a_bludgeon_cuts_the_net_in_2024(edition, weapon, rule):
    assert netted(edition, bob(weapon=weapon)).turn_of("Bob").refusing_rule("cut-net") == rule


@pytest.mark.parametrize("where", [{"weapon": "net"}, {"off_hand": "net"}, {"sheathed": ["net"]}])
@pytest.mark.parametrize(("face", "marks"), [(13, {"restrained"}), (14, set())])
def test_v2_a_net_replaces_one_attack_and_allows_a_dexterity_save(where, face, marks):
    bout = apart(ann(level=5, dexterity=16, **where), edition="2024")
    bout.do("net", face)
    assert bout.conditions["Bob"] == marks
    assert bout.legal() & {"net", "unarmed"} == {"unarmed"}


def test_v2_a_neighbor_lifts_the_net_which_outlasts_its_thrower():
    melee = TurnMelee("dnd-5e", [ann(weapon="net"), bob(), person("Cy")])
    melee.do("net", "Ann", "Bob")
    melee.roll(1)
    melee.rule("condition", fighter="Ann", condition="incapacitated")
    assert melee.having("restrained") == {"Bob"}
    assert "pick-up:net" not in melee.maneuvers("Cy")
    assert menu_odds(melee, "Cy", "Bob")["lift-net"] == (Fraction(11, 20),) * 2
    melee.do("lift-net", "Cy", "Bob", 10)
    assert not melee.holds
    assert "pick-up:net" in melee.maneuvers("Cy")


@BOTH
def test_the_referee_lifts_a_net_with_the_condition(edition):
    bout = netted(edition)
    bout.rule("unrestrain", fighter="Bob")
    assert (list(bout.holds), bout.conditions["Bob"]) == ([], set())


def test_v3_a_grappler_lets_go_on_the_captives_turn():
    bout = holding()
    (shortcut,) = bout.card("Ann", ["Ann"])["shortcuts"]
    bout.rule(shortcut["ruling"], **shortcut["values"])
    assert (bout.conditions["Bob"], bout.prompt) == (set(), "What does Bob do?")
    with pytest.raises(TussleError, match="Ann has no hold on Bob"):
        bout.rule("release", fighter="Ann", target="Bob")


def test_v4_one_who_is_incapacitated_can_only_move():
    bout = apart()
    bout.mark("Ann", "incapacitated")
    bout.mark("Ann", "prone")
    assert (bout.legal(), bout.refusing_rule("grab")) == ({"stand", "move", "end-turn"}, "V4")


@pytest.mark.parametrize(("face", "left"), [(1, 30), (2, 30), (3, 29)])
def test_v5_a_penalty_brings_damage_down_to_0_and_no_lower(face, left):
    bout = apart(ann(weapon="club", strength=6))
    bout.do("weapon", 20)
    bout.roll(face)
    assert bout.hit_points["Bob"] == left


def test_v6_push_hurts_and_parts_a_grapple_with_no_save():
    bout = holding(b=bob(weapon="warhammer"), edition="2024")
    bout.do("push-mastery", 8)
    bout.roll(5)
    assert (bout.hit_points["Ann"], bout.conditions["Bob"]) == (25, set())


@pytest.mark.parametrize(
    ("a", "b", "rule"),
    [
        ({}, {"size": "large"}, None),
        ({}, {"size": "huge"}, "V6"),
        ({"class": "cleric"}, {}, "V6"),
        ({"class": "cleric", "feats": ["Weapon Mastery"]}, {}, None),
    ],
)
def test_v6_it_needs_mastery_and_a_target_no_more_than_large(a, b, rule):
    assert apart(ann(weapon="pike", **a), bob(**b), "2024").refusing_rule("push-mastery") == rule


@pytest.mark.parametrize(
    ("weapons", "options"),
    [
        (("greatclub", "heavy crossbow", "pike", "warhammer"), {"push-mastery"}),
        (("battleaxe", "lance", "maul", "quarterstaff", "trident"), {"topple"}),
        (("long sword", "light crossbow"), set()),
    ],
)
def test_v6_each_weapon_has_its_own_mastery_and_only_in_2024(weapons, options):
    for weapon in weapons:
        for edition, expected in (("2024", options), ("2014", set())):
            legal = apart(ann(weapon=weapon), edition=edition).legal()
            assert legal & {"push-mastery", "topple"} == expected


@pytest.mark.parametrize(("face", "marks"), [(10, {"prone"}), (11, set())])
def test_v7_topple_forces_a_constitution_save_at_any_size(face, marks):
    bout = apart(ann(weapon="battle axe", strength=16), bob(size="gargantuan"), "2024")
    bout.do("topple", 5)
    bout.roll(4)
    bout.roll(face)
    assert (bout.hit_points["Bob"], bout.conditions["Bob"]) == (23, marks)


def test_q4_topple_at_5_on_ac_14_with_dc_13_and_a_save_of_2():
    a, b = ann(weapon="maul", strength=16), bob(ascending_ac=14, constitution_save=2)
    expected = ((D20 + 5 >= 14) & (D20 + 2 < 13)).probability(True)
    assert chance("topple", a, b) == expected == Fraction(3, 10)
    assert bout_odds(apart(a, b, "2024"))["topple"] == (expected, expected)


def test_q4_the_chance_of_a_net_or_a_push_includes_any_attack_roll():
    a, b = ann(weapon="net", dexterity=16), bob(ascending_ac=14, dexterity_save=1)
    assert chance("net", a, b, "2014") == (WORSE + 5 >= 14).probability(True)
    assert chance("net", a, b) == (D20 + 1 < 13).probability(True)
    assert chance("net", a, bob(size="huge")) == chance("net", ann(), b) == 0
    archer = ann(weapon="heavy crossbow", dexterity=16)
    assert chance("push-mastery", archer, b) == (D20 + 5 >= 14).probability(True)


def test_b2_a_shot_has_disadvantage_in_a_grapple_or_at_a_prone_target():
    bout = apart(ann(weapon="longbow"))
    assert bout.edge("weapon") == 0
    bout.mark("Bob", "prone")
    assert bout.edge("weapon") == -1
    assert holding(b=bob(weapon="longbow")).edge("weapon") == -1


@pytest.mark.parametrize(
    ("edition", "damage_type", "rule"),
    [
        ("2014", "slashing", None),
        ("2014", "fire", "V1"),
        ("2024", "fire", None),
        ("2024", "poison", "V2"),
    ],
)
def test_v2_a_printed_damage_type_decides_what_cuts_a_net(edition, damage_type, rule):
    beast = bob(attacks=[{"name": "rend", "damage": "1d6", "damage_type": damage_type}])
    assert netted(edition, beast).turn_of("Bob").refusing_rule("cut-net") == rule


def test_hg2_a_net_in_hand_does_not_wound_a_limb():
    scene = Scene.of(monster(GRIP | {"limb_hit_points": 5}), ann(weapon="net", strength=18))
    scene.hold("Maw", "Ann")
    scene.do("sever", "Ann", "Maw", 20)
    assert (scene.question, scene.holds) == (None, [])


@pytest.mark.parametrize(
    ("weapon", "to_hit", "dice"),
    [("rapier +1", 7, "1d8+5"), ("longbow", 6, "1d8+4"), ("mace 1d6+5", 3, "1d6+1")],
)
def test_b2_a_weapon_that_is_picked_up_keeps_its_finesse_and_magic(weapon, to_hit, dice):
    melee = TurnMelee("dnd-5e", [ann(weapon=weapon), bob(strength=12, dexterity=18)])
    melee.attempt("drop", "Ann")
    melee.attempt(f"pick-up:{weapon.split()[0]}", "Bob")
    assert melee.rolls("weapon", "Bob", "Ann")[0][0] == to_hit
    melee.do("weapon", "Bob", "Ann", 20)
    assert f"{melee.question.dice}+{melee.view()['questions'][0]['bonus']}" == dice


@pytest.mark.parametrize(
    ("a", "dice"),
    [
        ({"weapon": "battleaxe"}, "1d8"),
        ({"weapon": "battleaxe", "two_handed": True}, "1d10"),
        ({"weapon": "mace", "two_handed": True}, "1d6"),
        ({"weapon": "war pick"}, "1d8"),
        ({"weapon": "dart"}, "1d4"),
    ],
)
def test_b2_a_weapon_has_its_listed_die_and_a_versatile_one_more_in_both_hands(a, dice):
    bout = apart(ann(**a))
    bout.do("weapon", 20)
    assert bout.dice == dice
