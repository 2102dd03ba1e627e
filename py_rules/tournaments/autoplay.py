"""Bouts resolved in one click: the same rules, with every choice's first option and no log."""

from dataclasses import replace
from random import Random
from typing import Any, TypeVar, cast

from py_rules.engine.errors import TussleError
from py_rules.engine.questions import Choice, InSecret, Pick, Question, Roll, Tie
from py_rules.engine.ruleset import AnyState
from py_rules.engine.state import SIDES, State
from py_rules.engine.story import Line
from py_rules.tournaments.tournament import Match, Tournament

T = TypeVar("T")

LONGEST_BOUT = 2000
"""In rounds. Edited tables can leave a pair with no way to finish."""


class _RollingTable:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def tell(self, line: Line) -> None:
        """Nobody is listening."""

    def ask(self, question: Question[T]) -> T:
        if isinstance(question, Roll):
            return cast("T", self._roll(question))
        if isinstance(question, InSecret):
            return cast("T", tuple(map(self.ask, question.choices)))
        options = cast("Choice", question).options
        return cast("T", Pick(next(option for option in options if not option.refusal)))

    def _roll(self, roll: Roll[Any]) -> object:
        reading: object = Tie.AGAIN
        while reading is Tie.AGAIN:
            reading = roll.read(
                *(
                    each.bonus
                    + sum(self._rng.randint(1, each.dice.sides) for _ in range(each.dice.count))
                    for each in roll.casts
                )
            )
        return reading


class _Resolver:
    def __init__(self, tournament: Tournament, rng: Random) -> None:
        self._tournament, self._table = tournament, _RollingTable(rng)

    def finish(self, match: Match) -> str:
        wins, start = match.wins, self._start(match)
        while not self._tournament.decided(wins):
            wins += self._winner(start)
        return wins

    def _start(self, match: Match) -> AnyState:
        ruleset, options = self._tournament.ruleset, self._tournament.options
        places = zip(SIDES, cast("tuple[int, int]", match.entrants), strict=True)
        fighters = [replace(self._tournament.fighters[each], side=side) for side, each in places]
        hit_points = {each.id: each.hit_points for each in fighters}
        return State(
            options, {each.id: each for each in fighters}, hit_points, ruleset.begin(fighters)
        )

    def _winner(self, state: AnyState) -> str:
        while not state.ending and state.round <= LONGEST_BOUT:
            state = self._tournament.ruleset.step(state, self._table)
        if not (state.ending and state.ending.winner):
            a, b = state.pair()
            problem = f"{a.name} and {b.name} have no result after {LONGEST_BOUT:,} rounds"
            raise TussleError("match", f"{problem}; award their bout by hand")
        return state.ending.winner


def resolve(tournament: Tournament, name: str | None, most: int, rng: Random) -> Tournament:
    """Finish the named match, or else up to `most` matches, earliest first."""
    resolver = _Resolver(tournament, rng)
    if name:
        return tournament.with_results({name: resolver.finish(tournament.due(name))})
    results: dict[str, str] = {}
    for match in [each for each in tournament.matches.values() if each.is_due][:most]:
        try:
            results[match.id] = resolver.finish(match)
        except TussleError:
            # Keep what is done. The next request starts at the deadlock, and reports it.
            if not results:
                raise
            break
    if not results:
        raise TussleError("match", "every match has been played")
    return tournament.with_results(results)
