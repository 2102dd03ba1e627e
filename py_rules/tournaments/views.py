"""A tournament as the page draws it."""

from itertools import groupby

from py_rules.engine.fields import Json
from py_rules.engine.prose import listed
from py_rules.engine.state import SIDES
from py_rules.tournaments.draws import From
from py_rules.tournaments.standings import standings
from py_rules.tournaments.tournament import FORMAT, Match, Tournament

_STAGES = {"winners": "Winners' bracket", "losers": "Losers' bracket", "final": "Grand final"}
_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


def view(tournament: Tournament, page: int | None) -> Json:
    """A league can have 32,640 matches, so it is shown a round at a time."""
    matches = list(tournament.matches.values())
    table, left = standings(tournament), sum(not match.is_over for match in matches)
    pages = matches[-1].fixture.round if matches[-1].fixture.stage == "league" else None
    if pages:
        current = next((each.fixture.round for each in matches if each.is_due), pages)
        page = min(page or current, pages)
        matches = [match for match in matches if match.fixture.round == page]
    leaders = [name for place, name, _ in table.rows if place == 1]
    series = f", best of {tournament.best_of}" * (tournament.best_of > 1)
    return {
        "ruleset": tournament.ruleset.id,
        "title": dict(FORMAT.choices)[tournament.format] + series,
        "outcome": None
        if left
        else f"{listed(leaders)} {'wins' if len(leaders) == 1 else 'share first place'}.",
        "played": sum(match.loser is not None for match in tournament.matches.values()),
        "due": sum(match.is_due for match in tournament.matches.values()),
        "under_way": [*tournament.paused, *filter(None, [tournament.playing])],
        "page": page if pages else None,
        "pages": pages,
        "stages": [
            _stage(tournament, stage, list(group))
            for stage, group in groupby(matches, lambda match: match.fixture.stage)
        ],
        "standings": {
            "columns": table.columns,
            "rows": [
                {"place": place, "name": name, "figures": shown}
                for place, name, shown in table.rows
            ],
        },
    }


def _stage(tournament: Tournament, stage: str, matches: list[Match]) -> Json:
    def title(number: int) -> str:
        from_last = matches[-1].fixture.round - number
        if tournament.format == "single-elimination" and from_last < len(_LAST_ROUNDS):
            return _LAST_ROUNDS[from_last]
        return (
            ("Final", "Rematch, if needed")[number - 1] if stage == "final" else f"Round {number}"
        )

    return {
        "title": _STAGES[stage] if tournament.format == "double-elimination" else "",
        "rounds": [
            {"title": title(number), "matches": [_match(tournament, match) for match in group]}
            for number, group in groupby(matches, lambda match: match.fixture.round)
        ],
    }


def _match(tournament: Tournament, match: Match) -> Json:
    places = []
    for side, entrant, source in zip(SIDES, match.entrants, match.fixture.places, strict=True):
        is_open = isinstance(source, From) and not tournament.matches[source.fixture].is_over
        empty = "Not needed" if match.fixture.is_rematch else "Bye"
        places.append(
            {
                "name": None if entrant is None else tournament.name(entrant),
                "note": ("" if is_open else empty)
                if entrant is None
                else _team(tournament, entrant),
                "wins": match.wins.count(side) if match.wins else None,
                "has_won": match.is_over and entrant is not None and entrant == match.winner,
            }
        )
    return {
        "id": match.id,
        "places": places,
        "is_due": match.is_due,
        "is_over": match.is_over,
        "has_result": bool(match.wins),
    }


def _team(tournament: Tournament, entrant: int) -> str:
    return str(tournament.entrants[entrant]["team"]) if tournament.format == "teams" else ""
