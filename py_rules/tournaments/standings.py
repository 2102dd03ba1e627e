"""Who is ahead. Entrants that nothing separates share a place."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from py_rules.tournaments.tournament import Match, Tournament, teams_of


@dataclass(frozen=True)
class Standings:
    columns: tuple[str, ...]
    rows: list[tuple[int, str, tuple[int, ...]]]
    """(place, name, a figure for each column)"""


def standings(tournament: Tournament) -> Standings:
    played = [match for match in tournament.matches.values() if match.loser is not None]
    if tournament.format == "teams":
        return _teams(tournament)
    won = Counter(each.winner for each in played)
    lost = Counter(each.loser for each in played)
    bouts: Counter[tuple[int | None, bool]] = Counter()
    for match in played:
        for entrant, side in zip(match.entrants, "ab", strict=True):
            bouts[entrant, True] += match.wins.count(side)
            bouts[entrant, False] += len(match.wins) - match.wins.count(side)
    everyone = range(len(tournament.entrants))
    if tournament.format == "round-robin":
        among_equals = Counter(
            each.winner for each in played if won[each.winner] == won[each.loser]
        )
        merit: dict[int, tuple[int, ...]] = {
            each: (won[each], among_equals[each], bouts[each, True] - bouts[each, False])
            for each in everyone
        }
    else:
        exits = _exits(tournament, played)
        merit = {each: exits.get(each, (1, -lost[each], won[each])) for each in everyone}
    columns = ("Won", "Lost", "Bouts won", "Bouts lost")[: 4 if tournament.best_of > 1 else 2]
    figures = {
        tournament.name(each): (
            merit[each],
            (won[each], lost[each], bouts[each, True], bouts[each, False])[: len(columns)],
        )
        for each in everyone
    }
    return _ranked(columns, figures)


def _exits(tournament: Tournament, played: list[Match]) -> dict[int | None, tuple[int, ...]]:
    """Rank beaten entrants by how late they went out, below all who are still in."""
    lives = 2 if tournament.format == "double-elimination" else 1
    losses: Counter[int | None] = Counter()
    exits: dict[int | None, tuple[int, ...]] = {}
    for match in played:
        losses[match.loser] += 1
        if losses[match.loser] == lives:
            exits[match.loser] = (0, match.fixture.stage == "final", match.fixture.round)
    return exits


def _teams(tournament: Tournament) -> Standings:
    teams = teams_of(tournament.entrants)
    team_of: dict[int | None, str] = {
        each: name for name, members in teams.items() for each in members
    }
    ties: defaultdict[tuple[str, str], list[Match]] = defaultdict(list)
    for match in tournament.matches.values():
        ties[team_of[match.entrants[0]], team_of[match.entrants[1]]].append(match)
    tally: Counter[tuple[str, str]] = Counter()
    for pair, matches in ties.items():
        wins = Counter(team_of[each.winner] for each in matches if each.is_over)
        for own, rival in (pair, pair[::-1]):
            tally[own, "Matches won"] += wins[own]
            if wins.total() == len(matches):
                lead = wins[own] - wins[rival]
                tally[own, "Won" if lead > 0 else "Lost" if lead < 0 else "Drawn"] += 1
    columns = ("Won", "Drawn", "Lost", "Matches won")
    figures = {
        name: (
            (2 * tally[name, "Won"] + tally[name, "Drawn"], tally[name, "Matches won"]),
            tuple(tally[name, column] for column in columns),
        )
        for name in teams
    }
    return _ranked(columns, figures)


def _ranked(
    columns: tuple[str, ...], figures: Mapping[str, tuple[tuple[int, ...], tuple[int, ...]]]
) -> Standings:
    """Rank the names. `figures` has each one's merit, which decides, and the figures to show."""
    ordered = sorted(figures.items(), key=lambda item: item[1][0], reverse=True)
    merits = [merit for _, (merit, _) in ordered]
    return Standings(
        columns, [(merits.index(merit) + 1, name, shown) for name, (merit, shown) in ordered]
    )
