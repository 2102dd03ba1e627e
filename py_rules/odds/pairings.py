"""The pairs who may yet meet in a tournament, and how their matches go."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from random import Random
from typing import TypeAlias, cast

from py_rules.engine.errors import TussleError
from py_rules.odds.chain import Chain
from py_rules.odds.work import Job, TooMuchError, spanning
from py_rules.tournaments.draws import From, Place
from py_rules.tournaments.tournament import Match, Tournament

MOST_PAIRS = 500
"""A knock-out or a round robin of 32 has 496. Beyond that it is quicker to play the bouts."""
_MOST_POSITIONS = 200
_ROUNDING = 1e-9

Pair: TypeAlias = tuple[int, int]
Pairings: TypeAlias = Mapping[Pair, float]
"""The chance that the first of a pair wins a bout."""


def bout_chances(tournament: Tournament) -> Job[Pairings | None]:
    """Solve each bout that may yet be played, or return `None` if that is too much work."""
    pairs = _pairs(tournament)
    if pairs is None:
        return None
    ruleset, chances = tournament.ruleset, {}
    odds_model = ruleset.odds_model()
    for done, pair in enumerate(pairs):
        chain = Chain.of_usual_play(ruleset, odds_model, _MOST_POSITIONS)
        solving, progress = chain.solve([tournament.opening_state(pair)]), done / len(pairs)
        try:
            won, lost, _ = yield from spanning(solving, progress, progress)
        except TooMuchError:
            return None
        if won + lost < 1 - _ROUNDING:
            names = " and ".join(map(tournament.name, pair))
            raise TussleError("match", f"{names} may have no result; award their bout by hand")
        chances[pair] = won / (won + lost)
    return chances


def _pairs(tournament: Tournament) -> list[Pair] | None:
    """List the pairs who may meet, or return `None` if there are too many."""
    pairs: dict[Pair, None] = {}
    leaving: dict[Place, set[int]] = {}
    for match in tournament.matches.values():
        if match.is_over:
            winners, losers = {match.winner} - {None}, {match.loser} - {None}
        else:
            firsts, seconds = (
                leaving[each] if isinstance(each, From) else {each} - {None}
                for each in match.fixture.places
            )
            meetings = cast("Iterator[Pair]", product(firsts, seconds))
            pairs |= {each: None for each in meetings if each[0] != each[1]}
            winners = losers = firsts | seconds
        if len(pairs) > MOST_PAIRS:
            return None
        leaving[From(match.id)] = cast("set[int]", winners)
        leaving[From(match.id, is_winner=False)] = cast("set[int]", losers)
    return list(pairs)


def knock_out(tournament: Tournament, chances: Pairings) -> Mapping[int, float]:
    """Return each entrant's chance to win a single elimination, where no pair meets twice."""
    winners: dict[str, Mapping[int, float]] = {}

    def comers(place: Place) -> Mapping[int, float]:
        return winners[place.fixture] if isinstance(place, From) else {cast("int", place): 1.0}

    for match in tournament.matches.values():
        found: defaultdict[int, float] = defaultdict(float)
        winners[match.id] = found
        if match.is_over:
            found[cast("int", match.winner)] = 1.0
            continue
        for (a, p), (b, q) in product(*(comers(each).items() for each in match.fixture.places)):
            won = _match_chance(tournament, match._replace(entrants=(a, b)), chances[a, b])
            found[a] += p * q * won
            found[b] += p * q * (1 - won)
    return found


def _match_chance(tournament: Tournament, match: Match, bout: float) -> float:
    @cache
    def from_score(wins: str) -> float:
        if side := tournament.decided(wins):
            return float(side == "a")
        if side := tournament.won_by_hand(match, len(wins) + 1):
            return from_score("".join(sorted(wins + side)))
        return bout * from_score("a" + wins) + (1 - bout) * from_score(wins + "b")

    return from_score("".join(sorted(match.wins)))


def sampled_bouts(
    tournament: Tournament, chances: Pairings, rng: Random, match: Match
) -> Iterator[str]:
    """Draw the winner of each bout that is not yet in the score."""
    wins, chance = match.wins, chances[cast("Pair", match.entrants)]
    while not tournament.decided(wins):
        wins += tournament.won_by_hand(match, len(wins) + 1) or "ab"[rng.random() >= chance]
        yield wins[-1]
