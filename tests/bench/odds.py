"""How fast the odds are, in process time. Run it as `python -m tests.bench.odds`."""

# ruff: noqa: T201

import sys
import tracemalloc
from fractions import Fraction
from functools import partial
from itertools import pairwise
from random import Random
from statistics import median
from time import process_time

import pytest

from py_rules import Bout, ready_made
from py_rules.engine.odds_model import Goal
from py_rules.games.adnd.revised.grapples import read_grapples
from py_rules.lab.charts import odds_lab
from py_rules.odds import jobs
from py_rules.odds.duel import TOLERANCE
from py_rules.odds.game import Game
from py_rules.odds.goals import Aim
from py_rules.odds.readings import readings, totals_of
from py_rules.odds.solver import Scale, Solution
from py_rules.tournaments.tournament import Tournament
from tests.bench import release, workloads
from tests.odds import oracle, support, sweeps
from tests.rulesets.adnd_classic.bouts import Fight
from tests.rulesets.adnd_revised.bouts import Grapple, person

FULL = (30, 30, 1)
TIMED_SWEEPS = 3


def timed(work):
    """Time some work from nothing, without what earlier work has left in any cache."""
    for cached in (readings, totals_of, read_grapples, support.words_for):
        cached.cache_clear()
    start = process_time()
    result = work()
    return process_time() - start, result


def ratio(title, ours, theirs, rival, wanted):
    is_met = theirs / ours >= wanted
    print(f"{title}: {ours:.4f} s, against {theirs:.3f} s for {rival}")
    print(f"  {theirs / ours:.1f} times faster; {wanted} wanted: {'met' if is_met else 'MISSED'}")
    return is_met


def whole_table():
    saved, ours, theirs = Grapple.held(oracle.ANN, oracle.BOB).save(), [], []
    # Turns of about equal length keep a busy machine from favouring either side.
    for _ in range(30):
        seconds, table = timed(partial(support.round_table, Grapple.restore(saved), oracle.ACTIONS))
        ours.append(seconds)
        seconds, dice = timed(partial(oracle.round_table, is_banded=True))
        theirs.append(seconds)
    for pair, (weights, total) in table.items():
        chances = {outcome: Fraction(ways, total) for outcome, ways in weights.items()}
        assert chances == oracle.as_fractions(dice[pair])
    rival = "icepool, with its margins cut by hand to the five that matter"
    return ratio(f"A round's {len(table)} pairs", median(ours), median(theirs), rival, 5)


def beside_the_release(title, name, wanted, check):
    """Each side runs twice, by turns and in a new process, and its better time counts."""
    trees = (release.ROOT, release.source())
    runs = [workloads.in_tree(tree, name) for tree in trees * 2]
    check(runs[0]["result"], runs[1]["result"])
    ours, theirs = (min(each["seconds"] for each in runs[side::2]) for side in (0, 1))
    return ratio(title, ours, theirs, "the release", wanted)


def chances_agree(ours, theirs):
    """The release simulates, so its figures are trusted to twice their margins."""
    released = {row["name"]: row for row in theirs["rows"]}
    for row in ours["rows"]:
        old = released[row["name"]]
        assert abs(row["chance"] - old["chance"]) <= 2 * (old["error"] + row["error"])


def charts_agree(ours, theirs):
    for new, old in zip(ours["charts"], theirs["charts"], strict=True):
        assert new["series"][0]["values"] == pytest.approx(old["series"][0]["values"], abs=1e-9)


def advice_agrees(ours, theirs):
    assert ours["chance"] == pytest.approx(theirs["chance"], abs=1e-9)


def against_the_release():
    return [
        beside_the_release("Chances in a knock-out of 8", "knock-out", 10, chances_agree),
        beside_the_release("In a double elimination of 8", "double-elimination", 2, chances_agree),
        beside_the_release("In a round robin of 8", "round-robin", 2, chances_agree),
        beside_the_release("The arm-wrestling lab", "lab", 5, charts_agree),
        beside_the_release("`outlast` in adnd-classic", "outlast", 5, advice_agrees),
    ]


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
    return support.to_a_choice(bout, Random(1))


def sliced(job):
    """Its time in all, and the longest that it ran without a chance to pause."""
    readings.cache_clear()
    marks = [process_time()]
    marks += [process_time() for _ in job]
    marks.append(process_time())
    return marks[-1] - marks[0], max(later - earlier for earlier, later in pairwise(marks))


def advising(bout, goal):
    now = support.replay(bout)
    return jobs.BoutOdds().advice(now, support.referee(now), "a", {"goal": goal}, Random(1))


def bouts():
    crowd = Grapple.held()
    for name in ("Cy", "Di"):
        crowd.join("a", person(name))
    brawl = Fight.begun({"hit_points": 20}, {"hit_points": 20})
    brawl.choose("pass")
    brawl.land("grapple", 30, then="hold")
    return {
        "adnd-revised, unarmed": Grapple.held(oracle.ANN, oracle.BOB),
        "adnd-revised, Fighter and Thief": Grapple.held(ready_made("Fighter"), ready_made("Thief")),
        "adnd-revised, three on one": crowd,
        "d20-streamlined, Fighter and Ogre": opened("d20-streamlined", "Fighter", "Ogre"),
        "adnd-classic, unarmed and in a hold": brawl,
        "arm-wrestling": opened("arm-wrestling", "Fighter", "Cleric"),
    }


def each_job():
    for name, bout in bouts().items():
        now = support.replay(bout)
        seat, question = support.referee(now), bout.view()["questions"][0]["id"]
        yield f"Buttons, {name}", jobs.button_job(now, seat, question)
        for goal in (Goal.PIN, Goal.FREE, Goal.OUTLAST):
            if goal in now.ruleset.odds_model().habits:
                yield f"Advice ({goal}), {name}", advising(bout, goal.value)
        if now.ruleset.tournament_options:
            yield f"Betting, {name}", jobs.BoutOdds().chance_to_win(now, seat)
    entrants = [{"sheet": person(f"P{n}", strength=10 + n)} for n in range(8)]
    cup = Tournament.draw("arm-wrestling", {}, {}, entrants, Random(1))
    yield "Tournament of 8", jobs.tournament_chances(cup, Random(1))
    for name in ("adnd-revised", "arm-wrestling"):
        values = {"a": oracle.ANN, "b": oracle.BOB, "variants": [{"ruleset": name}]}
        yield f"Lab by Strength, {name}", odds_lab(values)


def waits():
    print(f"\n{'From nothing':<56}{'In all':>10}{'Longest step':>14}")
    for name, job in each_job():
        total, longest = sliced(job)
        print(f"{name:<56}{total * 1000:>7.0f} ms{longest * 1000:>11.0f} ms")


if __name__ == "__main__":
    met = [whole_table(), knock_out(), *against_the_release()]
    waits()
    sys.exit(not all(met))
