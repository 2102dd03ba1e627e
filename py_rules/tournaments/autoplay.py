"""Bouts resolved in one click: the same rules, with every choice's first option and no log."""

from collections.abc import Callable, Iterator
from random import Random
from typing import cast

from py_rules.engine.errors import TussleError
from py_rules.engine.rolling import RollingContext
from py_rules.melee.procedure import AnyState
from py_rules.tournaments.played import BoutKey, PlayedBout
from py_rules.tournaments.tournament import Match, Tournament

LONGEST_BOUT = 2000
"""In rounds. Edited tables can leave a pair with no way to finish."""


class Resolver:
    def __init__(self, tournament: Tournament, rng: Random) -> None:
        self._tournament, self._context = tournament, RollingContext(rng)

    def bouts(self, match: Match) -> Iterator[str]:
        """Yield the winner of each bout that is not yet in the score. A win by hand stands."""
        tournament, wins = self._tournament, match.wins
        start = tournament.opening_state(cast("tuple[int, int]", match.entrants))
        while not tournament.decided(wins):
            wins += tournament.won_by_hand(match, len(wins) + 1) or self._winner(start)
            yield wins[-1]

    def _winner(self, state: AnyState) -> str:
        while not state.ending and state.round <= LONGEST_BOUT:
            state = self._tournament.ruleset.step(state, self._context)
        if not (state.ending and state.ending.winner):
            a, b = state.pair()
            problem = f"{a.name} and {b.name} have no result after {LONGEST_BOUT:,} rounds"
            raise TussleError("match", f"{problem}; award their bout by hand")
        return state.ending.winner


def resolve(
    tournament: Tournament,
    name: str | None,
    most: int,
    rng: Random,
    finish: Callable[[PlayedBout, Random], PlayedBout],
) -> Tournament:
    """Finish the named match, or else up to `most` matches, earliest first.

    `finish` plays a half-played bout on to its end.
    """
    due = [tournament.due(name)] if name else [m for m in tournament.matches.values() if m.is_due]
    if not due:
        raise TussleError("match", "every match has been played")
    results: dict[str, str] = {}
    for match in due[:most]:
        try:
            finished = {
                key: finish(bout, rng)
                for key, bout in tournament.bouts.items()
                if _is_half_played(tournament, match, key, bout)
            }
            played_on = tournament.with_bouts(finished)
            results[match.id] = match.wins + "".join(Resolver(played_on, rng).bouts(match))
        except TussleError:
            # Keep what is done. The next request starts at the deadlock, and reports it.
            if not results:
                raise
            break
        tournament = played_on
    return tournament.with_results(results)


def _is_half_played(tournament: Tournament, match: Match, key: BoutKey, bout: PlayedBout) -> bool:
    is_to_come = key.number > len(match.wins) and key == tournament.bout_key(match, key.number)
    return is_to_come and bout.is_begun and not bout.winner
