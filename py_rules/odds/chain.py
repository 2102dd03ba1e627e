"""Where a bout leads when every choice is fixed and nobody falls. Loops are solved, not cut off."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import inf
from operator import truediv
from typing import NamedTuple, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.linear import Elimination, Number
from py_rules.engine.odds_model import AnyOddsModel, Leap
from py_rules.engine.questions import Answers
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.explorer import Explorer, Lottery, Policy
from py_rules.odds.losses import Markers, sturdy
from py_rules.odds.work import Job, TooMuchError

_MOST_POSITIONS = 6000
_MOST_EXACT_WORK = 400_000

Verdict: TypeAlias = Callable[[AnyState, AnyState, frozenset[str]], bool | None]
"""From the states before and after a step, and whose choices worked: won, lost or still open."""


class Prospect(NamedTuple):
    won: Number
    lost: Number
    rounds: Number
    """How many more are begun, on average."""


def position_key(odds_model: AnyOddsModel, state: AnyState) -> Hashable:
    """Return a key shared by the states that play on alike, whatever their hit points."""
    position: Hashable = odds_model.canonical(state.position)
    if not state.modifiers:
        return position
    is_timed = any(each.last_round for each in state.modifiers)
    return position, state.modifiers, state.round if is_timed else 0


def restarted(odds_model: AnyOddsModel, state: AnyState) -> AnyState:
    """Return a state ready to explore: unhurt, and without what makes no difference."""
    is_timed = any(each.last_round for each in state.modifiers)
    position, number = odds_model.canonical(state.position), state.round if is_timed else 1
    return replace(sturdy(state), position=position, round=number, is_shown=False)


class Chain:
    """It keeps what it has solved, so later states of the same bout cost little."""

    def __init__(
        self, ruleset: AnyRuleset, policy: Policy, verdict: Verdict, *, is_exact: bool
    ) -> None:
        self._explorer = Explorer(ruleset, Markers())
        self._policy, self._verdict, self._is_exact = policy, verdict, is_exact
        self._divide: Callable[[int, int], Number] = Fraction if is_exact else truediv
        self._solved: dict[Hashable, Prospect] = {}
        self._leap: Callable[[AnyState], Leap | None] = lambda _: None
        self._most_positions = _MOST_POSITIONS

    @classmethod
    def of_usual_play(
        cls, ruleset: AnyRuleset, odds_model: AnyOddsModel, most_positions: int = _MOST_POSITIONS
    ) -> Self:
        """Return a chain, in floats, in which every choice is the usual one."""
        chain = cls(
            ruleset,
            odds_model.usual,
            lambda _, after, worked: odds_model.verdict(after, worked),
            is_exact=False,
        )
        chain._leap, chain._most_positions = odds_model.leap, most_positions
        return chain

    def solve(self, states: Sequence[AnyState], given: Answers | None = None) -> Job[Prospect]:
        """Return the mean prospect of equally likely states. `given` is their first step so far."""
        odds_model = self._explorer.odds_model
        queue = [restarted(odds_model, each) for each in states]
        places: dict[Hashable, int] = {}
        if not given:
            # Play may come back to where it began.
            places = {position_key(odds_model, each): at for at, each in enumerate(queue)}
        rows, constants = [], []
        for index, state in enumerate(queue):
            answers = given if index < len(states) else None
            if leap := None if answers else self._leap(state):
                row, constant = self._leaping_row(leap, places, queue)
            else:
                ways = self._explorer.explore(state, answers, self._policy, is_plain=bool(answers))
                row, constant = self._row(state, ways, places, queue)
            rows.append(row)
            constants.append(constant)
            yield 0.8 * index / (len(queue) + 10)
        system = Elimination(len(rows))
        for progress in system.eliminate(rows):
            if self._is_exact and system.work > _MOST_EXACT_WORK:
                raise TooMuchError("positions")
            yield 0.8 + 0.15 * progress
        columns = []
        for column in zip(*constants, strict=True):
            columns.append(system.solve(column))
            yield 0.95
        if system.is_endless or any(each.rounds == inf for each in constants):
            columns[-1] = [inf] * len(rows)
        values = [Prospect(*each) for each in zip(*columns, strict=True)]
        self._solved |= {key: values[index] for key, index in places.items()}
        share = self._divide(1, len(states))
        return Prospect(*(sum(column[: len(states)]) * share for column in columns))

    def _place(
        self, key: Hashable, state: AnyState, places: dict[Hashable, int], queue: list[AnyState]
    ) -> int:
        place = places.setdefault(key, len(queue))
        if place == len(queue):
            if place > self._most_positions:
                raise TooMuchError("positions")
            queue.append(restarted(self._explorer.odds_model, state))
        return place

    def _leaping_row(
        self, leap: Leap, places: dict[Hashable, int], queue: list[AnyState]
    ) -> tuple[dict[int, Number], Prospect]:
        constant = Prospect(leap.won, leap.lost, leap.rounds)
        if leap.restart is None:
            return {}, constant
        key = position_key(self._explorer.odds_model, leap.restart)
        return {self._place(key, leap.restart, places, queue): leap.restarted}, constant

    def _row(
        self, state: AnyState, lottery: Lottery, places: dict[Hashable, int], queue: list[AnyState]
    ) -> tuple[dict[int, Number], Prospect]:
        odds_model, row = self._explorer.odds_model, dict[int, int]()
        won = lost = rounds = 0
        for after, worked, ways in lottery.branches:
            verdict = self._verdict(state, after, worked)
            if verdict is not None:
                won, lost = won + ways * verdict, lost + ways * (not verdict)
                continue
            rounds += ways * (after.round - state.round)
            key = position_key(odds_model, after)
            if known := self._solved.get(key):
                won, lost = won + ways * known.won, lost + ways * known.lost
                rounds += ways * known.rounds
                continue
            place = self._place(key, after, places, queue)
            row[place] = row.get(place, 0) + ways
        divide, total = self._divide, lottery.total
        shares = {place: divide(ways, total) for place, ways in row.items()}
        return shares, Prospect(divide(won, total), divide(lost, total), divide(rounds, total))
