"""Long work in slices: it reports progress, and survives being interleaved or dropped."""

from functools import cache, partial
from itertools import count, islice, zip_longest
from random import Random

import pytest

from py_rules import Bout
from py_rules.engine.odds_model import Goal
from py_rules.lab.charts import odds_lab
from py_rules.odds import jobs
from py_rules.odds.game import Game
from py_rules.odds.goals import Aim
from py_rules.odds.solver import Scale, Solution
from tests.odds import support
from tests.rulesets.adnd_revised.bouts import CLAW, Grapple, ann, bob


@cache
def moments():
    """Of one bout, each with other hit points or another position. The last has a new Bob."""
    bout = Grapple.apart(ann(hit_points=7, level=3), bob(hit_points=6))
    moves = (
        partial(bout.choose, "grab"),
        partial(bout.roll, 20),
        partial(bout.choose, "move"),
        partial(bout.choose, "defend"),
        partial(bout.margin, 0),
        partial(bout.mark, "Bob", "pinned"),
        partial(bout.rule, "hit-points", fighter="Ann", change="set", amount=9),
        partial(bout.rule, "modifier", fighter="Bob", roll="contest", value=3, label="luck"),
        partial(bout.rule, "edit", fighter="Bob", sheet=bob(hit_points=5, **CLAW)),
    )
    found = [support.replay(bout)]
    for move in moves:
        move()
        found.append(support.replay(bout))
    return [found[at] for at in (0, 2, 5, 6, 7, 8, 9)]


def advising(odds, moment, goal):
    now = moments()[moment]
    return odds.advice(now, support.referee(now), "a", {"goal": goal}, Random(1))


@cache
def alone(moment, goal):
    return jobs.finished(advising(jobs.BoutOdds(), moment, goal))


def assert_same(found, expected):
    assert found["error"] == expected["error"]
    assert found["chance"] == pytest.approx(expected["chance"], abs=expected["error"])


def interleaved(running, rng):
    results = {}
    while running:
        name = rng.choice(list(running))
        for _ in range(rng.choice((1, 1, 2, 30))):
            step = jobs.advance(running[name], 0)
            if step["result"] is not None:
                results[name] = step["result"]
                del running[name]
                break
    return results


@pytest.mark.parametrize("goal", ["outlast", "hold"])
def test_interleaved_advice_is_what_each_job_gives_alone(goal):
    odds, asked = jobs.BoutOdds(), range(len(moments()))
    results = interleaved({each: advising(odds, each, goal) for each in asked}, Random(1))
    for moment in asked:
        assert_same(results[moment], alone(moment, goal))
    assert len({round(each["chance"], 3) for each in results.values()}) >= 5


def test_jobs_that_take_turns_share_one_solve():
    now = moments()[2]
    game = Game(now.ruleset, Aim("a", Goal.OUTLAST))
    root, top = jobs.finished(game.reach(now.state, {})), (7, 6, 1)
    single, shared = Solution(game, Scale(1, 1)), Solution(game, Scale(1, 1))
    slices = len(list(single.solve(top)))
    turns = len(list(zip_longest(*(shared.solve(top) for _ in range(3)))))
    assert turns < slices / 2
    assert shared.value(root, top) == single.value(root, top)


def test_a_solve_can_begin_while_another_job_is_part_way_through_new_positions():
    odds = jobs.BoutOdds()
    first, second = advising(odds, 4, "knock-out"), advising(odds, 0, "knock-out")
    # Exploring is the first quarter of the work.
    next(progress for progress in first if progress > 0.25)
    assert len(list(islice(second, 8))) == 8
    assert_same(jobs.finished(first), alone(4, "knock-out"))
    assert_same(jobs.finished(second), alone(0, "knock-out"))


def test_a_job_dropped_at_any_point_leaves_later_ones_right():
    odds = jobs.BoutOdds()
    for moment in (2, 4, 0):
        # Each takes up where the last was dropped, so the drops fall all through the work.
        for most in count(1):
            if len(list(islice(advising(odds, moment, "outlast"), most))) < most:
                break
        assert most > 3
        assert_same(jobs.finished(advising(odds, moment, "outlast")), alone(moment, "outlast"))


def test_what_was_solved_is_not_solved_again():
    odds = jobs.BoutOdds()
    first, later = (sum(1 for _ in advising(odds, each, "outlast")) for each in (2, 3))
    assert later * 20 < first


def test_a_game_that_outgrows_its_limit_is_begun_afresh(monkeypatch):
    odds = jobs.BoutOdds()
    jobs.finished(advising(odds, 0, "outlast"))
    (duel,) = odds._adviser._duels.values()  # noqa: SLF001 (to learn how large it is)
    monkeypatch.setattr("py_rules.odds.game.MOST_NODES", len(duel.game.nodes) - 3)
    assert jobs.finished(advising(odds, 5, "outlast"))["method"] == "solved"


def test_a_game_that_is_too_large_is_simulated(monkeypatch):
    expected = alone(2, "outlast")["chance"]
    monkeypatch.setattr("py_rules.odds.game.MOST_NODES", 2)
    monkeypatch.setattr("py_rules.odds.simulation._MOST_RUNS", 40)
    advice = jobs.finished(advising(jobs.BoutOdds(), 2, "outlast"))
    assert advice["method"] == "simulated"
    assert advice["chance"] == pytest.approx(expected, abs=2 * advice["error"])


def test_interleaved_and_dropped_bets_are_what_each_gives_alone():
    bout, found = Bout("arm-wrestling", ann(strength=16), bob()), []
    bout.roll(6, 6, 5, 1, 2, 3)
    for faces in ((30, 50), (60, 10)):
        found.append(support.replay(bout))
        bout.choose("own")
        bout.choose("own")
        bout.roll(*faces)
    bout.rule("edit", fighter="Bob", sheet=bob(strength=18))
    found.append(support.replay(bout))

    def betting(odds, at):
        return odds.chance_to_win(found[at], support.referee(found[at]))

    odds = jobs.BoutOdds()
    list(islice(betting(odds, 1), 30))
    results = interleaved({at: betting(odds, at) for at in range(3)}, Random(3))
    for at, result in results.items():
        expected = jobs.finished(betting(jobs.BoutOdds(), at))["sides"][0]["chance"]
        assert result["sides"][0]["chance"] == pytest.approx(expected)


def test_a_job_works_on_the_bout_as_it_stood():
    bout = Grapple.held(ann(hit_points=4), bob(hit_points=4))
    now = support.replay(bout)
    job = jobs.BoutOdds().advice(now, support.referee(now), "a", {"goal": "outlast"}, Random(1))
    next(job)
    bout.round("damage", "damage", margin=10)
    assert jobs.finished(job)["chance"] == pytest.approx(0.5, abs=1e-4)


def test_progress_only_rises():
    lab = odds_lab({"a": ann(), "b": bob(), "vary": "weight"})
    for job in (advising(jobs.BoutOdds(), 2, "knock-out"), lab):
        progress = list(job)
        assert progress == sorted(progress)
        assert 0 <= progress[0] < 0.1
        assert 0.9 < progress[-1] <= 1


def test_button_odds_can_pause_at_every_reply():
    bout = Grapple.held()
    now = support.replay(bout)
    job = jobs.button_job(now, support.referee(now), "2.1/action/f1")
    assert len(list(job)) >= len(bout.legal("Ann")) * len(bout.legal("Bob"))
