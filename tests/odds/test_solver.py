"""The solver against plain value iteration, which shares only the rules with it."""

from functools import cache
from random import Random

import pytest

from py_rules import Bout
from py_rules.engine.odds_model import Goal
from py_rules.games.adnd.classic.odds_model import ClassicOddsModel
from py_rules.games.registry import RULESETS
from py_rules.odds.duel import TOLERANCE
from py_rules.odds.game import Game
from py_rules.odds.goals import Aim
from py_rules.odds.likeness import kinds_of_node
from py_rules.odds.matrix import best_mixes
from py_rules.odds.solver import Scale, Solution
from py_rules.odds.work import finished
from tests.odds import oracle, support, sweeps
from tests.odds.iteration import WholeGame
from tests.rulesets.adnd_classic.bouts import Fight
from tests.rulesets.adnd_revised.bouts import CLAW, Grapple, ann, bob
from tests.rulesets.d20_streamlined import bouts as third

_CLOSE = 1e-5


@cache
def _whole_game(bout, may_leave):
    return WholeGame(support.replay(bout).ruleset, Goal.PIN if may_leave else Goal.OUTLAST)


def iterated(bout, goal, rounds=0):
    """Side A's chance, with each goal written out afresh."""
    now = support.replay(bout)
    ruleset, odds_model = now.ruleset, now.ruleset.odds_model()
    draw = 0.5 * (goal == "outlast")

    def worth(state, left):
        own, foe = (
            # In 3.5 a fighter is still up at 0 hit points.
            state.hit_points[each] - state.nonlethal(each) <= -(ruleset.id == "d20-streamlined")
            for each in state.fighters
        )
        if own or foe:
            return draw if own and foe else float(foe)
        if goal == "pin" and odds_model.is_pinned(state, "f2"):
            return 1.0
        if state.ending:
            return 1.0 if goal == "free" else draw
        return 1.0 if goal == "hold" and not left else None

    return _whole_game(bout, goal != "outlast").value(now.state, worth, draw, rounds)


def solved(bout, goal, **values):
    advice = support.advice(bout, goal, **values)
    assert (advice["method"], advice["error"]) == ("solved", TOLERANCE)
    return advice["chance"]


@cache
def _small(name):
    if name == "streamlined":
        return third.Fight.grappling(third.ann(hit_points=2), third.bob(hit_points=3, strength=14))
    if name == "classic":
        # Bob's secret dice are the middling ones that advice supposes.
        frail = {"hit_points": 1, "armor": "plate", "weapon": "dagger"}
        return Fight.begun(frail | {"dexterity": 11}, frail, dice=(6, 1, 3, 2))
    a, b = ann(level=3, strength=15, hit_points=2), bob(weight_lb=180, hit_points=2)
    if name == "independent":
        return Grapple.held(a | {"hit_points": 1}, b | {"hit_points": 1}, contest=name)
    return Grapple.held(a, b)


@pytest.mark.parametrize(
    ("name", "goal"),
    [
        *((name, goal.value) for name in ("revised", "streamlined") for goal in Goal),
        ("independent", "pin"),
        ("classic", "knock-out"),
    ],
)
def test_a_small_game_has_the_value_that_iteration_gives(name, goal):
    bout, rounds = _small(name), {"rounds": 2} if goal == "hold" else {}
    expected = iterated(bout, goal, **rounds)
    assert 0.01 < expected < 0.99
    assert solved(bout, goal, **rounds) == pytest.approx(expected, abs=TOLERANCE)


def test_advice_before_the_grab_has_the_value_that_iteration_gives():
    bout = Grapple.apart(ann(level=5, hit_points=1), bob(hit_points=1))
    assert solved(bout, "pin") == pytest.approx(iterated(bout, "pin"), abs=TOLERANCE)


@cache
def _deadlocked():
    """C9: at −40 nothing that either tries can succeed, so the grapple never ends."""
    bout = Grapple.held(ann(hit_points=2), bob(hit_points=2), contest="independent")
    for name in ("Ann", "Bob"):
        bout.rule("modifier", fighter=name, roll="contest", value=-40, label="mud", lasts="bout")
    return bout


@pytest.mark.parametrize(
    ("goal", "value"), [("pin", 0), ("free", 0), ("knock-out", 0), ("outlast", 0.5)]
)
def test_a_stalemate_reaches_no_goal_and_a_fight_to_the_finish_is_drawn(goal, value):
    assert iterated(_deadlocked(), goal) == pytest.approx(value)
    assert solved(_deadlocked(), goal) == pytest.approx(value, abs=_CLOSE)


def test_a_stalemate_holds_them_for_any_number_of_rounds():
    assert solved(_deadlocked(), "hold", rounds=20) == pytest.approx(1, abs=_CLOSE)


def test_a_foe_who_can_stall_for_ever_denies_the_goal_at_every_level_of_hit_points():
    """Bob always succeeds and Ann never does. Her value must not be carried up from below."""
    bout = Grapple.held(ann(hit_points=6), bob(hit_points=3), contest="independent")
    bout.rule("modifier", fighter="Bob", roll="contest", value=40, label="luck", lasts="bout")
    bout.rule("modifier", fighter="Bob", roll="attack", value=-40, label="dark", lasts="bout")
    assert solved(bout, "knock-out") == pytest.approx(0, abs=_CLOSE)


@pytest.mark.parametrize(
    ("goal", "top"),
    [(Goal.OUTLAST, (4, 4, 1)), (Goal.KNOCK_OUT, (3, 4, 1)), (Goal.HOLD, (2, 3, 3))],
)
def test_every_position_at_every_level_of_hit_points_agrees_with_sweeps(goal, top):
    now = support.replay(Grapple.held(oracle.ANN, oracle.BOB))
    game = Game(now.ruleset, Aim("a", goal))
    finished(game.reach(now.state, {}))
    solution = Solution(game, Scale(1, 1))
    finished(solution.solve(top))
    swept = sweeps.converged(game, top, game.aim.draw, tolerance=1e-6)
    assert len(swept) > 50
    for (*cell, node), value in swept.items():
        assert solution.value(node, tuple(cell)) == pytest.approx(value, abs=TOLERANCE / 5)


def test_positions_that_call_for_a_mix_agree_with_sweeps():
    now, top = support.replay(Grapple.held(ann(), bob(**CLAW))), (6, 6, 1)
    game = Game(now.ruleset, Aim("a", Goal.OUTLAST))
    finished(game.reach(now.state, {}))
    solution = Solution(game, Scale(1, 1))
    finished(solution.solve(top))
    mixed = 0
    for (*cell, node), value in sweeps.converged(game, top, 0.5, tolerance=1e-5).items():
        assert solution.value(node, tuple(cell)) == pytest.approx(value, abs=TOLERANCE / 5)
        mixed += len(solution.play(node, tuple(cell))[0]) > 1
    assert mixed


@pytest.mark.parametrize("contest", ["opposed", "independent"])
def test_a_mirror_fight_to_the_finish_is_even(contest):
    bout = Grapple.held(ann(hit_points=12), bob(hit_points=12), contest=contest)
    assert solved(bout, "outlast") == pytest.approx(0.5, abs=_CLOSE)


def test_both_sides_chances_in_a_fight_to_the_finish_sum_to_one():
    a, b = third.ann(hit_points=9, strength=15), third.bob(hit_points=12)
    for bout in (third.Fight.grappling(a, b), Grapple.held(ann(hit_points=9), bob(hit_points=12))):
        first, second = (solved(bout, "outlast", side=side) for side in "ab")
        assert abs(first - 0.5) > 0.05
        assert first + second == pytest.approx(1, abs=_CLOSE)


def test_counting_hit_points_in_steps_stays_close_and_claims_no_tolerance(monkeypatch):
    bout = Grapple.held(ann(hit_points=24), bob(hit_points=20))
    exact = solved(bout, "outlast")
    monkeypatch.setattr("py_rules.odds.duel._MOST_WORK", 500_000)
    rough = support.advice(bout, "outlast")
    assert rough["error"] is None
    assert "roughly" in rough["notes"][0]
    assert 0 < abs(rough["chance"] - exact) < 0.05


def test_neither_side_of_a_matrix_game_can_gain_by_leaving_its_mix():
    rng = Random(1)
    for _ in range(300):
        height, width = rng.randint(1, 7), rng.randint(1, 7)
        # Few distinct payoffs make for ties, which can send a simplex round in circles.
        levels = rng.choice((2, 4, 1000))
        matrix = [[rng.randint(0, levels) / levels for _ in range(width)] for _ in range(height)]
        rows, columns = best_mixes(matrix)
        floor = min(sum(p * matrix[r][c] for r, p in rows) for c in range(width))
        ceiling = max(sum(q * line[c] for c, q in columns) for line in matrix)
        assert floor == pytest.approx(ceiling, abs=1e-9)
        assert floor == pytest.approx(sweeps.matrix_value(matrix), abs=1e-9)


def test_nodes_that_play_on_alike_are_solved_once_and_to_the_same_values(monkeypatch):
    ruleset = RULESETS["adnd-classic"]
    now = support.replay(support.to_a_choice(Bout(ruleset.id, *support.frail(ruleset)), Random(1)))
    game, cell = Game(ruleset, Aim("a", Goal.OUTLAST)), (3, 3, 1)
    finished(game.reach(now.state, now.waiting.answered))
    values = []
    for many in (1, 100):
        monkeypatch.setattr("py_rules.odds.solver._MANY_CELLS", many)
        solution = Solution(game, Scale(1, 1))
        finished(solution.solve(cell))
        values.append([solution.value(node, cell) for node in range(game.explored)])
    assert values[0] == pytest.approx(values[1], abs=1e-10)
    assert max(finished(kinds_of_node(game, game.explored))) < game.explored - 1


@pytest.mark.parametrize("goal", ["outlast", "free"])
def test_classic_advice_is_the_same_with_the_details_that_it_calls_moot(monkeypatch, goal):
    """Bob is quick, so that a held foot slows him."""
    fighter = {"hit_points": 3, "move": 15}
    bout = Fight.begun(fighter | {"armor": "plate"}, fighter)
    bout.choose("pass")
    bout.land("grapple", 30, then="hold")
    chance = solved(bout, goal)
    left_out = {"kneeling", "on-all-fours", "hurt"}
    monkeypatch.setattr(
        ClassicOddsModel,
        "canonical",
        lambda _, at: at.lifting([each for each in at.conditions if each.type.name in left_out]),
    )
    assert 0.01 < chance < 0.99
    assert solved(bout, goal) == pytest.approx(chance, abs=1e-9)
