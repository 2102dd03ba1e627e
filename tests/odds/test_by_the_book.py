"""The published rulesets' odds, against icepool working from the rules page."""

from fractions import Fraction

import pytest
from icepool import d8, d20

from py_rules.odds.buttons import button_odds
from py_rules.play.seats import Seat
from tests.odds import support
from tests.rulesets.dnd_5e.bouts import Fifth
from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.turns import ann, bob


def reaches(bonus, needed):
    return d20.map(lambda face: face == 20 or (face > 1 and face + bonus >= needed))


def odds_of(bout, option):
    replay = bout._history.replay  # noqa: SLF001
    shown = button_odds(replay, Seat.of(replay.state, None), bout.asked()["id"])["options"]
    chance = next(each["chance"] for each in shown if each["id"] == option)
    return Fraction(chance["low"]), Fraction(chance["high"])


def test_a_35_grab_is_the_touch_attack_and_then_the_opposed_check():
    a, b = (
        ann(base_attack=6, strength=18),
        bob(size="large", base_attack=3, strength=21, touch_ac=8),
    )
    wins = d20 + 6 + 4 > d20 + 3 + 5 + 4  # A tie goes to the higher modifier.
    assert support.chance("d20-srd", a, b) == (reaches(10, 8) & wins).probability(True)
    assert support.chance("d20-srd", ann(), bob(weapon="dagger", hit_points=1)) == Fraction(3, 10)
    assert support.chance("d20-srd", a, bob(size="huge")) == 0


@pytest.mark.parametrize(("held", "bonus"), [({}, 10), ({"weapon": "long sword"}, 6)])
def test_a_pathfinder_grapple_is_one_check(held, bonus):
    a = ann(base_attack=6, strength=18, **held)
    b = bob(size="large", base_attack=3, strength=21, dexterity=8, weapon="club")
    cmd = 10 + 3 + 5 - 1 + 1
    assert support.chance("pathfinder-1e", a, b) == reaches(bonus, cmd).probability(True)


def test_a_pathfinder_buttons_odds_count_the_damage_of_the_attack_of_opportunity():
    bout = Pathfinder.apart(ann(base_attack=4), bob(weapon="long sword"))
    penalty = reaches(1, 10).map(lambda hit: d8 if hit else 0)
    hurt = penalty.map(lambda damage: reaches(4 - damage, 11))
    assert odds_of(bout, "grab") == (hurt.probability(True), reaches(4, 11).probability(True))


@pytest.mark.parametrize(("athletics", "acrobatics"), [(6, 1), (-1, 6)])
def test_a_2014_grapple_must_beat_the_better_skill(athletics, acrobatics):
    a, b = ann(athletics=5), bob(athletics=athletics, acrobatics=acrobatics)
    assert support.chance("dnd-5e", a, b, edition="2014") == (d20 + 5 > d20 + 6).probability(True)


@pytest.mark.parametrize(("strength", "dexterity"), [(4, 0), (1, 4)])
def test_a_2024_grapple_needs_the_better_save_to_fail(strength, dexterity):
    a, b = ann(level=5, strength=18), bob(strength_save=strength, dexterity_save=dexterity)
    assert support.chance("dnd-5e", a, b, edition="2024") == (d20 + 4 < 15).probability(True)


def test_a_contest_in_which_both_roll_two_dice():
    bout = Fifth.apart(ann(athletics=2), bob(athletics=5))
    bout.mark("Ann", "advantage")
    bout.mark("Bob", "disadvantage")
    chance = (d20.highest(2) + 2 > d20.lowest(2) + 5).probability(True)
    assert odds_of(bout, "grab") == (chance, chance)
