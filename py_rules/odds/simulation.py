"""Advice by playing the bout out many times, for when it is too large to solve."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

from py_rules.engine.odds_model import AnyOddsModel, kind_of, legal
from py_rules.engine.questions import Answers, Choice, Option, Pick
from py_rules.engine.rolling import RollingContext
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.goals import Aim
from py_rules.odds.work import Job

LONGEST = 60
"""In rounds. A bout that is still going by then counts as a stalemate."""
_MOST_RUNS = 400
_FEWEST_RUNS = 20
_MOST_WORK = 15_000
"""Steps, times the pairs of foes that each must consider."""
_MOST_PLANS = 6
_MOST_PLANS_TIMES_PAIRS = 100
_MOST_MENUS_KEPT = 2000
_Z = 1.96

Known: TypeAlias = dict[Hashable, dict[Hashable, Any]]
"""By the referee's modifiers, the menus that have been worked out."""


def margin(share: float, runs: int) -> float:
    """Return the distance to the far end of Wilson's 95% interval, which is sound near 0 and 1."""
    pull = _Z**2 / runs
    half = _Z * sqrt(share * (1 - share) / runs + pull / (4 * runs)) / (1 + pull)
    return abs((share + pull / 2) / (1 + pull) - share) + half


class Plan(NamedTuple):
    option: Option | None
    """What each of the side does in this step, where they can."""
    chance: float


def simulate(
    ruleset: AnyRuleset,
    states: Sequence[AnyState],
    given: Answers,
    aim: Aim,
    choices: Sequence[Choice],
    rng: Random,
) -> Job[tuple[list[Plan], int]]:
    """Return the plans, the advised one first, and how many bouts were played for each.

    `states` are equally likely.
    """
    odds_model, first = ruleset.odds_model(), states[0]
    size = len(first.on_side("a")) * len(first.on_side("b"))
    options = _plans(odds_model, first, aim, choices)[: max(1, _MOST_PLANS_TIMES_PAIRS // size)]
    known: Known = {}
    scores: list[list[float]] = [[] for _ in options]
    runs = work = 0
    while runs < _FEWEST_RUNS or (runs < _MOST_RUNS and work < _MOST_WORK):
        # Every plan meets the same dice at first, so that luck decides less between them.
        seed, state = rng.random(), rng.choice(states)
        progress = min(runs / _FEWEST_RUNS, max(runs / _MOST_RUNS, work / _MOST_WORK))
        for index, option in enumerate(options):
            if sum(map(len, known.values())) * size > _MOST_MENUS_KEPT:
                known.clear()
            dice = Random(seed)  # noqa: S311 (no secret rests on it)
            bout = _Bout(ruleset, aim, dice, known)
            scores[index].append((yield from bout.play(state, given, option, progress)))
            work += bout.steps * size
        runs += 1
    plans = [Plan(option, sum(each) / runs) for option, each in zip(options, scores, strict=True)]
    best = plans.pop(_advised(plans, scores))
    return [best, *sorted(plans, key=lambda plan: -plan.chance)], runs


def _advised(plans: Sequence[Plan], scores: Sequence[Sequence[float]]) -> int:
    """Return the index of the plan to advise.

    That is the natural action on its best target, unless it never worked, or another action wins
    by more than luck.
    """
    kinds = [plan.option and kind_of(plan.option.id) for plan in plans]
    ranked = sorted(range(len(plans)), key=lambda at: -plans[at].chance)
    natural = next(at for at in ranked if kinds[at] == kinds[0])
    if not plans[natural].chance:
        return ranked[0]
    return next((at for at in ranked if _is_clearly_better(scores[at], scores[natural])), natural)


def _is_clearly_better(scores: Sequence[float], rivals: Sequence[float]) -> bool:
    gains = [own - rival for own, rival in zip(scores, rivals, strict=True)]
    return sum(gains) > _Z * sqrt(sum(gain * gain for gain in gains))


def _plans(
    odds_model: AnyOddsModel, state: AnyState, aim: Aim, choices: Sequence[Choice]
) -> list[Option | None]:
    """Return one option of each kind on each target, with the natural kinds first."""
    main = [each for each in choices if odds_model.is_main(each)]
    if not (main and aim.goal):
        return [None]
    habits = odds_model.habits[aim.goal]
    plans: dict[tuple[str, str | None], Option] = {}
    for choice in main:
        for option in odds_model.candidates(state, choice, aim.goal):
            plans.setdefault((kind_of(option.id), option.target), option)

    def rank(key: tuple[str, str | None]) -> tuple[int, int]:
        """Too many plans are cut short, so the weakest foes come first."""
        kind, target = key
        habit = habits.index(kind) if kind in habits else len(habits)
        return habit, state.hit_points[target] if target else 0

    return [plans[key] for key in sorted(plans, key=rank)[:_MOST_PLANS]]


class _Bout:
    def __init__(self, ruleset: AnyRuleset, aim: Aim, rng: Random, known: Known) -> None:
        self._ruleset, self._odds_model, self._aim, self._rng = (
            ruleset,
            ruleset.odds_model(),
            aim,
            rng,
        )
        self._known, self.steps = known, 0

    def play(
        self, state: AnyState, given: Answers, plan: Option | None, progress: float
    ) -> Job[float]:
        aim, last, held = self._aim, state.round + LONGEST, 0
        target = plan.target if plan else None
        while state.round < last and self.steps < LONGEST * 4 * len(state.fighters):
            choose: Callable[[Choice], Pick] = partial(self._choose, state, plan, target)
            known = self._known.setdefault(state.modifiers, {})
            after = self._ruleset.step(state, RollingContext(self._rng, choose, given, known))
            held += aim.rounds_held(self._odds_model, state, after)
            state, given, plan, self.steps = after, {}, None, self.steps + 1
            yield progress
            if (worth := aim.settled(self._ruleset, self._odds_model, state)) is not None:
                return worth
            if aim.rounds and held >= aim.rounds:
                return 1.0
        return aim.draw

    def _choose(
        self, state: AnyState, plan: Option | None, target: str | None, choice: Choice
    ) -> Pick:
        if not choice.fighter or state.fighters[choice.fighter].side != self._aim.side:
            return self._odds_model.quick(state, choice, self._aim.resistance)
        planned = (each for each in legal(choice) if plan and each.id == plan.id)
        option = next(planned, None)
        pick = Pick(option) if option else self._odds_model.quick(state, choice, self._aim.goal)
        # The side keeps to the foe that the plan began on, for as long as it can.
        aimed = (o for o in legal(choice) if (o.id, o.target) == (pick.option.id, target))
        return Pick(next(aimed, pick.option), pick.values)
