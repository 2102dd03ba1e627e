"""Special holds, each with a sheet of our own."""

from fractions import Fraction

import pytest

from py_rules import RefusedError
from tests.rulesets.dnd_5e.bouts import Fifth, ann, bob, person
from tests.rulesets.dnd_5e.monsters import GRIP, SLIME, Scene, gulper, held, monster
from tests.support.melee_odds import menu_odds

TICK = {"name": "beak", "damage": "1d4", "bonus": 5, "attaches": True}


def test_m2_a_save_of_any_ability_can_replace_the_attack_and_may_halve_the_damage():
    snag = GRIP | {"save": "wisdom", "save_dc": 14, "half_on_save": True}
    scene = Scene.of(monster(snag), ann(wisdom=16))
    scene.attempt("seize:grip", "Maw", "Ann")
    assert scene.question.prompt == "Ann's Wisdom save"
    scene.roll(11, 5)
    assert (scene.hit_points["Ann"], scene.holds) == (28, [])
    scene.do("seize:grip", "Maw", "Ann", 10, 5)
    assert (scene.hit_points["Ann"], scene.having("grappled")) == (23, {"Ann"})


def test_hv2_a_hit_may_be_followed_by_a_save():
    snag = GRIP | {"starts": "hit-and-save", "save": "constitution", "save_dc": 13}
    scene = Scene.of(monster(snag), ann(constitution=14))
    # +5 hits AC 10 on a 5, and her +4 fails DC 13 on 8 or less.
    assert menu_odds(scene, "Maw", "Ann")["seize:grip"] == (Fraction(16 * 8, 400),) * 2
    scene.do("seize:grip", "Maw", "Ann", 5, 3, 9)
    assert (scene.hit_points["Ann"], scene.holds) == (27, [])


def test_hv2_two_hits_must_come_in_one_turn_and_on_one_target():
    scene = Scene.of(monster(GRIP | {"starts": "two-hits", "count": 2}))
    scene.do("seize:grip", "Maw", "Ann", 15, 1)
    scene.turn_of("Maw")
    for target in ("Ann", "Bob"):
        scene.do("seize:grip", "Maw", target, 15, 1)
    assert scene.holds == []
    scene.do("seize:grip", "Maw", "Bob", 15, 1)
    assert scene.pairs == {("Maw", "Bob")}
    assert "seize:grip" not in scene.maneuvers("Maw", "Ann")


def test_hv2_a_hold_may_come_in_place_of_the_damage():
    scene = Scene.of(monster(GRIP | {"replaces_damage": True}))
    scene.do("attack:grip", "Maw", "Ann", 15, 4)
    assert (scene.hit_points["Ann"], scene.holds) == (26, [])
    scene.do("seize:grip", "Maw", "Ann", 15)
    assert (scene.hit_points["Ann"], scene.having("grappled")) == (26, {"Ann"})


def test_hv2_an_attack_that_needs_a_held_target_takes_no_hold():
    scene = held(monster(GRIP, {"name": "fangs", "damage": "1d8", "needs_held": True}))
    assert "attack:fangs" in scene.maneuvers("Maw", "Ann")
    with pytest.raises(RefusedError, match="Maw must hold Bob first"):
        scene.attempt("attack:fangs", "Maw", "Bob")
    scene.rule("condition", fighter="Bob", condition="incapacitated")
    scene.do("attack:fangs", "Maw", "Bob", 15, 2)
    assert scene.pairs == {("Maw", "Ann")}


def test_hv3_it_holds_as_many_as_its_limbs_and_each_escapes_alone():
    scene = held(monster(GRIP | {"limbs": 2}), ann(), bob(), person("Cy"))
    scene.do("seize:grip", "Maw", "Bob", 15, 1)
    assert "seize:grip" not in scene.maneuvers("Maw", "Cy")
    scene.do("escape", "Ann", "Maw", 13)
    assert scene.pairs == {("Maw", "Bob")}
    assert "seize:grip" in scene.maneuvers("Maw", "Cy")


def test_hv3_there_is_room_for_one_large_victim_or_several_smaller():
    party = (ann(), bob(), person("Cy"), person("Ox", size="large"))
    scene = held(monster(SLIME | {"smaller": 2}), *party)
    assert [name for name in ("Bob", "Ox") if "engulf" in scene.maneuvers("Maw", name)] == ["Bob"]
    scene.hold("Maw", "Bob")
    assert "engulf" not in scene.maneuvers("Maw", "Cy")


def test_hv3_reeling_is_free_once_a_turn():
    bout = Fifth.apart(monster(GRIP | {"tethers": True, "pull_ft": 25}), ann())
    bout.do("seize:grip", 15, 1)
    bout.choose("reel")
    assert bout.told("Maw reels in Ann up to 25 ft.")
    assert (bout.refusing_rule("reel"), bout.holds[0].kind) == ("HG13", "grapple")


def test_g4_two_limbs_on_one_victim_take_two_escapes():
    scene = held(monster(GRIP, GRIP | {"name": "tail", "escape_dc": 17}))
    scene.do("seize:tail", "Maw", "Ann", 15, 1)
    scene.do("escape", "Ann", "Maw", 13)
    assert scene.rolls("escape", "Ann", "Maw") == [(0, 17)]


@pytest.mark.parametrize(("limit", "option"), [({}, "seize"), ({"up_to": "large"}, "attack")])
def test_hv4_only_a_printed_size_limits_a_hold(limit, option):
    scene = Scene.of(monster(GRIP | limit), ann(size="gargantuan"))
    assert [each for each in scene.maneuvers("Maw", "Ann") if ":" in each] == [f"{option}:grip"]


def test_hv4_a_size_limit_spares_a_larger_foe_the_fall_but_not_the_damage():
    fall = {"harms": [{"when": "hit", "condition": "prone"}], "up_to": "medium"}
    scene = Scene.of(monster({"name": "ram", "damage": "1d6"} | fall), ann(), bob(size="large"))
    for name in ("Ann", "Bob"):
        scene.do("attack:ram", "Maw", name, 15, 2)
    assert (scene.having("prone"), scene.hit_points["Bob"]) == ({"Ann"}, 28)


def test_hv5_riders_hamper_the_victim_until_the_hold_ends():
    scene = held(monster(GRIP | {"riders": ["weakened", "exposed", "prone"]}))
    assert (scene.edge("escape", "Ann", "Maw"), scene.edge("escape-nimbly", "Ann", "Maw")) == (
        -1,
        0,
    )
    scene.rule("condition", fighter="Ann", condition="prone", on=False)
    assert (scene.edge("seize:grip", "Maw", "Ann"), scene.edge("unarmed", "Bob", "Ann")) == (1, 0)
    scene.attempt("release", "Maw", "Ann")
    assert scene.conditions["Ann"] == set()


def test_hv6_a_listed_squeeze_is_dealt_as_the_victims_turn_starts():
    for squeeze, left in (({"squeeze": "1d8"}, 21), ({}, 29)):
        bout = Fifth.apart(monster(GRIP | {"hold": "constricts"} | squeeze), ann())
        bout.do("seize:grip", 15, 1)
        bout.choose("end-turn")
        if squeeze:
            bout.roll(8)
        assert (bout.hit_points["Ann"], bout.prompt) == (left, "What does Ann do?")


def test_hv7_a_full_stomach_can_block_the_bite_but_an_engulfer_still_strikes():
    toad = held(gulper(blocks_attack=True), kind="swallow")
    with pytest.raises(RefusedError, match="cannot use it while it holds Ann"):
        toad.attempt("seize:grip", "Maw", "Bob")
    heap = held(monster(GRIP | {"engulfs": True, "starts": "two-hits"}))
    assert [each for each in heap.maneuvers("Maw", "Bob") if ":" in each] == ["attack:grip"]


def test_hv8_a_victim_who_falls_stays_inside():
    scene = held(gulper(), ann(hit_points=2), kind="swallow")
    scene.turn_of("Maw")
    scene.take_due("Maw", "Ann", 1, 1)
    assert {"swallowed", "unconscious"} <= scene.conditions["Ann"]


def test_hv9_an_immunity_spares_only_its_own_condition():
    grip = GRIP | {"restrains": True, "riders": ["poisoned", "blinded"]}
    scene = Scene.of(monster(grip), ann(immune=["restrained", "poisoned", "prone"]))
    scene.do("seize:grip", "Maw", "Ann", 15, 3)
    assert (scene.conditions["Ann"], scene.hit_points["Ann"]) == ({"grappled", "blinded"}, 27)
    assert "shove" not in scene.maneuvers("Maw", "Ann")


def test_hg2_a_limb_at_0_lets_go_of_its_victim_alone_and_the_body_is_unhurt():
    arms = GRIP | {"limbs": 3, "limb_ac": 15, "limb_hit_points": 7}
    scene = held(monster(arms), ann(), bob(), person("Cy", weapon="long sword"))
    scene.hold("Maw", "Bob")
    assert scene.rolls("sever", "Cy", "Bob") == [(2, 15)]
    scene.do("sever", "Cy", "Bob", 13, 4)
    scene.attempt("sever", "Cy", "Maw")
    scene.choose("victim:Bob")
    scene.roll(13, 3)
    assert (scene.pairs, scene.hit_points["Maw"]) == ({("Maw", "Ann")}, 60)


def test_hg2_three_or_more_limbs_have_the_monsters_ac_and_a_tenth_of_its_hit_points():
    assert "sever" not in held(monster(GRIP | {"limbs": 2})).maneuvers("Ann", "Maw")
    scene = held(monster(GRIP | {"limbs": 3}, ascending_ac=13), ann(weapon="long sword"))
    # +2 hits AC 13 on an 11, and 1d8 deals 6 on three faces.
    assert menu_odds(scene, "Ann", "Maw")["sever"] == (Fraction(10 * 3, 20 * 8),) * 2


def test_hg2_a_limb_may_be_broken_and_may_grow_back():
    scene = held(monster(GRIP | {"break_dc": 15, "regrows": True}))
    scene.do("break-limb", "Bob", "Maw", 14)
    scene.do("break-limb", "Bob", "Maw", 15)
    assert (scene.holds, "seize:grip" in scene.maneuvers("Maw", "Ann")) == ([], False)
    scene.turn_of("Maw")
    assert "seize:grip" in scene.maneuvers("Maw", "Ann")


def test_hg6_an_attached_monster_is_carried_and_drains_until_it_is_full():
    drain = [{"when": "holder-start", "damage": "1d4+3", "leaves_at": 10}]
    scene = Scene.of(monster(TICK | {"blocks_attack": True, "harms": drain}, size="tiny"))
    scene.do("seize:beak", "Maw", "Ann", 15, 1)
    assert (scene.kinds, scene.conditions["Ann"]) == ({("Ann", "attach")}, set())
    assert "move" in scene.maneuvers("Ann")
    assert {"move", "seize:beak"}.isdisjoint(scene.maneuvers("Maw"))
    for holds in (1, 0):
        scene.turn_of("Maw")
        scene.take_due("Maw", "Ann", 2)
        assert len(scene.holds) == holds
    assert scene.hit_points["Ann"] == 19


def test_hg6_some_cover_the_head_only_with_advantage():
    hood = TICK | {"covers_with_advantage": True, "riders": ["blinded", "no-air"], "limbs": 2}
    scene = Scene.of(monster(hood))
    scene.rule("condition", fighter="Bob", condition="prone")
    scene.do("seize:beak", "Maw", "Ann", 15, 1)
    scene.do("seize:beak", "Maw", "Bob", 15, 2, 1)
    assert scene.having("blinded") == scene.having("no-air") == {"Bob"}


def test_hg7_anyone_detaches_it_with_a_check_only_if_one_is_printed():
    for actor, target in (("Ann", "Maw"), ("Bob", "Maw"), ("Bob", "Ann"), ("Maw", "Ann")):
        scene = held(monster(TICK))
        scene.attempt("detach", actor, target)
        assert scene.holds == []
    for edition, bonus in (("2014", 0), ("2024", 5)):
        scene = held(monster(TICK | {"escape_dc": 16}), ann(athletics=5), edition=edition)
        assert scene.rolls("detach", "Ann", "Maw") == [(bonus, 16)]


def test_m3_whoever_touches_it_sticks_and_escapes_at_disadvantage():
    glue = GRIP | {"damage": "0", "starts": "touch", "riders": ["hard-to-escape"]}
    scene = Scene.of(monster(glue), ann(), bob(weapon="dagger"), person("Cy"))
    scene.do("weapon", "Bob", "Maw", 15, 1)
    scene.do("unarmed", "Ann", "Maw", 15)
    scene.attempt("seize:grip", "Maw", "Cy")
    assert scene.having("grappled") == {"Ann", "Cy"}
    assert scene.edge("escape-nimbly", "Ann", "Maw") == -1


@pytest.mark.parametrize(("edition", "left"), [("2014", 26), ("2024", 27)])
def test_m4_the_victim_takes_half_of_the_monsters_damage(edition, left):
    rug = monster(GRIP | {"riders": ["shares-damage"]})
    scene = held(rug, ann(), bob(weapon="long sword"), edition=edition)
    scene.do("weapon", "Bob", "Maw", 15, 7)
    assert (scene.hit_points["Maw"], scene.hit_points["Ann"]) == (57, left)


def test_k4_blindness_and_poison_give_their_edges():
    blind = held(monster(GRIP | {"riders": ["blinded"]}))
    assert (blind.edge("unarmed", "Ann", "Maw"), blind.edge("unarmed", "Bob", "Ann")) == (-1, 1)
    sick = held(monster(GRIP | {"riders": ["poisoned"]}))
    assert [sick.edge(each, "Ann", "Maw") for each in ("unarmed", "escape-nimbly")] == [-1, -1]
    assert sick.edge("unarmed", "Bob", "Ann") == 0


def test_k5_the_paralyzed_let_go_do_nothing_and_fail_dexterity_saves():
    numbing = [{"when": "hit", "condition": "paralyzed", "lasts": "1 minute"}]
    sting = {"name": "sting", "damage": "0", "save": "constitution", "save_dc": 13}
    scene = Scene.of(monster(sting | {"harms": numbing}, SLIME))
    scene.hold("Ann", "Bob")
    scene.do("attack:sting", "Maw", "Ann", 10)
    assert (scene.holds, scene.maneuvers("Ann")) == ([], [])
    scene.attempt("engulf", "Maw", "Ann")
    assert scene.question.prompt == "Maw's flow damage"
