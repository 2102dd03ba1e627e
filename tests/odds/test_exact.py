"""The explorer's short cuts change nothing: it agrees with counting faces."""

from collections import Counter
from fractions import Fraction
from math import prod
from random import Random

import pytest

from py_rules import TussleError
from py_rules.engine.odds_model import legal
from py_rules.engine.questions import ByMargin, Pick
from py_rules.odds.explorer import Explorer
from py_rules.odds.losses import Markers, sturdy
from py_rules.odds.readings import readings
from tests.odds import oracle, plain, support
from tests.odds.registry import every_ruleset
from tests.rulesets.adnd_revised.bouts import CLAW, Grapple, ann, bob
from tests.support.random_play import random_bout, random_move

_MOST_FALLS = 10_000
_MOST_RUNS = 1500


class TooSlowError(Exception):
    pass


def few_enough_faces():
    runs = iter(range(_MOST_RUNS))

    def dice(throws, read):
        if prod(sides**count for count, sides, _ in throws) > _MOST_FALLS:
            raise TooSlowError
        falls = plain.counted_faces(throws, read)
        if any(next(runs, None) is None for _ in falls):
            raise TooSlowError
        return falls

    return dice


def states_of_random_play(ruleset, bouts):
    for seed in range(bouts):
        rng = Random(seed)
        bout, seen = random_bout(rng, ruleset), None
        for _ in range(14):
            state = support.replay(bout).state
            if state is not seen and not state.ending:
                yield (seen := state)
            random_move(rng, bout.view())(bout)


def by_lot(ruleset, state, seed):
    """A policy that gives the same pick each time that it is asked."""
    odds_model = ruleset.odds_model()

    def choose(choice):
        if not odds_model.is_main(choice):
            return odds_model.usual(state, choice)
        return Pick(Random(f"{seed} {choice.key}").choice(legal(choice)))

    return choose


def explored(explorer, state, choose):
    lottery = explorer.explore(state, {}, lambda _, choice: choose(choice))
    return [(s, worked, Fraction(ways, lottery.total)) for s, worked, ways in lottery.branches]


@every_ruleset
def test_a_steps_odds_sum_to_one_and_equal_those_from_counting_faces(ruleset):
    compared, explorers = 0, {}
    for state in states_of_random_play(ruleset, 12):
        # One explorer serves a whole bout, so a part that it wrongly kept would show.
        dice_roll = (*state.fighters.values(), repr(state.options))
        explorer = explorers.setdefault(dice_roll, Explorer(ruleset))
        for seed in range(2):
            choose = by_lot(ruleset, state, f"{compared} {seed}")
            try:
                counted = plain.every_way(ruleset, state, choose, few_enough_faces())
            except (TooSlowError, TussleError):
                continue
            found = explored(explorer, state, choose)
            assert sum(chance for _, _, chance in found) == 1
            assert plain.tally(found) == plain.tally(counted)
            compared += 1
        if compared >= 60:
            break
    assert compared >= 20


def choosing(ruleset, state, names):
    def choose(choice):
        if not ruleset.odds_model().is_main(choice):
            return ruleset.odds_model().usual(state, choice)
        return Pick(next(each for each in choice.options if each.id == names[choice.fighter]))

    return choose


@pytest.mark.parametrize("contest", ["opposed", "independent"])
@pytest.mark.parametrize("pair", [("pin", "escape"), ("damage", "defend"), ("throw", "takedown")])
def test_running_the_rule_for_every_single_face_gives_the_same(contest, pair):
    now = support.replay(Grapple.held(oracle.ANN, oracle.BOB, contest=contest))
    choose = choosing(now.ruleset, now.state, dict(zip(now.state.fighters, pair, strict=True)))
    faces = plain.every_way(now.ruleset, now.state, choose, plain.each_face)
    found = explored(Explorer(now.ruleset), now.state, choose)
    assert len(faces) >= 400 > 20 * len(found)
    assert plain.tally(found) == plain.tally(faces)


def test_damage_that_is_added_up_afterwards_is_as_if_each_roll_had_branched():
    wraith = bob(touch_damage="1d6")
    now = support.replay(Grapple.held(ann(**CLAW), wraith))
    choose = choosing(now.ruleset, now.state, {"f1": "damage:claw", "f2": "punch"})
    counted, added = Counter(), Counter()
    for after, _, chance in plain.every_way(now.ruleset, now.state, choose):
        counted[tuple(now.state.hit_points[f] - after.hit_points[f] for f in ("f1", "f2"))] += (
            chance
        )
    markers, start = Markers(), sturdy(now.state)
    for after, _, chance in explored(Explorer(now.ruleset, markers), start, choose):
        losses = (start.hit_points[f] - after.hit_points[f] for f in ("f1", "f2"))
        damages, total = markers.joint(*losses)
        for taken, dealt, ways in damages:
            added[taken, dealt] += chance * ways / total
    assert added == counted
    assert len(counted) > 20


@pytest.mark.parametrize(
    "throws",
    [((1, 20, -3), (1, 20, 4)), ((2, 6, 1), (1, 6, 0)), ((1, 8, 0), (1, 4, 2)), ((0, 0, 3),) * 2],
)
def test_a_margin_is_counted_as_its_two_totals_would_be(throws):
    read = ByMargin(int)
    counts = readings((throws, read))
    total = sum(ways for _, ways in counts)
    found = {margin: Fraction(ways, total) for margin, ways in counts}
    assert found == dict(plain.counted_faces(throws, read))
