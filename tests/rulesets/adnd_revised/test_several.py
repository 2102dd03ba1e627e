import pytest

from py_rules import RefusedError
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person


def two_on_bob(**changes):
    return Grapple.held([ann(), person("Cy", **changes)])


@pytest.mark.parametrize("side", ["a", "b"])
def test_j1_a_joiner_picks_a_side_and_needs_no_initiative_or_roll(side):
    bout = Grapple.held()
    bout.join(side, person("Cy"))
    assert bout.card("Cy")["side"] == side
    assert [question["kind"] for question in bout.view()["questions"]] == ["choice"] * 3


@pytest.mark.parametrize(
    ("cy", "principal"),
    [
        ({"strength": 11, "level": 0, "weight_lb": 100}, "Cy"),
        ({"strength": 9, "level": 9, "weight_lb": 300}, "Ann"),
        ({"level": 3, "weight_lb": 100}, "Cy"),
        ({"weight_lb": 171}, "Cy"),
        ({"weight_lb": 169}, "Ann"),
    ],
)
def test_j2_the_strongest_rolls_then_the_better_attacker_then_the_heavier(cy, principal):
    bout = two_on_bob(**cy)
    bout.choose_each("defend", "defend")
    bout.choose("defend", target="Ann")
    assert bout.question.prompt == f"{principal}'s contest roll"


def test_j2_each_ally_adds_one():
    bout = two_on_bob()
    assert bout.standing[0] == -9
    bout.join("a", person("Di"))
    assert bout.standing[0] == -8


@pytest.mark.parametrize(("cy_lb", "penalty"), [(169, -2), (170, -4), (510, -6)])
def test_j3_a_sides_weight_is_the_sum_of_its_members(cy_lb, penalty):
    assert two_on_bob(weight_lb=cy_lb).term("b", "C2") == penalty


@pytest.mark.parametrize(
    ("margin", "faces", "damage"), [(6, (1, 2), (0, 0, 3)), (-6, (2,), (0, 2, 0))]
)
def test_j4_every_member_acts_on_a_named_target_and_all_succeed_or_fail(margin, faces, damage):
    bout = two_on_bob()
    bout.choose_each("damage", "damage")
    bout.choose("damage", target="Cy")
    bout.margin(margin)
    bout.roll(*faces)
    assert (bout.damage, bout.view()["round"]) == (damage, 3)


def test_j4_pins_are_per_member_wins_per_side_and_c7_is_the_principals():
    bout = two_on_bob(strength=9)
    assert "pin" in bout.legal("Cy")
    bout.choose_each("defend", "defend")
    bout.choose("pin", target="Cy")
    bout.margin(-1)
    assert (bout.is_pinned("Ann"), bout.is_pinned("Cy"), bout.term("a", "C7")) == (False, True, 0)


@pytest.mark.parametrize("escape", ["escape", "escape-artist"])
def test_j4_an_escape_frees_only_the_member_who_chose_it(escape):
    bout = two_on_bob(escape_artist=50)
    bout.choose_each("defend", escape)
    bout.choose("defend", target="Ann")
    if escape == "escape-artist":
        bout.roll(50)
    bout.margin(0)
    assert (bout.ending, bout.card("Cy")["active"], bout.standing) == (None, False, (-10, -10))
    bout.rule("rejoin", fighter="Cy")
    assert bout.standing == (-9, -14)


def test_j4_a_throw_takes_out_only_the_thrown_member():
    bout = Grapple.held([ann(), person("Cy")], bob(strength=17))
    bout.choose_each("pin", "pin")
    bout.choose("throw", target="Cy")
    bout.margin(-6)
    bout.choose("throw")
    bout.roll(1)
    assert bout.view()["caption"] == "Ann grapples with Bob."


def test_j4_a_defence_guards_only_the_member_who_makes_it():
    bout = two_on_bob()
    bout.choose_each("defend", "escape")
    bout.choose("damage", target="Cy")
    bout.margin(0)
    assert bout.question.prompt == "Bob's grappling damage"


def test_j5_a_fourth_grappler_is_warned_and_adds_nothing_unless_allowed():
    bout = Grapple.held()
    bout.join("a", person("Guard"), count=2)
    assert (bout.standing, bout.told("no room")) == ((-8, -14), False)
    bout.join("a", person("Di"))
    assert (bout.standing, bout.told("no room")) == ((-8, -14), True)
    bout.mark("Di", "given-room")
    assert bout.standing == (-7, -16)


def test_j5_the_fourth_counts_once_another_falls_and_a_large_foe_has_room_for_more():
    bout = Grapple.held()
    bout.join("a", person("Guard"), count=3)
    bout.rule("hit-points", fighter="Guard", change="set", amount=0)
    assert (bout.term("a", "J2"), bout.badges("Guard 3")) == (2, [])
    bout = Grapple.held(b=bob(size="large"))
    bout.join("a", person("Guard"), count=6)
    assert bout.term("a", "J2") == 5


def test_j6_nobody_joins_against_a_foe_of_sixteen_times_their_weight():
    bout = Grapple.held(b=bob(weight_lb=160))
    with pytest.raises(RefusedError, match="J6"):
        bout.join("a", person("Cy", weight_lb=10))
    bout.join("a", person("Cy", weight_lb=10.1))
    bout.join("a", person("Di", weight_lb=10), allow=True)
    assert list(bout.hit_points) == ["Ann", "Bob", "Cy", "Di"]


def test_j6_a_dozen_rats_cannot_grapple_a_man():
    rats = [person("Rat", weight_lb=4)] * 12
    bout = Grapple.apart(rats)
    assert bout.refusing_rule("grab") == "S4"
    bout = Grapple.held([ann(), *rats])
    assert bout.view()["caption"] == "Ann grapples with Bob."


def test_j1_allies_named_at_set_up_carry_on_if_the_attacker_falls_in_the_opening():
    bout = Grapple.caught([ann(hit_points=1), person("Cy")], bob(touch_damage="1"))
    bout.round("move", "defend", margin=0)
    assert bout.view()["caption"] == "Cy grapples with Bob."


def test_j4_an_escape_needs_no_target():
    bout = two_on_bob()
    bout.choose("escape", by="Bob")
    assert [each["fighter"] for each in bout.view()["sealed"]] == ["f3"]
