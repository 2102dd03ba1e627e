"""Bouts resolved in one click: the same rules, with every choice's first option and no log."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

from py_rules.engine.errors import TussleError
from py_rules.engine.rolling import RollingContext
from py_rules.engine.state import SIDES, State
from py_rules.melee.procedure import AnyState
from py_rules.tournaments.tournament import Match, Tournament

LONGEST_BOUT = 2000
"""In rounds. Edited tables can leave a pair with no way to finish."""


class Resolver:
    def __init__(self, tournament: Tournament, rng: Random) -> None:
        self._tournament, self._context = tournament, RollingContext(rng)

    def finish(self, match: Match) -> str:
        return match.wins + "".join(self.bouts(match))

    def bouts(self, match: Match) -> Iterator[str]:
        """The winning side of each bout that is still to be played."""
        wins, start = match.wins, self._start(match)
        while not self._tournament.decided(wins):
            wins += self._winner(start)
            yield wins[-1]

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
            state = self._tournament.ruleset.step(state, self._context)
        if not (state.ending and state.ending.winner):
            a, b = state.pair()
            problem = f"{a.name} and {b.name} have no result after {LONGEST_BOUT:,} rounds"
            raise TussleError("match", f"{problem}; award their bout by hand")
        return state.ending.winner


def resolve(tournament: Tournament, name: str | None, most: int, rng: Random) -> Tournament:
    """Finish the named match, or else up to `most` matches, earliest first."""
    resolver = Resolver(tournament, rng)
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
