"""Advice by playing the bout out many times, for when it is too large to solve."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.odds_model import AnyOddsModel, kind_of, legal
from py_rules.engine.questions import Answers, Choice, Option, Pick
from py_rules.engine.rolling import RollingContext
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.goals import Aim
from py_rules.odds.habits import by_habit
from py_rules.odds.work import Interim, Job, T

LONGEST = 60
"""In rounds. A bout that is still going by then counts as a stalemate."""
_MOST_RUNS = 400
_FEWEST_RUNS = 20
_MOST_CHOICES = 15_000
"""In all the runs together, unless the fewest runs need more."""
_MOST_PLANS = 6
_MOST_PLANS_TIMES_PAIRS = 100
_MOST_MENUS_KEPT = 1000
"""For one against one. A crowd's menus are larger, and are seldom met twice."""
_Z = 1.96


def margin(share: float, runs: int) -> float:
    """Return the distance to the far end of Wilson's 95% interval, which is sound near 0 and 1."""
    pull = _Z**2 / runs
    half = _Z * sqrt(share * (1 - share) / runs + pull / (4 * runs)) / (1 + pull)
    return abs((share + pull / 2) / (1 + pull) - share) + half


class Plan(NamedTuple):
    option: Option | None
    """What each of the side does in this step, where they can."""
    chance: float


class Simulated(NamedTuple):
    plans: list[Plan]
    """The advised one comes first."""
    runs: int
    """How many bouts were played for each."""


def simulate(  # noqa: PLR0917 (each says something different about the bouts)
    ruleset: AnyRuleset,
    states: Sequence[AnyState],
    given: Answers,
    aim: Aim,
    choices: Sequence[Choice],
    rng: Random,
    describe: Callable[[Simulated], T],
) -> Job[T]:
    """Describe what is found after each run, and at the end. `states` are equally likely."""
    odds_model, first = ruleset.odds_model(), states[0]
    size = len(first.on_side("a")) * len(first.on_side("b"))
    options = _plans(odds_model, first, aim, choices)[: max(1, _MOST_PLANS_TIMES_PAIRS // size)]
    most_menus = _MOST_MENUS_KEPT // (size * len(options))
    players = [_Player(ruleset, aim, option, most_menus) for option in options]
    scores: list[list[float]] = [[] for _ in options]
    runs, progress = 0, 0.0
    while progress < 1:
        # Every plan meets the same dice at first, so that luck decides less between them.
        seed, state = rng.random(), rng.choice(states)
        for player, own in zip(players, scores, strict=True):
            dice = Random(seed)  # noqa: S311 (no secret rests on it)
            own.append((yield from player.play(state, given, dice, progress)))
        runs, work = runs + 1, sum(each.choices for each in players) / _MOST_CHOICES
        progress = min(runs / _FEWEST_RUNS, max(runs / _MOST_RUNS, work))
        if runs <= _FEWEST_RUNS or not runs % _FEWEST_RUNS:
            yield Interim(describe(_found(options, scores)))
    return describe(_found(options, scores))


def _found(options: Sequence[Option | None], scores: Sequence[Sequence[float]]) -> Simulated:
    runs = len(scores[0])
    plans = [Plan(option, sum(each) / runs) for option, each in zip(options, scores, strict=True)]
    best = plans.pop(_advised(plans, scores))
    return Simulated([best, *sorted(plans, key=lambda plan: -plan.chance)], runs)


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


class _NoHabitError(Exception):
    """A fighter can do nothing habitual, and needs the whole menu."""


def _if_possible(choose: Callable[[Choice], Pick], choice: Choice) -> Pick:
    if all(option.refusal for option in choice.options):
        raise _NoHabitError
    return choose(choice)


class _Player:
    """Plays bouts out, each beginning with the same plan."""

    def __init__(self, ruleset: AnyRuleset, aim: Aim, plan: Option | None, most_menus: int) -> None:
        self._whole, self._ruleset = ruleset, by_habit(ruleset, aim, plan)
        self._odds_model, self._aim, self._plan = ruleset.odds_model(), aim, plan
        self._menus: dict[Hashable, Any] = {}
        self._modifiers: Hashable = ()
        """The referee's modifiers that those menus were made under."""
        self._most_menus, self.choices = most_menus, 0

    def play(self, state: AnyState, given: Answers, rng: Random, progress: float) -> Job[float]:
        aim, plan, last, held = self._aim, self._plan, state.round + LONGEST, 0
        for _ in range(LONGEST * 4 * len(state.fighters)):
            after = self._step(state, given, partial(self._choose, state, plan), rng)
            held += aim.rounds_held(self._odds_model, state, after)
            state, given, plan = after, {}, None
            yield progress
            if (worth := aim.settled(self._ruleset, self._odds_model, state)) is not None:
                return worth
            if aim.rounds and held >= aim.rounds:
                return 1.0
            if state.round >= last:
                break
        return aim.draw

    def _step(
        self, state: AnyState, given: Answers, choose: Callable[[Choice], Pick], rng: Random
    ) -> AnyState:
        if len(self._menus) > self._most_menus or self._modifiers != state.modifiers:
            self._menus, self._modifiers = {}, state.modifiers
        # What somebody has chosen already may be no habit.
        if not any(isinstance(each, Pick) for each in given.values()):
            context = RollingContext(rng, partial(_if_possible, choose), given, self._menus)
            with suppress(_NoHabitError):
                return self._ruleset.step(state.unshown(), context)
        return self._whole.step(replace(state, is_shown=True), RollingContext(rng, choose, given))

    def _choose(self, state: AnyState, plan: Option | None, choice: Choice) -> Pick:
        self.choices += 1
        if not choice.fighter or state.fighters[choice.fighter].side != self._aim.side:
            return self._odds_model.quick(state, choice, self._aim.resistance)
        options, target = legal(choice), self._plan and self._plan.target
        option = next((each for each in options if each.id == plan.id), None) if plan else None
        pick = Pick(option) if option else self._odds_model.quick(state, choice, self._aim.goal)
        # The side keeps to the foe that the plan began on, for as long as it can.
        aimed = (each for each in options if each.id == pick.option.id and each.target == target)
        return Pick(next(aimed, pick.option), pick.values)
