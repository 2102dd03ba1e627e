"""What Pathfinder alone gives a monster that holds."""

from tests.support.holders import cat, squid
from tests.support.monster_melees import PATHFINDER, pair
from tests.support.play import Play
from tests.support.turns import ann, bob


def holding(sheet, victim=None, limb=None):
    melee = pair(PATHFINDER, sheet, victim)
    melee.hold(sheet["name"], "Ann", limb=limb)
    return melee


def test_hg1_one_standard_action_keeps_every_hold_with_a_check_each():
    bout = Play(PATHFINDER, squid(stays_free=True), [ann(), bob()])
    bout.rule("take-turn", fighter="Bob")
    bout.rule("record-hold", holder="Squid", target="Ann", limb="arm")
    bout.rule("record-hold", holder="Squid", target="Bob", limb="tentacle")
    bout.choose("end-turn")
    bout.choose("maintain", target="Ann")
    bout.roll(20, 1)
    assert bout.refusing_rule("pin", target="Ann") == "B4"
    bout.choose("pin", target="Bob")
    bout.roll(20, 1, 1)
    bout.choose("end-turn")
    assert (len(bout.holds), bout.conditions["Bob"]) == (2, {"pinned"})


def test_hg3_a_later_check_deals_the_holding_attacks_damage_on_top_of_its_purpose():
    melee = holding(squid(), limb="tentacle")
    melee.do("pin", "Squid", "Ann", 20)
    assert melee.question.dice == "1d6"
    melee.roll(2)
    assert melee.question.dice == "1d10"
    melee.roll(5)
    assert (melee.hit_points["Ann"], melee.having("pinned")) == (23, {"Ann"})


def test_hg3_a_check_in_the_round_of_the_grab_or_resisting_deals_nothing_more():
    melee = pair(PATHFINDER, cat())
    melee.turn_of("Cat")
    melee.seize("claw", "Cat", "Ann", 10, 1, 20)
    melee.do("pin", "Cat", "Ann", 20)
    melee.do("escape", "Ann", "Cat", 1)
    assert (melee.hit_points["Ann"], melee.question) == (29, None)


def test_hg5_two_free_rakes_come_on_top_of_keeping_the_hold():
    bout = Play(PATHFINDER, cat(), ann())
    bout.choose("seize:claw")
    bout.roll(10, 1, 20)
    bout.choose_each("end-turn", "maintain")
    bout.roll(20, 1)
    for _ in range(2):
        bout.choose("rake")
        assert bout.dice == "1d20+5"
        bout.roll(10, 3)
    assert (bout.hit_points["Ann"], bout.question.fighter) == (22, "Ann")


def test_m4_a_death_roll_hurts_and_floors_a_foe_who_is_no_larger():
    melee = holding(cat(death_roll="1d12"))
    melee.do("death-roll", "Cat", "Ann", 20, 1, 9)
    assert (melee.hit_points["Ann"], melee.conditions["Ann"]) == (20, {"grappled", "prone"})
    melee = holding(cat(death_roll="1d12"), ann(size="huge"))
    assert melee.refusal("death-roll", "Cat", "Ann") == "M4"
