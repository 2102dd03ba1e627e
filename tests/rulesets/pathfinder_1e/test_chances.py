"""The worked examples. Ann has CMB +7, and Bob has CMD 15."""

from fractions import Fraction

import pytest
from icepool import d20

from tests.rulesets.pathfinder_1e.bouts import melee_of
from tests.support.melee_odds import menu_odds
from tests.support.turns import ann, bob

A = {"base_attack": 4, "strength": 16, "dexterity": 12}
B = {"base_attack": 2, "strength": 14, "dexterity": 12}


def reaching(bonus, cmd):
    return d20.map(lambda face: face == 20 or (face > 1 and face + bonus >= cmd)).probability(True)


def share_of_faces(maneuver, b, happened, a=None, *answers):
    count = 0
    for face in range(1, 21):
        melee = melee_of(a or ann(**A), b)
        melee.until_dice(maneuver, answers=answers)
        melee.roll(face)
        count += happened(melee)
    return Fraction(count, 20)


def test_q3_each_of_the_eight_is_the_chance_that_its_check_succeeds():
    odds = menu_odds(melee_of(ann(**A, weapon="club"), bob(**B, armor="chain")), "Ann", "Bob")
    eight = (
        "trip",
        "bull-rush",
        "overrun",
        "sunder",
        "dirty-trick",
        "drag-foe",
        "reposition",
        "steal",
    )
    assert {each: odds[each][1] for each in eight} == dict.fromkeys(eight, reaching(7, 15))
    assert reaching(7, 15) == Fraction(13, 20)


def test_q3_tripping_a_four_legged_foe():
    b = bob(**B, legs=4)
    assert share_of_faces("trip", b, lambda m: "Bob" in m.having("prone")) == Fraction(9, 20)
    assert share_of_faces("trip", b, lambda m: "Ann" in m.having("prone")) == Fraction(1, 10)


def test_q3_an_overrun_floors_two_times_in_five():
    floored = share_of_faces("overrun", bob(**B), lambda m: "Bob" in m.having("prone"))
    assert floored == reaching(7, 20) == Fraction(2, 5)


@pytest.mark.parametrize(("prize", "chance"), [("fastened", "1/2"), ("loose", "3/4")])
def test_q3_improved_steal(prize, chance):
    thief = ann(**A, feats=["Improved Steal"])
    stolen = share_of_faces("steal", bob(**B), lambda m: "steals" in m.story[-1], thief, prize)
    assert stolen == Fraction(chance)
