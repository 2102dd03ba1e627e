"""How fast the odds are, in process time. Run it as `python -m tests.bench.odds`."""

# ruff: noqa: T201

import sys
import tracemalloc
from fractions import Fraction
from random import Random
from statistics import median
from time import process_time

from py_rules import Bout, ready_made
from py_rules.engine.outlook import Goal
from py_rules.odds import jobs
from py_rules.odds.duel import TOLERANCE
from py_rules.odds.game import Game
from py_rules.odds.goals import Aim
from py_rules.odds.readings import readings
from py_rules.odds.solver import Scale, Solution
from tests.odds import oracle, support, sweeps
from tests.rulesets.adnd_revised.bouts import Grapple

FULL = (30, 30, 1)
TIMED_SWEEPS = 3


def timed(work):
    readings.cache_clear()
    start = process_time()
    result = work()
    return process_time() - start, result


def ratio(title, ours, theirs, rival, wanted):
    is_met = theirs / ours >= wanted
    print(f"{title}: {ours:.4f} s, against {theirs:.3f} s for {rival}")
    print(f"  {theirs / ours:.1f} times faster; {wanted} wanted: {'met' if is_met else 'MISSED'}")
    return is_met


def whole_table():
    bout, ours, theirs = Grapple.held(oracle.ANN, oracle.BOB), [], []
    # Each run starts from nothing. Taking turns keeps a busy machine from favouring either side.
    for _ in range(15):
        for _ in range(3):
            seconds, table = timed(lambda: support.round_table(bout, oracle.ACTIONS))
            ours.append(seconds)
        for _ in range(3):
            seconds, dice = timed(oracle.round_table)
            theirs.append(seconds)
    for pair, (weights, total) in table.items():
        chances = {outcome: Fraction(ways, total) for outcome, ways in weights.items()}
        assert chances == oracle.as_fractions(dice[pair])
    return ratio(f"A round's {len(table)} pairs", median(ours), median(theirs), "icepool", 10)


def knock_out():
    """Every cell is solved. Nobody may leave, or the answer would be a trivial 0."""
    now = support.replay(Grapple.held(oracle.ANN, oracle.BOB))
    game = Game(now.ruleset, Aim("a", Goal.OUTLAST))
    root = jobs.finished(game.reach(now.state, {}))

    def solve():
        solution = Solution(game, Scale(1, 1))
        jobs.finished(solution.solve(FULL))
        return solution

    ours, solution = min((timed(solve) for _ in range(3)), key=lambda each: each[0])
    plain = sweeps.sweeps(game, FULL, 0.5)
    if "--all-sweeps" in sys.argv:
        theirs, count = timed(lambda: sweeps_needed(plain, solution))
        rival = f"{count} plain sweeps"
    else:
        # A smaller game needs fewer sweeps, so this estimate is on the low side.
        count = sweeps_needed(sweeps.sweeps(game, (12, 12, 1), 0.5), solution)
        theirs = count * min(timed(lambda: next(plain))[0] for _ in range(TIMED_SWEEPS))
        rival = f"the {count} plain sweeps that even 12 against 12 needs, timed from {TIMED_SWEEPS}"
    is_met = ratio("The 30 against 30 knock-out", ours, theirs, rival, 50)
    tracemalloc.start()
    solve()
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"  Ann's chance is {solution.value(root, FULL):.4f}; the solve peaks at {peak:.1f} MB")
    return is_met


def sweeps_needed(plain, solution):
    """To come within the tolerance that advice states."""
    for count, values in enumerate(plain, 1):
        errors = (abs(v - solution.value(state[3], state[:3])) for state, v in values.items())
        if max(errors) < TOLERANCE:
            return count
    raise AssertionError


def opened(ruleset, a, b):
    bout = Bout(ruleset, support.sheet(ruleset, a), support.sheet(ruleset, b))
    if bout.question.dice:
        bout.roll(rng=Random(1))
    return bout


def waits():
    plain = Grapple.held(oracle.ANN, oracle.BOB)
    armed = Grapple.held(ready_made("Fighter"), ready_made("Thief"))
    bouts = {
        "adnd-revised, unarmed": plain,
        "adnd-revised, Fighter and Thief": armed,
        "d20-streamlined": opened("d20-streamlined", "Fighter", "Ogre"),
        "adnd-classic": opened("adnd-classic", "Brawler", "Monk"),
        "arm-wrestling": opened("arm-wrestling", "Fighter", "Cleric"),
    }
    for name, bout in bouts.items():
        seconds = min(timed(lambda bout=bout: support.buttons(bout))[0] for _ in range(5))
        print(f"Button odds, {name}: {seconds * 1000:.0f} ms")
    for name, bout in list(bouts.items())[:4]:
        goals = [goal.value for goal in support.replay(bout).ruleset.outlook().habits]
        times = [timed(lambda b=bout, g=goal: support.advice(b, g))[0] for goal in goals]
        figures = (f"{goal} {seconds:.2f} s" for goal, seconds in zip(goals, times, strict=True))
        print(f"First advice, {name}: {', '.join(figures)}")


if __name__ == "__main__":
    met = [whole_table(), knock_out()]
    waits()
    sys.exit(not all(met))
