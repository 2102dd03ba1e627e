"""Each entrant's chance in a tournament, from playing out what is left of it many times."""

from collections import defaultdict
from random import Random

from py_rules.engine.errors import TussleError
from py_rules.engine.table_rules import odds_notes
from py_rules.odds.betting import fair_odds
from py_rules.odds.shapes import EntrantBet, Forecast
from py_rules.odds.simulation import margin
from py_rules.odds.wording import points
from py_rules.odds.work import Job
from py_rules.tournaments.autoplay import Resolver
from py_rules.tournaments.standings import standings
from py_rules.tournaments.tournament import Tournament

MOST_MATCHES = 2100
"""A round robin of 64 has 2,016."""
_BOUTS = 8000
_FEWEST_RUNS, _MOST_RUNS = 25, 2000


def forecast(tournament: Tournament, rng: Random) -> Job[Forecast]:
    left = sum(not match.is_over for match in tournament.matches.values())
    if left > MOST_MATCHES:
        problem = f"has {left:,} matches to play, and a forecast can cover {MOST_MATCHES:,}"
        raise TussleError("tournament", problem)
    runs = _BOUTS // (left * (tournament.best_of + 1) // 2) if left else 1
    return _forecast(tournament, max(_FEWEST_RUNS, min(_MOST_RUNS, runs)) if left else 0, rng)


def _forecast(tournament: Tournament, runs: int, rng: Random) -> Job[Forecast]:
    firsts: defaultdict[str, float] = defaultdict(float)
    resolver = Resolver(tournament, rng)
    for run in range(runs or 1):
        played = tournament
        while due := [match for match in played.matches.values() if match.is_due]:
            results = {}
            for match in due:
                results[match.id] = match.wins
                for side in resolver.bouts(match):
                    results[match.id] += side
                    yield run / runs
            played = played.with_results(results)
        leaders = [name for place, name, _ in standings(played).rows if place == 1]
        for name in leaders:
            firsts[name] += 1 / len(leaders)
    names = sorted((name for _, name, _ in standings(tournament).rows), key=lambda n: -firsts[n])
    rows = [_row(name, firsts[name] / (runs or 1), runs) for name in names]
    notes = [
        f"Simulated {runs:,} times. The margins are at 95% confidence.",
        "Each adds the bonus to their own push, and an unfinished bout starts afresh.",
        "A shared first place counts as a share of a win.",
        *odds_notes(tournament.options),
    ]
    return {"runs": runs, "rows": rows, "notes": notes if runs else []}


def _row(name: str, chance: float, runs: int) -> EntrantBet:
    error = margin(min(1, chance), runs) if runs else 0.0
    return {
        "name": name,
        "chance": chance,
        "error": error,
        "text": f"{chance:.0%}, give or take {points(error)}" if runs else f"{chance:.0%}",
        "odds": fair_odds(chance, max(0, 1 - chance)),
    }
