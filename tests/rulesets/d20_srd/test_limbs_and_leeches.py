"""Limbs, strands, attaching, draining and glue, in all three d20 games."""

import pytest

from tests.support.holders import angler, cat, crab, ghoul, gulper, heap, jelly, lure, squid, tick
from tests.support.monster_melees import PATHFINDER, SRD, STREAMLINED, every_d20_game, fight, pair
from tests.support.play import Play
from tests.support.turns import ann, bob


@every_d20_game
def test_hv1_a_strand_is_a_touch_that_catches_with_no_check_and_grapples_nobody(game):
    melee = pair(game, angler(), ann(ascending_ac=19, touch_ac=11, fortitude=0))
    melee.seize("strand", "Angler", "Ann")
    assert melee.asked == ("1d20+8", 11)
    melee.roll(3, 14)
    assert melee.conditions == {"Angler": set(), "Ann": {"tethered"}}
    melee.turn_of("Angler")
    melee.do("reel", "Angler", "Ann", *([20] if game == PATHFINDER else []))
    assert melee.story[-1] == "Angler pulls Ann 10 ft closer."
    assert melee.refusal("reel", "Angler", "Ann") == "HV1"


@every_d20_game
@pytest.mark.parametrize(("way", "needed"), [("escape", 15), ("escape-artist", 18)])
def test_hv1_the_listed_checks_get_loose(game, way, needed):
    melee = pair(game, angler())
    melee.hold("Angler", "Ann")
    melee.do(way, "Ann", "Angler", needed - 1)
    assert melee.having("tethered") == {"Ann"}
    melee.do(way, "Ann", "Angler", needed)
    assert melee.holds == []


@every_d20_game
@pytest.mark.parametrize(("second", "is_held"), [((10, 1), True), ((1,), False)])
def test_hv2_some_grabs_need_two_hits(game, second, is_held):
    melee = pair(game, heap())
    melee.seize("slam", "Heap", "Ann", 10, 1, *second, *((*melee.check(), 1) if is_held else ()))
    assert (bool(melee.holds), melee.question) == (is_held, None)


def test_hv2_in_a_bout_the_two_hits_take_two_attacks():
    bout = Play(SRD, heap(), ann())
    bout.choose("attack:slam")
    bout.roll(1)
    assert bout.refusing_rule("seize:slam") == "B4"


@every_d20_game
def test_hv2_a_held_victim_is_passed_to_a_limb_that_grabs_nobody_else(game):
    melee = pair(game, crab(), ann(fortitude=0))
    assert not [each for each in melee.maneuvers("Crab", "Ann") if "feelers" in each]
    melee.hold("Crab", "Ann")
    melee.do("transfer:feelers", "Crab", "Ann", *(melee.check() if game == STREAMLINED else ()))
    assert [hold.limb for hold in melee.holds] == ["feelers"]
    melee.turn_of("Crab")
    assert melee.label("due", "Crab", "Ann") == "Leave Ann paralyzed and deal damage"
    melee.do("due", "Crab", "Ann", 11, 5)
    assert (melee.hit_points["Ann"], melee.having("paralyzed")) == (25, {"Ann"})


@every_d20_game
@pytest.mark.parametrize(("limb", "squeeze"), [("arm", None), ("tentacle", "1d10")])
def test_hv3_a_limb_constricts_with_its_own_dice_or_not_at_all(game, limb, squeeze):
    melee = pair(game, squid())
    melee.seize(limb, "Squid", "Ann", 10, 1, *melee.check())
    assert (melee.question and melee.question.dice) == squeeze


@pytest.mark.parametrize(("game", "bonus"), [(SRD, 8), (PATHFINDER, 9)])
def test_hv3_one_that_is_never_grappled_holds_several_with_no_penalty(game, bonus):
    melee = fight(game, squid(stays_free=True), ann(), bob())
    melee.hold("Squid", "Ann", limb="arm")
    melee.seize("tentacle", "Squid", "Bob", 10, 1)
    assert melee.view()["questions"][0]["bonus"] == bonus
    melee.roll(*melee.check(), 1)
    assert (melee.having("grappled"), melee.card("Squid")["badges"]) == ({"Ann", "Bob"}, [])


def test_hv4_an_attack_has_its_own_size_limit():
    assert pair(SRD, squid(up_to="small")).refusal("seize:arm", "Squid", "Ann") == "M1"
    melee = pair(SRD, squid(up_to="colossal"), ann(size="huge"))
    assert "seize:arm" in melee.maneuvers("Squid", "Ann")


@pytest.mark.parametrize(("game", "hit"), [(SRD, (20, 1)), (PATHFINDER, (13,))])
def test_hg2_a_limb_lets_go_at_0_and_costs_the_body_what_is_listed(game, hit):
    melee = fight(game, squid(), ann(), bob(weapon="long sword"))
    melee.hold("Squid", "Ann", limb="tentacle")
    melee.do("sever", "Bob", "Squid", *hit, 4)
    assert "Tentacle on Ann: 2 of 6 hp" in melee.notes("Squid")
    assert melee.hit_points["Squid"] == 60
    melee.do("sever", "Bob", "Squid", *hit, 2)
    assert (melee.holds, melee.hit_points["Squid"]) == ([], 57)
    melee.hold("Squid", "Ann", limb="tentacle")
    assert melee.refusal("seize:tentacle", "Squid", "Bob") == "M2"


def test_hg2_in_35_it_is_a_sunder_and_the_victim_may_try_with_a_light_weapon():
    melee = pair(SRD, squid(), ann(weapon="long sword"))
    melee.hold("Squid", "Ann", limb="tentacle")
    assert melee.refusal("sever", "Ann", "Squid") == "HG2"
    melee = pair(SRD, squid(), ann(weapon="dagger"))
    melee.hold("Squid", "Ann", limb="tentacle")
    # Ann: +1, −4 in a grapple and −4 for a light weapon. Squid: +8, and +4 for its size.
    assert melee.rolls("sever", "Ann", "Squid") == [(-7, None), (12, None)]


@pytest.mark.parametrize(
    ("weapon", "can_cut"), [("long sword", True), ("mace", False), ("spear", False)]
)
def test_hg2_a_strand_that_any_slash_severs_has_its_own_ac(weapon, can_cut):
    strand = {"limb_hit_points": None, "sever_damage": 1, "limb_ac": 20}
    melee = pair(PATHFINDER, angler(**strand), ann(weapon=weapon))
    melee.hold("Angler", "Ann")
    assert ("sever" in melee.maneuvers("Ann", "Angler")) == can_cut
    melee.attempt("sever", "Ann", "Angler", allow=True)
    assert melee.asked == ("1d20+1", 20)
    melee.roll(19, 1)
    assert melee.holds == []


@every_d20_game
def test_hg6_a_hit_attaches_at_any_size_and_only_the_attacker_is_grappling(game):
    melee = pair(game, tick(), ann(size="huge"))
    melee.seize("touch", "Tick", "Ann", 10)
    assert (melee.kinds, melee.question) == ([("Ann", "attach")], None)
    assert melee.conditions == {"Tick": {"attached", "grappled"}, "Ann": set()}
    assert "move" in melee.maneuvers("Ann")
    assert melee.refusal("move", "Tick")
    assert melee.rolls("unarmed", "Ann", "Tick")[0][1] == 12
    melee.do("release", "Tick", "Ann")
    assert melee.holds == []


@pytest.mark.parametrize(
    ("game", "way", "rolls"),
    [
        (SRD, "detach", [(1, None), (5, None)]),
        (STREAMLINED, "detach", [(1, None), (5, None)]),
        # Its CMD is 10, +4 base attack and −2 for size, with no Dexterity.
        (PATHFINDER, "detach", [(1, 12)]),
        (PATHFINDER, "detach-artist", [(0, 12)]),
    ],
)
def test_hg7_a_check_detaches_it_whoever_makes_it(game, way, rolls):
    melee = fight(game, tick(), ann(), bob())
    melee.hold("Tick", "Ann")
    assert melee.rolls(way, "Ann", "Tick") == rolls
    melee.do(way, "Ann", "Tick", *melee.check(wins=False))
    assert melee.holds
    melee.do(way, "Bob", "Tick", *melee.check())
    assert melee.holds == []


def test_hg7_an_ordinary_pin_detaches_it_too():
    melee = fight(SRD, tick(), ann(), bob())
    melee.hold("Tick", "Ann")
    melee.hold("Bob", "Tick")
    melee.do("pin", "Bob", "Tick", 20, 1)
    assert melee.pairs == {("Bob", "Tick")}


@pytest.mark.parametrize(("game", "left"), [(SRD, 25), (PATHFINDER, 30)])
def test_hg8_lost_constitution_costs_hit_points_and_a_full_drinker_leaves(game, left):
    melee = pair(game, tick(), ann(level=5, constitution=14))
    melee.hold("Tick", "Ann")
    for face, hit_points in ((1, left), (3, 20)):
        melee.turn_of("Tick")
        melee.rule("end-turn", fighter="Tick")
        assert melee.label("due", "Tick", "Ann") == "Drain Constitution"
        melee.do("due", "Tick", "Ann", face)
        assert melee.hit_points["Ann"] == hit_points
    assert melee.holds == []
    assert "Has lost 4 Constitution" in melee.notes("Ann")
    melee.tap("Ann", "Restore Constitution")
    assert melee.card("Ann")["numbers"]["hit_points"] == {"now": 30, "full": 30}


def test_hg8_at_0_constitution_a_victim_dies():
    melee = pair(SRD, tick(), ann(constitution=3))
    melee.hold("Tick", "Ann")
    melee.attempt("due", "Tick", "Ann", allow=True)
    melee.roll(3)
    assert (melee.hit_points["Ann"], melee.holds) == (-10, [])
    assert melee.conditions["Ann"] == {"dead"}


@pytest.mark.parametrize(("game", "bonus"), [(SRD, 7), ("pathfinder-1e", 9)])
def test_e2_lost_constitution_lowers_concentration_only_in_3_5(game, bonus):
    melee = pair(game, tick(), ann(constitution=14, casts_spells=True, concentration=9))
    melee.hold("Tick", "Ann")
    melee.attempt("due", "Tick", "Ann", allow=True)
    melee.roll(4)
    melee.rule("condition", fighter="Ann", condition="entangled", on=True)
    melee.attempt("cast", "Ann")
    melee.choose("level:1")
    assert melee.view()["questions"][0]["bonus"] == bonus


def test_hg8_lost_strength_counts_on_every_roll_and_at_0_leaves_a_victim_helpless():
    melee = pair(SRD, angler(), ann(fortitude=0))
    melee.seize("strand", "Angler", "Ann", 10, 2, 4)
    assert melee.rolls("escape", "Ann", "Angler") == [(-2, 15)]
    melee.do("attack:strand", "Angler", "Ann", 10, 2, 6)
    assert (melee.maneuvers("Ann"), melee.having("helpless")) == ([], {"Ann"})
    assert melee.rolls("attack:strand", "Angler", "Ann") == [(8, 1)]


@pytest.mark.parametrize(
    ("victim", "bonus"), [({"level": 6}, 5), ({"class": "rogue", "level": 6}, 2)]
)
def test_hg8_a_save_that_is_not_given_is_estimated_from_the_class(victim, bonus):
    melee = pair(SRD, angler(), ann(**victim))
    melee.seize("strand", "Angler", "Ann", 10)
    assert melee.asked == (f"1d20+{bonus}", 14)


@every_d20_game
def test_hg8_a_paralyzed_victim_resists_no_check(game):
    melee = pair(game, crab(), ann(fortitude=0))
    melee.hold("Crab", "Ann", limb="feelers")
    melee.turn_of("Crab")
    melee.do("due", "Crab", "Ann", 1, 1)
    melee.do("pin", "Crab", "Ann")
    assert melee.having("pinned") == {"Ann"}


@pytest.mark.parametrize("game", [SRD, PATHFINDER])
def test_hg8_a_drain_that_needs_a_pin_waits_for_one(game):
    melee = pair(game, ghoul())
    melee.hold("Ghoul", "Ann")
    melee.turn_of("Ghoul")
    melee.rule("next-round")
    assert "due" not in melee.maneuvers("Ghoul")
    melee.turn_of("Ghoul")
    melee.do("pin", "Ghoul", "Ann", *melee.check())
    melee.rule("end-turn", fighter="Ghoul")
    assert melee.reminders == ["Due to Ann from Ghoul: 1d4 Constitution."]


def test_hv6_a_harm_that_is_used_takes_an_attack_and_no_roll():
    melee = pair(SRD, ghoul("on-use"))
    melee.hold("Ghoul", "Ann")
    assert melee.refusal("use:slam", "Ghoul", "Ann") == "HV6"
    melee.do("pin", "Ghoul", "Ann", 20, 1)
    melee.do("use:slam", "Ghoul", "Ann", 2)
    assert "Has lost 2 Constitution" in melee.notes("Ann")


@every_d20_game
def test_hg16_a_gluey_slam_holds_with_no_check_until_the_glue_is_gone(game):
    melee = pair(game, lure())
    melee.seize("slam", "Lure", "Ann", 10, 1)
    assert (melee.conditions["Ann"], melee.question) == ({"grappled", "glued"}, None)
    assert melee.refusal("escape", "Ann", "Lure") == "HG16"
    melee.tap("Ann", "No longer glued")
    melee.do("escape", "Ann", "Lure", *melee.check())
    assert melee.holds == []


def test_hg16_the_glue_lasts_five_rounds_after_its_death():
    melee = pair(SRD, lure())
    melee.hold("Lure", "Ann")
    melee.rule("hit-points", fighter="Lure", change="set", amount=-10)
    for _ in range(5):
        melee.turn_of("Ann")
        assert melee.refusal("move", "Ann") == "HG16"
    melee.turn_of("Ann")
    assert melee.conditions["Ann"] == set()


def test_hg16_in_pathfinder_glue_takes_no_check_to_keep():
    bout = Play(PATHFINDER, lure(), ann())
    bout.rule("record-hold", holder="Lure", target="Ann")
    bout.choose_each("end-turn", "end-turn", "end-turn")
    assert bout.holds


@every_d20_game
def test_hg16_a_weapon_sticks_on_a_failed_save_and_strength_frees_it(game):
    melee = pair(game, lure(), ann(weapon="mace", reflex=0))
    melee.do("weapon", "Ann", "Lure", 20, 1, 15)
    melee.do("weapon", "Ann", "Lure", 20, 1, 14)
    assert melee.refusal("pick-up:mace", "Ann") == "HG16"
    melee.do("pull-weapon:mace", "Ann", "Lure", 14)
    assert "weapon" not in melee.maneuvers("Ann", "Lure")
    melee.do("pull-weapon:mace", "Ann", "Lure", 15)
    assert "weapon" in melee.maneuvers("Ann", "Lure")


@pytest.mark.parametrize(("game", "check"), [(PATHFINDER, [20]), (SRD, [])])
def test_hg16_a_weapon_that_sticks_in_an_attack_of_opportunity_is_not_then_disarmed(game, check):
    tough = lure() | {
        "resistances": [{"types": ["bludgeoning", "piercing", "slashing"], "less": 9}]
    }
    melee = pair(game, tough, ann(weapon="mace", reflex=0))
    melee.attempt("disarm", "Lure", "Ann")
    melee.choose("attack:mace")
    melee.roll(20, 1, 1, *check)
    assert melee.story[-1] == "Ann has lost the weapon already."
    assert "pull-weapon:mace" in melee.maneuvers("Ann", "Lure")


@pytest.mark.parametrize("victim", [{"free_action": True}, {"ungrappleable": True}])
@pytest.mark.parametrize(
    ("sheet", "option"),
    [
        (tick(), "seize:touch"),
        (angler(), "seize:strand"),
        (lure(), "seize:slam"),
        (jelly(), "engulf"),
    ],
)
def test_hg17_no_special_hold_takes_on_one_who_cannot_be_held(sheet, option, victim):
    assert pair(PATHFINDER, sheet, ann(**victim)).refusal(option, sheet["name"], "Ann")


@every_d20_game
@pytest.mark.parametrize(
    ("sheet", "way"), [(jelly(), "escape"), (angler(), "escape"), (tick(), "detach")]
)
def test_hg17_freedom_of_movement_gets_out_with_no_roll(game, sheet, way):
    melee = pair(game, sheet, ann(free_action=True))
    melee.hold(sheet["name"], "Ann")
    melee.do(way, "Ann", sheet["name"])
    assert melee.holds == []


@every_d20_game
def test_a_monster_has_as_many_rakes_as_it_lists_but_none_in_the_turn_of_its_grab(game):
    melee = pair(game, cat(rake_count=3))
    melee.turn_of("Cat")
    melee.seize("claw", "Cat", "Ann", 10, 1, *melee.check())
    assert melee.refusal("rake", "Cat", "Ann")
    melee.turn_of("Cat")
    for _ in range(3):
        assert "Cat can rake Ann." in melee.reminders
        melee.do("rake", "Cat", "Ann", *(melee.check(wins=False) if game == STREAMLINED else [1]))
    assert melee.refusal("rake", "Cat", "Ann")


@pytest.mark.parametrize(("game", "faces"), [(SRD, (20, 1)), (PATHFINDER, (20,))])
def test_a_seize_by_an_attack_that_trips_also_trips(game, faces):
    sheet = gulper()
    sheet["attacks"][0]["trips"] = True
    melee = pair(game, sheet)
    melee.seize("bite", "Gulper", "Ann", 10, 1, *faces, *melee.check())
    assert melee.conditions["Ann"] == {"prone", "grappled"}


def test_in_a_streamlined_bout_a_spare_limb_seizes_another():
    bout = Play(STREAMLINED, squid(), [ann(), bob()])
    bout.rule("record-hold", holder="Squid", target="Ann", limb="tentacle")
    bout.choose("attack:arm", target="Bob")
    bout.roll(20, 1, 10, 1, 20, 1)
    assert [hold.target for hold in bout.holds] == ["Ann", "Bob"]
