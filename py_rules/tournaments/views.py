"""A tournament as the page draws it."""

from itertools import groupby

from py_rules.engine.errors import TussleError
from py_rules.engine.prose import listed, quoted
from py_rules.engine.state import SIDES
from py_rules.engine.table_rules import table_rules
from py_rules.play.table_rules import described
from py_rules.tournaments import shapes
from py_rules.tournaments.draws import From
from py_rules.tournaments.history import TournamentHistory
from py_rules.tournaments.played import BoutKey, PlayedBout
from py_rules.tournaments.standings import standings
from py_rules.tournaments.tournament import FORMAT, Match, Tournament

_STAGES = {"winners": "Winners' bracket", "losers": "Losers' bracket", "final": "Grand final"}
_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


def view(history: TournamentHistory, page: int | None, note: str) -> shapes.TournamentView:
    """Return the bracket. A league can have 32,640 matches, so it is shown a round at a time."""
    tournament = history.tournament
    matches = list(tournament.matches.values())
    table = standings(tournament)
    left = sum(not match.is_over for match in matches)
    pages = matches[-1].fixture.round if matches[-1].fixture.stage == "league" else None
    if pages:
        current = next((each.fixture.round for each in matches if each.is_due), pages)
        page = min(page or current, pages)
        matches = [match for match in matches if match.fixture.round == page]
    leaders = [name for place, name, _ in table.rows if place == 1]
    series = f", best of {tournament.best_of}" if tournament.best_of > 1 else ""
    paused = [key.match for key in tournament.bouts if tournament.is_under_way(key)]
    verb = "wins" if len(leaders) == 1 else "share first place"
    shown: shapes.TournamentView = {
        "ruleset": tournament.ruleset.id,
        "title": dict(FORMAT.choices)[tournament.format] + series,
        "outcome": None if left else f"{listed(leaders)} {verb}.",
        "played": sum(match.loser is not None for match in tournament.matches.values()),
        "due": sum(match.is_due for match in tournament.matches.values()),
        "under_way": [
            *(each for each in paused if each != tournament.playing),
            *filter(None, [tournament.playing]),
        ],
        "by_hand": _by_hand(tournament),
        "note": note,
        "can_undo": bool(history.undos),
        "can_redo": bool(history.redos),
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
    if own := table_rules(tournament.options):
        shown["table_rules"] = described(tournament.ruleset, own)
    return shown


def score(tournament: Tournament) -> shapes.Score:
    """Return how the match that is being played stands, and whether its bout's win decides it."""
    if tournament.playing is None:
        raise TussleError("tournament", "is not playing a match")
    match = tournament.match(tournament.playing)
    key = tournament.next_bout(match)
    bout = tournament.bouts.get(key)
    winner = bout.winner if bout else None
    a, b = map(tournament.name, key.entrants)
    for_a, for_b = map(match.wins.count, SIDES)
    text = f"Bout {key.number} of a best of {tournament.best_of}: {a} {for_a}–{for_b} {b}"
    return {
        "text": text if tournament.best_of > 1 else "",
        "is_decided": bool(winner and tournament.decided(match.wins + winner)),
    }


def note(before: Tournament, after: Tournament, op: str) -> str:
    """Say what a change took out of the tournament, and how to get it back."""
    gone = []
    if op == "clear":
        count = sum(m.wins != after.matches[name].wins for name, m in before.matches.items())
        gone.append("One result was cleared." if count == 1 else f"{count:,} results were cleared.")
    aside = [
        key
        for key, bout in after.bouts.items()
        if bout.is_begun and _is_set_aside(after, key) and not _is_set_aside(before, key)
    ]
    if len(aside) == 1:
        gone.append(f"The bout of {_pair(after, aside[0])} was set aside.")
    elif aside:
        gone.append(f"{len(aside):,} bouts played by hand were set aside.")
    way_back = "Redo" if op == "undo" else "Undo"
    return " ".join([*gone, f"{way_back} brings everything back."]) if gone else ""


def find_played(tournament: Tournament, name: str) -> PlayedBout:
    for key, bout in tournament.bouts.items():
        if _bout_id(key) == name:
            return bout
    raise TussleError("played", f"no bout {quoted(name)} was played by hand")


def _by_hand(tournament: Tournament) -> list[shapes.PlayedBout]:
    keys = [key for key, bout in tournament.bouts.items() if bout.is_begun]
    order = {name: index for index, name in enumerate(tournament.matches)} if keys else {}
    return [
        {
            "id": _bout_id(key),
            "title": _pair(tournament, key)
            + (f", bout {key.number}" if tournament.best_of > 1 else ""),
            "note": _progress(tournament, key),
        }
        for key in sorted(keys, key=lambda key: (order[key.match], key))
    ]


def _bout_id(key: BoutKey) -> str:
    return "/".join(map(str, (key.match, key.cleared, *key.entrants, key.number)))


def _pair(tournament: Tournament, key: BoutKey) -> str:
    return " against ".join(map(tournament.name, key.entrants))


def _is_set_aside(tournament: Tournament, key: BoutKey) -> bool:
    return not (tournament.is_under_way(key) or tournament.counted_for(key))


def _progress(tournament: Tournament, key: BoutKey) -> str:
    bout, counted = tournament.bouts.get(key), tournament.counted_for(key)
    names = dict(zip(SIDES, map(tournament.name, key.entrants), strict=True))
    if not (bout and bout.is_begun):
        return ""
    if counted:
        return f"{'Won by' if counted == bout.winner else 'Given to'} {names[counted]}"
    if not tournament.is_under_way(key):
        return "Set aside"
    return f"Bout won by {names[bout.winner]}, not yet recorded" if bout.winner else "Under way"


def _stage(tournament: Tournament, stage: str, matches: list[Match]) -> shapes.Stage:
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


def _match(tournament: Tournament, match: Match) -> shapes.Match:
    places: list[shapes.MatchPlace] = []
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
        "note": _progress(tournament, tournament.next_bout(match)) if match.is_due else "",
    }


def _team(tournament: Tournament, entrant: int) -> str:
    return str(tournament.entrants[entrant]["team"]) if tournament.format == "teams" else ""
