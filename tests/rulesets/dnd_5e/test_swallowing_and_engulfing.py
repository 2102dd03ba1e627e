"""Swallowing, engulfing and going without air, each with a sheet of our own."""

from fractions import Fraction

import pytest

from py_rules import RefusedError
from tests.rulesets.dnd_5e.bouts import Fifth, ann, bob
from tests.rulesets.dnd_5e.monsters import GRIP, SLIME, Scene, gulper, held, monster
from tests.support.melee_odds import bout_odds


def test_hg11_a_swallow_ends_the_grapple_and_puts_the_victim_out_of_reach():
    scene = held(gulper(limbs=1))
    assert "swallow" not in scene.maneuvers("Maw", "Bob")
    scene.turn_of("Maw")
    assert scene.reminders == ["Maw can swallow Ann."]
    scene.do("swallow", "Maw", "Ann", 15, 1, 2)
    assert scene.conditions["Ann"] == {"swallowed", "restrained", "blinded"}
    assert scene.maneuvers("Bob", "Ann") == ["move", "other"]
    assert scene.maneuvers("Ann", "Maw") == ["unarmed", "other"]
    scene.hold("Maw", "Bob")
    with pytest.raises(RefusedError, match="Maw is full"):
        scene.attempt("swallow", "Maw", "Bob")


def test_hg11_its_acid_falls_due_and_its_death_frees_the_victim_prone():
    scene = held(gulper(), ann(effects=["rage"]), kind="swallow")
    scene.turn_of("Maw")
    assert scene.reminders == ["Due to Ann from Maw: 2d6 acid damage."]
    scene.take_due("Maw", "Ann", 3, 4)
    assert scene.hit_points["Ann"] == 23, "rage does not halve acid"
    scene.rule("hit-points", fighter="Maw", change="damage", amount=60)
    assert (scene.holds, scene.conditions["Ann"]) == ([], {"prone", "rage"})


def test_hg11_a_bite_may_swallow_a_free_foe_who_fails_a_save():
    gullet = {"attack": "bite", "starts": "hit-and-save", "save": "dexterity", "save_dc": 15}
    worm = monster({"name": "bite", "damage": "1d6", "bonus": 5}, swallow=gullet)
    assert bout_odds(Fifth.apart(worm, ann()))["swallow"] == (Fraction(16 * 14, 400),) * 2
    for option in ("swallow", "attack:bite"):
        scene = Scene.of(worm)
        scene.do(option, "Maw", "Ann", 15, 2, 14)
        assert (scene.kinds, scene.hit_points["Ann"]) == ({("Ann", "swallow")}, 28)


def stabbing_inside():
    victim = ann(weapon="dagger", level=5)
    bout = Fifth.apart(gulper(spit_damage=6, spit_dc=12), victim)
    bout.rule("record-hold", holder="Maw", target="Ann", kind="swallow")
    return bout.turn_of("Ann")


@pytest.mark.parametrize(("face", "is_out"), [(11, True), (12, False)])
def test_hg11_enough_damage_from_inside_in_one_turn_calls_for_a_save(face, is_out):
    bout = stabbing_inside()
    for _ in range(2):
        bout.do("weapon", 15, 15, 3)
    assert (bout.prompt, bout.needs) == ("Maw's Constitution save", 12)
    bout.roll(face)
    assert (bout.conditions["Ann"] == {"prone"}) == is_out


def test_hg11_a_monster_with_no_dc_spits_with_no_save():
    scene = held(gulper(spit_damage=3), ann(), bob(), kind="swallow")
    scene.do("regurgitate", "Maw", "Ann")
    assert (scene.holds, scene.having("prone"), scene.question) == ([], {"Ann"}, None)


def test_hg11_damage_from_inside_does_not_add_up_over_turns():
    bout = stabbing_inside()
    for _ in range(2):
        bout.do("weapon", 15, 15, 4)
        bout.choose("end-turn")
        assert bout.prompt == "Maw's acid damage"
        bout.roll(1, 1)
        bout.choose("end-turn")


def test_hg11_in_a_melee_the_save_falls_due_or_can_be_called_for():
    scene = held(gulper(spit_damage=3, spit_dc=12), ann(weapon="dagger"), bob(), kind="swallow")
    scene.hold("Maw", "Bob", kind="swallow")
    assert "regurgitate" in scene.maneuvers("Maw", "Ann")
    scene.turn_of("Ann")
    scene.do("weapon", "Ann", "Maw", 15, 15, 3)
    assert scene.reminders == ["Maw must save as this turn ends, or spit everyone out."]
    scene.rule("end-turn", fighter="Ann")
    (due,) = scene.view()["reminders"]
    assert scene.label("due", due["fighter"], due["target"]) == "Save against spitting out"
    scene.do("due", due["fighter"], due["target"], 11)
    assert (scene.holds, scene.having("prone")) == ([], {"Ann", "Bob"})


def test_hg13_one_move_engulfs_each_foe_who_fails_the_save():
    bout = Fifth.apart(monster(SLIME | {"smaller": 4}), [ann(), bob()])
    bout.do("engulf", 11, 1, 1, target="Ann")
    assert bout.conditions["Ann"] == {"engulfed", "restrained", "no-air"}
    bout.do("engulf", 12, target="Bob")
    assert (bout.refusing_rule("engulf", target="Bob"), bout.conditions["Bob"]) == ("HG13", set())


def test_hg13_the_way_out_is_the_printed_check_or_a_rescuers():
    slime = monster(SLIME | {"rescue_dc": 14, "rescue_damage": "1d6"})
    scene = held(slime, ann(athletics=7), bob())
    assert "escape-nimbly" not in scene.maneuvers("Ann", "Maw")
    assert scene.rolls("escape", "Ann", "Maw") == [(0, 12)]
    scene.do("pull-free", "Bob", "Ann", 13, 2)
    scene.do("pull-free", "Bob", "Ann", 14, 3)
    assert (scene.conditions["Ann"], scene.hit_points["Bob"]) == (set(), 25)


def test_hg13_a_hold_that_multiattack_names_comes_on_top():
    bite = {"name": "bite", "damage": "1d6", "bonus": 5}
    bout = Fifth.apart(monster(bite, GRIP | {"extra": True}), ann())
    bout.do("attack:bite", 15, 1)
    bout.do("seize:grip", 15, 1)
    assert (bout.refusing_rule("seize:grip"), bout.refusing_rule("attack:bite")) == ("HG13", "B4")


def test_hg13_a_hit_deals_all_its_damage_types():
    venom = [{"when": "hit", "damage": "1d10", "damage_type": "poison"}]
    scene = Scene.of(monster(GRIP | {"harms": venom}), ann(effects=["rage"]))
    scene.do("seize:grip", "Maw", "Ann", 15, 6, 9)
    assert scene.hit_points["Ann"] == 30 - 3 - 9


@pytest.mark.parametrize(("constitution", "rounds"), [(8, 5 + 1), (12, 20 + 1), (14, 30 + 2)])
def test_hg15_in_2014_breath_runs_out_and_the_victim_drops(constitution, rounds):
    scene = held(monster(GRIP | {"riders": ["no-air"]}), ann(constitution=constitution))
    assert f"Breath: {rounds} rounds left" in scene.notes("Ann")
    for _ in range(rounds):
        scene.turn_of("Ann")
    assert "due" not in scene.maneuvers("Maw", "Ann")
    scene.turn_of("Ann")
    scene.take_due("Maw", "Ann")
    assert scene.hit_points["Ann"] == 0


def test_hg15_in_2024_each_turn_brings_exhaustion_until_there_is_air():
    def choke(turns):
        for _ in range(turns):
            scene.turn_of("Ann")
            scene.rule("end-turn", fighter="Ann")
            scene.take_due("Maw", "Ann")

    scene = held(monster(GRIP | {"riders": ["no-air"]}), edition="2024")
    choke(2)
    assert scene.rolls("escape", "Ann", "Maw") == [(-4, 13)]
    scene.do("escape", "Ann", "Maw", 17)
    assert scene.rolls("unarmed", "Ann", "Maw") == [(2, 10)]
    scene.hold("Maw", "Ann")
    choke(5)
    assert scene.hit_points["Ann"] == 30
    choke(1)
    assert scene.hit_points["Ann"] == 0


def test_hg17_freedom_of_movement_slips_out_of_an_engulfer():
    scene = held(monster(SLIME), ann(effects=["freedom-of-movement"]))
    scene.attempt("slip-free", "Ann")
    assert scene.holds == []
