"""Ann has CMB +1 and Bob CMD 11, so a 10 succeeds, a 15 has one step and a 20 has two."""

import pytest

from tests.rulesets.pathfinder_1e.bouts import SWORD, Pathfinder, melee_of, numbers, played
from tests.support.turns import ann, bob


def sundered(damage, maneuver="sunder", feats=(), **target):
    """Ann's club deals exactly `damage`."""
    a = ann(weapon=f"club 1d4+{damage - 1}", feats=list(feats))
    return played(maneuver, 20, 1, a=a, b=bob(**target))


@pytest.mark.parametrize(("damage", "is_broken"), [(10, False), (12, False), (13, True)])
def test_u8_an_item_is_broken_at_half_its_hit_points(damage, is_broken):
    melee = sundered(damage, **SWORD)
    assert (melee.story[-1] == "The long sword is broken.") is is_broken
    assert (melee.hit_points["Bob"], melee.question) == (30, None)


@pytest.mark.parametrize(("answer", "is_armed"), [("destroy", False), ("spare", True)])
def test_u8_at_0_it_is_destroyed_or_left_at_1(answer, is_armed):
    melee = sundered(15, **SWORD)
    melee.choose(answer)
    legal = melee.maneuvers("Bob", "Ann")
    assert ("weapon" in legal, "pick-up:long sword" in legal) == (is_armed, False)


def test_u8_a_piercing_weapon_cannot_sunder_and_an_untrained_fist_is_at_minus_4():
    assert Pathfinder.apart(ann(weapon="rapier"), bob(**SWORD)).refusing_rule("sunder") == "U8"
    assert numbers("sunder", ann(), bob(**SWORD)) == (-3, 11)


def test_u9_a_broken_weapon_has_minus_2_to_attack_and_damage():
    melee = sundered(13, **SWORD)
    assert melee.rolls("weapon", "Bob", "Ann")[0][0] == -1
    assert melee.rolls("disarm", "Bob", "Ann")[0][0] == -1
    melee.do("weapon", "Bob", "Ann", 20, 5)
    assert melee.hit_points["Ann"] == 27


def test_u9_broken_armor_gives_half_its_bonus_rounded_down():
    melee = sundered(23, "sunder:chain armor", armor="chain", **SWORD)
    assert melee.rolls("weapon", "Ann", "Bob")[0][1] == 12
    assert melee.numbers("trip")[1] == 11


def tricked(face, *dice, condition="blinded", **trickster):
    melee = played("dirty-trick", face, a=ann(**trickster))
    melee.choose(condition)
    if dice:
        melee.roll(*dice)
    return melee


def rounds_until_it_ends(melee):
    for rounds in range(1, 10):
        melee.turn_of("Bob")
        melee = type(melee).restore(melee.save())
        melee.turn_of("Ann")
        if not melee.conditions["Bob"]:
            return rounds
    return None


@pytest.mark.parametrize(("face", "rounds"), [(14, 1), (15, 2), (20, 3)])
def test_u10_a_dirty_trick_lasts_a_round_and_one_more_a_step(face, rounds):
    melee = tricked(face, condition="entangled")
    assert melee.conditions["Bob"] == {"entangled"}
    assert rounds_until_it_ends(melee) == rounds


def test_u10_it_wears_off_though_the_trickster_is_down():
    melee = tricked(10)
    melee.rule("nonlethal", fighter="Ann", amount=99)
    melee.turn_of("Bob")
    assert melee.conditions["Bob"] == set()


@pytest.mark.parametrize(("feats", "can_attack"), [([], True), (["Greater Dirty Trick"], False)])
def test_u10_the_target_ends_it_with_a_move_action_unless_it_is_greater(feats, can_attack):
    bout = Pathfinder.apart(ann(feats=feats))
    bout.unopposed("dirty-trick")
    bout.roll(20)
    bout.do("shaken", *[1] * len(feats))
    bout.rule("again")
    bout.choose("recover:shaken")
    assert bout.conditions["Bob"] == set()
    assert bool(bout.question and "unarmed" in bout.legal()) is can_attack


@pytest.mark.parametrize(
    ("condition", "cmb", "cmd", "skill", "damage"),
    [
        ("blinded", 1, 9, -1, 4),
        ("dazzled", 0, 14, 3, 4),
        ("deafened", 1, 14, 3, 4),
        ("shaken", -1, 14, 1, 4),
        ("sickened", -1, 14, 1, 2),
    ],
)
def test_u11_what_each_condition_does(condition, cmb, cmd, skill, damage):
    melee = melee_of(ann(), bob(dexterity=16, **SWORD))
    melee.mark("Bob", condition)
    assert (melee.rolls("trip", "Bob", "Ann")[0][0], melee.numbers("trip")[1]) == (cmb, cmd)
    melee.do("weapon", "Bob", "Ann", 20, *[100] * (condition == "blinded"), 4)
    melee.hold("Ann", "Bob")
    assert melee.rolls("escape-artist", "Bob", "Ann")[0][0] == skill - 2
    assert melee.hit_points["Ann"] == 30 - damage


@pytest.mark.parametrize(
    ("percent", "told"), [(20, "Ann is deafened, and loses the spell."), (21, "Ann casts a spell.")]
)
def test_u11_a_fifth_of_a_deafened_casters_spells_fail(percent, told):
    melee = melee_of(ann(casts_spells=True), bob())
    melee.mark("Ann", "deafened")
    melee.do("cast", "Ann", None, percent)
    assert melee.story[-1] == told


@pytest.mark.parametrize(("feats", "left"), [([], 30), (["Greater Sunder"], 26)])
def test_u16_greater_sunder_passes_on_the_damage_that_is_left(feats, left):
    melee = sundered(19, feats=feats, **SWORD)
    melee.choose("destroy")
    assert melee.hit_points["Bob"] == left


def test_u16_a_greater_dirty_trick_lasts_1d4_rounds_and_its_steps():
    assert rounds_until_it_ends(tricked(13, 3, feats=["Greater Dirty Trick"])) == 4
