from fractions import Fraction

import pytest

from py_rules import RefusedError
from tests.rulesets.dnd_5e.bouts import Fifth
from tests.support.melee_odds import bout_odds, menu_odds
from tests.support.turns import TurnMelee, ann, bob, dragon, halfling, kraken


def riding(rider=None):
    melee = TurnMelee("dnd-5e", [rider or halfling(), dragon(), bob()])
    melee.hold("Pip", "Wyrm", kind="cling")
    return melee


@pytest.mark.parametrize(("face", "conditions"), [(4, set()), (5, {"clinging"})])
def test_hg18_clinging_takes_the_better_skill_against_10_plus_dexterity(face, conditions):
    bout = Fifth.apart(halfling(), dragon())
    bout.choose("cling")
    assert (bout.dice, bout.needs) == ("1d20+6", 11)
    bout.roll(face)
    assert bout.conditions == {"Pip": conditions, "Wyrm": set()}


def test_hg18_the_buttons_have_exact_odds():
    # Acrobatics +6 reaches DC 11 on a 5, and DC 18 on a 12.
    assert bout_odds(Fifth.apart(halfling(), dragon()))["cling"] == (Fraction(16, 20),) * 2
    assert menu_odds(riding(), "Wyrm", "Pip")["shake-off"] == (Fraction(11, 20),) * 2


def test_hg18_a_climber_has_advantage_on_that_foe_alone_and_one_hand_busy():
    melee = riding()
    assert [len(melee.rolls("weapon", "Pip", each)) for each in ("Wyrm", "Bob")] == [2, 1]
    assert {"grab", "move"}.isdisjoint(melee.maneuvers("Pip"))


def test_hg18_a_refusal_for_size_points_to_it():
    with pytest.raises(RefusedError, match="but you can cling to them"):
        Fifth.apart(halfling(), dragon()).choose("grab")


def test_a_recorded_hold_has_the_riders_and_the_dc_of_its_attack():
    melee = TurnMelee("dnd-5e", [kraken(restrains=True, escape_dc=17), ann()])
    melee.hold("Kraken", "Ann")
    assert (melee.conditions["Ann"], melee.hit_points["Ann"]) == ({"grappled", "restrained"}, 30)
    assert melee.rolls("escape", "Ann") == [(0, 17)]
    melee.rule("end-hold", holder="Kraken", target="Ann")
    assert melee.conditions["Ann"] == set()


def test_a_friend_pushes_one_victim_out_of_reach():
    melee = TurnMelee("dnd-5e", [kraken(), [ann(), bob(), halfling()]])
    for name in ("Ann", "Pip"):
        melee.hold("Kraken", name)
    melee.attempt("push", "Bob", "Ann")
    melee.choose("yield")
    assert melee.pairs == {("Kraken", "Pip")}
