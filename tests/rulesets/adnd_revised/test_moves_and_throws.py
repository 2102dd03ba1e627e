import pytest

from py_rules import TussleError
from tests.rulesets.adnd_revised.bouts import CLAW, Grapple, ann, bob


def thrown(thrower, foe):
    bout = Grapple.held(thrower, foe)
    bout.round("throw", "escape", margin=12)
    return bout


@pytest.mark.parametrize(
    ("margin", "foe_lb", "feet"), [(5, 150, 3), (6, 150, 6), (9, 150, 6), (10, 151, 6)]
)
def test_a11_a_move_is_half_your_height_or_all_of_it_with_a_margin_over_five(margin, foe_lb, feet):
    bout = Grapple.held(b=bob(weight_lb=foe_lb))
    bout.round("move", "pin", margin=margin)
    with pytest.raises(TussleError, match="distance_ft"):
        bout.choose("west", distance_ft=feet + 0.1)
    bout.choose("west")
    assert bout.told(f"Ann moves the grapple {feet} ft west.")


def test_a11_with_a_margin_of_ten_you_go_as_far_as_you_could_carry_the_foe():
    bout = Grapple.held(b=bob(weight_lb=150))
    bout.round("move", "escape", margin=10)
    bout.choose("north", distance_ft=30)
    assert bout.told("30 ft north")


@pytest.mark.parametrize(("foe_lb", "feet"), [(35, 120), (36, 30), (150, 30)])
def test_a11_the_carry_is_estimated_from_the_movers_speed_and_the_load(foe_lb, feet):
    bout = Grapple.held(b=bob(weight_lb=foe_lb))
    bout.round("move", "pin", margin=15)
    bout.choose("north")
    assert bout.told(f"Ann moves the grapple {feet} ft north.")


def test_a11_there_is_no_move_without_a_natural_way_of_moving():
    bout = Grapple.held()
    bout.mark("Ann", "adrift")
    assert bout.refusing_rule("move") == "A11"


@pytest.mark.parametrize(
    ("pull", "result"),
    [
        ("north", "moves 7 ft north."),
        ("south", "moves 1 ft south."),
        ("east", "moves 5 ft on a bearing of 53°, roughly north-east."),
    ],
)
def test_a11_two_moves_add_as_vectors(pull, result):
    bout = Grapple.held(b=bob(height_in=96))
    bout.round("move", "move", margin=0)
    bout.choose_each("north", pull)
    assert bout.story[-1].endswith(result)


def test_a11_equal_and_opposite_moves_cancel():
    bout = Grapple.held()
    bout.round("move", "move", margin=0)
    bout.choose_each("north-east", "south-west")
    assert "cancel out" in bout.story[-1]


@pytest.mark.parametrize(("foe_lb", "rule"), [(160, None), (161, "A12")])
def test_a12_you_can_throw_only_a_foe_that_you_can_lift(foe_lb, rule):
    assert Grapple.held(ann(strength=16), bob(weight_lb=foe_lb)).refusing_rule("throw") == rule


@pytest.mark.parametrize(
    ("thrower", "foe_lb", "feet"),
    [({}, 186, 6.4), ({}, 185, 12.8), ({"arm_length_in": 36}, 186, 7)],
)
def test_a12_distance_is_arm_plus_damage_bonus_and_double_for_a_light_foe(thrower, foe_lb, feet):
    bout = thrown(ann(strength="18/76", **thrower), bob(weight_lb=foe_lb))
    with pytest.raises(TussleError, match="distance_ft"):
        bout.choose("throw", distance_ft=feet + 0.1)
    bout.choose("throw")
    assert bout.told(f"Ann throws Bob {feet} ft.")


def test_a12_a_throw_deals_grappling_damage_ends_the_grapple_and_leaves_the_foe_prone():
    bout = thrown(ann(strength="18/76"), bob())
    bout.choose("throw", distance_ft=10)
    assert bout.dice == "1d2+2"
    bout.roll(1)
    assert (bout.ending_kind, bout.damage) == ("thrown", (0, 3))
    assert (bout.badges("Ann"), bout.badges("Bob")) == ([], ["Prone"])


@pytest.mark.parametrize(
    ("feet", "is_hard", "fall"),
    [(10, True, None), (11, True, "1d6"), (20, True, "2d6"), (20, False, None)],
)
def test_a12_past_ten_feet_onto_a_hard_surface_there_is_falling_damage(feet, is_hard, fall):
    bout = thrown(ann(strength=20), bob())
    bout.choose("throw", distance_ft=feet, hard_surface=is_hard)
    bout.roll(1)
    assert (bout.question and bout.question.dice) == fall


@pytest.mark.parametrize(
    ("feet", "dice"), [(10, "1d20+4"), (11, "1d20+2"), (20, "1d20+2"), (21, "1d20-1")]
)
def test_a12_an_exacting_throw_must_hit_ac_7_with_range_penalties(feet, dice):
    bout = thrown(ann(strength=21), bob())
    bout.choose("throw", distance_ft=feet, exacting=True)
    assert (bout.needs, bout.dice) == (13, dice)


@pytest.mark.parametrize(("faces", "damage"), [((12, 1, 6, 6), 13), ((11, 1), 1)])
def test_a12_a_hazard_adds_its_damage_unless_an_exacting_throw_misses(faces, damage):
    bout = thrown(ann(strength=17), bob())
    bout.choose("throw", hazard="2d6", exacting=True)
    bout.roll(*faces)
    assert (bout.damage, bout.ending_kind) == ((0, damage), "thrown")


def test_a12_a_clawed_thrower_chooses_its_grappling_damage():
    bout = thrown(ann(strength=17, **CLAW), bob())
    bout.choose("throw")
    assert bout.legal() == {"damage", "damage:claw"}
    bout.choose("damage:claw")
    assert bout.dice == "1d8"
