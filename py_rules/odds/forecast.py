"""Each entrant's chance in a tournament, from the chance that each has against each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from typing import TypeAlias

from py_rules.engine.errors import TussleError
from py_rules.engine.table_rules import odds_notes
from py_rules.odds.betting import fair_odds
from py_rules.odds.pairings import Pairings, bout_chances, knock_out, sampled_bouts
from py_rules.odds.shapes import EntrantBet, Forecast
from py_rules.odds.simulation import margin
from py_rules.odds.wording import percent, points
from py_rules.odds.work import Interim, Job, spanning
from py_rules.tournaments.autoplay import Resolver
from py_rules.tournaments.standings import standings
from py_rules.tournaments.tournament import Match, Tournament

MOST_MATCHES = 2100
"""A round robin of 64 has 2,016."""
_BOUTS = 8000
"""How many are played in all, if they have to be played die by die."""
_DRAWN_MATCHES = 20_000
"""How many are drawn in all, if each pair's chance is known."""
_FEWEST_RUNS, _MOST_RUNS = 25, 2000
_SUPPOSED = "Each adds the bonus to their own push, and an unfinished bout starts afresh."

Bouts: TypeAlias = Callable[[Match], Iterable[str]]
"""Gives the winning side of each bout that a match has left."""


def forecast(tournament: Tournament, rng: Random) -> Job[Forecast]:
    left = sum(not match.is_over for match in tournament.matches.values())
    if left > MOST_MATCHES:
        problem = f"has {left:,} matches to play, and a forecast can cover {MOST_MATCHES:,}"
        raise TussleError("tournament", problem)
    return _forecast(tournament, left, rng)


def _forecast(tournament: Tournament, left: int, rng: Random) -> Job[Forecast]:
    if not left:
        return _shown(tournament, _leaders(tournament), 0, [])
    is_knock_out = tournament.format == "single-elimination"
    middle = 1 if is_knock_out else 0.5
    chances: Pairings | None = yield from spanning(bout_chances(tournament), 0, middle)
    if chances is None:
        bouts, runs = (
            Resolver(tournament, rng).bouts,
            _BOUTS // (left * (tournament.best_of + 1) // 2),
        )
        return (yield from spanning(_simulated(tournament, bouts, runs), 0, 1))
    if not is_knock_out:
        drawn = partial(sampled_bouts, tournament, chances, rng)
        return (
            yield from spanning(_simulated(tournament, drawn, _DRAWN_MATCHES // left), middle, 1)
        )
    firsts = {tournament.name(each): p for each, p in knock_out(tournament, chances).items()}
    return _shown(tournament, firsts, 0, ["Worked out from each pair's chance.", _SUPPOSED])


def _simulated(tournament: Tournament, bouts: Bouts, runs: int) -> Job[Forecast]:
    runs = max(_FEWEST_RUNS, min(_MOST_RUNS, runs))
    firsts: defaultdict[str, float] = defaultdict(float)

    def so_far(done: int) -> Forecast:
        method = f"Simulated {done:,} times. The margins are at 95% confidence."
        notes = [method, _SUPPOSED, "A shared first place counts as a share of a win."]
        return _shown(tournament, {name: n / done for name, n in firsts.items()}, done, notes)

    for run in range(runs):
        if run and not run % max(_FEWEST_RUNS, runs // 10):
            yield Interim(so_far(run))
        played = tournament
        while due := [match for match in played.matches.values() if match.is_due]:
            results = {}
            for match in due:
                results[match.id] = match.wins
                for side in bouts(match):
                    results[match.id] += side
                    yield run / runs
            played = played.with_results(results)
        for name, share in _leaders(played).items():
            firsts[name] += share
    return so_far(runs)


def _leaders(tournament: Tournament) -> dict[str, float]:
    names = [name for place, name, _ in standings(tournament).rows if place == 1]
    return dict.fromkeys(names, 1 / len(names))


def _shown(
    tournament: Tournament, chances: Mapping[str, float], runs: int, notes: list[str]
) -> Forecast:
    """`runs` is 0 if nothing was simulated."""
    rows = [_row(name, chances.get(name, 0.0), runs) for _, name, _ in standings(tournament).rows]
    rows.sort(key=lambda row: -round(row["chance"], 12))
    return {"runs": runs, "rows": rows, "notes": notes and notes + odds_notes(tournament.options)}


def _row(name: str, chance: float, runs: int) -> EntrantBet:
    error = margin(min(1, chance), runs) if runs else 0.0
    return {
        "name": name,
        "chance": chance,
        "error": error,
        "text": f"{chance:.0%}, give or take {points(error)}"
        if runs
        else percent(min(1, chance), 1),
        "odds": fair_odds(chance, max(0, 1 - chance)),
    }
