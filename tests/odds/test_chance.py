"""Each ruleset's `chance`, against its rules page, against icepool, and against play."""

from fractions import Fraction
from random import Random
from statistics import mean, stdev

import pytest
from icepool import d20

from py_rules import Bout
from py_rules.engine.odds_model import preferred
from py_rules.odds.headline import chance_and_length
from py_rules.odds.work import finished
from py_rules.play.setup import Setup
from tests.odds import oracle, plain, support, wrestling
from tests.odds.registry import every_ruleset
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob
from tests.rulesets.d20_streamlined import bouts as third

SWORDSMAN = bob(weapon="long sword")


@pytest.mark.parametrize(
    ("ruleset", "a", "b", "options", "chance"),
    [
        ("adnd-revised", ann(), bob(), {}, "231/1600"),
        ("adnd-revised", ann(), bob(), {"contest": "independent"}, "99/400"),
        ("d20-streamlined", third.ann(), third.bob(), {}, "3/10"),
        ("d20-streamlined", third.ann(), third.bob(), {"checks": "flat"}, "33/100"),
        ("d20-streamlined", third.ann(), third.bob(), {"checks": "players-roll"}, "33/100"),
        ("disarm", ann(), SWORDSMAN, {}, "9/50"),
    ],
)
def test_the_worked_examples(ruleset, a, b, options, chance):
    assert support.chance(ruleset, a, b, **options) == Fraction(chance)


def test_chance_leaves_out_what_its_definition_does():
    """A full hand is emptied, a skill goes unused, and nobody falls or is slower."""
    armed = ann(weapon="long sword", shield=True, dexterity=7)
    frail = bob(hit_points=1, escape_artist=90)
    assert support.chance("adnd-revised", armed, frail) == Fraction(231, 1600)
    quick = third.bob(weapon="long sword", hit_points=1)
    assert support.chance("d20-streamlined", third.ann(hit_points=1), quick) == Fraction(3, 10)


def test_a_grab_that_the_rules_refuse_has_no_chance():
    assert support.chance("adnd-revised", ann(weight_lb=10), bob(weight_lb=160)) > 0
    assert support.chance("adnd-revised", ann(weight_lb=10), bob(weight_lb=161)) == 0


@pytest.mark.parametrize(
    ("a", "b", "percent"),
    [
        # The attacker's AC times 10, plus Dexterity, plus 10, 20 or 30 for the defender's armor.
        ({"armor": "plate"}, {}, 30 + 10),
        ({"armor": "plate", "dexterity": 14}, {"armor": "leather"}, 30 + 14 + 10),
        ({"armor": "chain", "weapon": "long sword"}, {"armor": "chain", "weapon": "dagger"}, 80),
        ({}, {"dexterity": 18}, 100),
    ],
)
def test_the_classic_chance_is_that_the_first_grapple_attack_hits(a, b, percent):
    pair = ann(**a, move=12), bob(**b, move=12)
    assert support.chance("adnd-classic", *pair) == Fraction(percent, 100)


@pytest.mark.parametrize("contest", ["opposed", "independent"])
def test_a_rounds_table_equals_icepools(contest):
    bout = Grapple.held(oracle.ANN, oracle.BOB, contest=contest)
    ours, theirs = support.round_table(bout, oracle.ACTIONS), oracle.round_table(contest)
    assert set(oracle.ACTIONS) == bout.legal("Ann") == bout.legal("Bob")
    assert ours.keys() == theirs.keys()
    for pair, (weights, total) in ours.items():
        chances = {outcome: Fraction(ways, total) for outcome, ways in weights.items()}
        assert chances == oracle.as_fractions(theirs[pair]), pair


def test_an_uneven_revised_grab_equals_icepools():
    hits = d20 + 1 >= 10  # S5, with Strength 17
    holds = (d20 - 10 - 2 + 1) - (d20 - 10 - 3 + 1) > 5  # C8
    assert support.chance("adnd-revised", oracle.ANN, oracle.BOB) == (hits & holds).probability(
        True
    )


def test_an_uneven_streamlined_grab_equals_icepools():
    a, b = third.ann(base_attack=4, strength=16), third.bob(dexterity=14, strength=13)
    touches = d20.map(lambda face: face == 20 or (face > 1 and face + 4 + 3 >= 12))
    wins = d20 + 4 + 3 >= d20 + 1 + 1  # A tie goes to the higher modifier.
    assert support.chance("d20-streamlined", a, b) == (touches & wins).probability(True)


def test_an_uneven_arm_wrestle_equals_icepools():
    # Strength 16 against 13, column 2 each. W2: Bob's Dexterity wins unless he alone is surprised.
    a, b = ann(strength=16), bob(strength=13, dexterity=14)
    a_base, b_base, a_is_first = 16 - 1 + 2, 13 - 4 + 2, Fraction(2, 6) * Fraction(4, 6)
    dice = [(six, four) for six in range(1, 7) for four in range(1, 5)]
    expected = sum(
        a_is_first * wrestling.chance(a_base + six, b_base + four, 1)
        + (1 - a_is_first) * wrestling.chance(a_base + four, b_base + six, -1)
        for six, four in dice
    )
    assert support.chance("arm-wrestling", a, b, setting="tournament") == expected / len(dice)


def test_a_mirror_arm_wrestle_is_exactly_even():
    assert support.chance("arm-wrestling", ann(), bob()) == Fraction(1, 2)


@every_ruleset
def test_seeded_play_converges_on_the_chance(ruleset):
    odds_model, rng, runs, wins = ruleset.odds_model(), Random(5), 1500, 0
    a, b = (sheet | {"hit_points": 500} for sheet in support.contenders(ruleset))
    start = odds_model.arranged(Setup.read(ruleset.id, {"a": a, "b": b}, {}).state)

    def choose(choice):
        is_main = odds_model.is_main(choice)
        return preferred(choice, odds_model.trial) if is_main else odds_model.usual(start, choice)

    for _ in range(runs):
        state, verdict = start, None
        while verdict is None:
            table = plain.RolledTable(choose, rng)
            state = ruleset.step(state, table)
            verdict = odds_model.verdict(state, frozenset(table.workers))
        wins += verdict
    assert support.is_near(wins / runs, support.chance(ruleset.id, a, b), runs)


def test_logged_bouts_converge_on_the_chance_too():
    rng, runs, held = Random(2), 300, 0
    a, b = ann(level=7, strength=17), bob()
    for _ in range(runs):
        bout = Bout("adnd-revised", a, b)
        bout.choose("grab")
        bout.roll(rng=rng)
        if not bout.ending:
            bout.choose("damage")
            bout.choose("escape")
            bout.roll(rng=rng)
        held += not bout.ending
    assert support.is_near(held / runs, support.chance("adnd-revised", a, b), runs)


def test_the_length_of_a_bout_is_its_mean_number_of_rounds():
    def length(a, b):
        setup = Setup.read("adnd-revised", {"a": a, "b": b}, {})
        return finished(chance_and_length(setup, setup.ruleset.odds_model()))[1]

    rng, runs, rounds = Random(3), 500, []
    a, b = ann(level=3, strength=13, hit_points=999), bob(hit_points=999)
    setup = Setup.read("adnd-revised", {"a": a, "b": b}, {})
    wanted = {
        "f1": ("grab", "maintain-pin", "pin", "damage"),
        "f2": ("escape-pin", "escape"),
    }
    for _ in range(runs):
        state = setup.state
        while not state.ending:
            table = plain.RolledTable(lambda c: preferred(c, wanted[c.fighter]), rng)
            state = setup.ruleset.step(state, table)
        rounds.append(state.round - 1)
    assert abs(mean(rounds) - length(a, b)) < 4 * stdev(rounds) / runs**0.5
    assert length(ann(weight_lb=10), b) == 1
