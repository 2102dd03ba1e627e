"""The saved form of a tournament. `docs/formats.md` describes it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import SystemRandom
from typing import Any, cast

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import (
    Json,
    Record,
    Rows,
    Select,
    Several,
    Text,
    Values,
    Whole,
    check,
    plain_choices,
)
from py_rules.engine.limits import check_size
from py_rules.engine.prose import listed
from py_rules.engine.state import SIDES
from py_rules.games.registry import HouseRules, using
from py_rules.play.history import History
from py_rules.play.setup import OPTIONS, RULESET, Setup
from py_rules.saves import bout_file
from py_rules.saves.house_rules import HOUSE_RULE, check_loaded, naming
from py_rules.saves.reading import HEADER, read_document, upgraded
from py_rules.tournaments.history import MOST_UNDOS, Edit, TournamentHistory
from py_rules.tournaments.played import BoutKey, PlayedBout
from py_rules.tournaments.tournament import BEST_OF, ENTRANTS, FORMAT, Tournament

NAME = "tussle-tournament"
VERSION = 2

_MANY = 1_000_000
_SETTINGS = Record("settings", "settings", (FORMAT, BEST_OF), required=True)
_RESULTS, _CLEARED = (Record(name, name, required=True) for name in ("results", "cleared"))
_PAUSED = Record("paused", "paused", default={})
_PLAYING = Text("playing", "playing")
_PLAYED = Rows("played", "played", most=_MANY, required=True)
_UNDO, _REDO = (Rows(name, name, most=MOST_UNDOS, required=True) for name in ("undo", "redo"))
_FIELDS = (
    *HEADER, RULESET, HOUSE_RULE, OPTIONS, _SETTINGS, ENTRANTS,
    _RESULTS, _PLAYING, _PAUSED, _CLEARED, _PLAYED, _UNDO, _REDO,
)  # fmt: skip

_MATCH = Text("match", "match", required=True)
_TIMES_CLEARED = Whole("cleared", "cleared", 0, _MANY, required=True)
_WINNER = Select("winner", "winner", plain_choices(*SIDES))


def _add_played_bouts_and_undo(document: Values) -> Json:
    return {**document, "cleared": {}, "played": [], "undo": [], "redo": []}


_MIGRATIONS = (_add_played_bouts_and_undo,)


def played_bout(setup: Setup, history: History) -> PlayedBout:
    """Return a bout in the form in which a tournament keeps it."""
    ending = history.replay.state.ending
    is_begun = bool(history.replay.log or history.redos or history.kept)
    return PlayedBout(bout_file.dump(setup, history), ending.winner if ending else None, is_begun)


def dump(history: TournamentHistory) -> str:
    tournament = history.tournament
    paused = {key: each for key, each in tournament.bouts.items() if tournament.is_under_way(key)}
    document = {
        "format": NAME,
        "version": VERSION,
        "ruleset": tournament.ruleset.id,
        **naming(tournament.ruleset),
        "options": tournament.options,
        "settings": {FORMAT.name: tournament.format, BEST_OF.name: tournament.best_of},
        "entrants": tournament.entrants,
        "results": {name: match.wins for name, match in tournament.matches.items() if match.wins},
        "playing": tournament.playing,
        "paused": {key.match: bout.saved for key, bout in paused.items()},
        "cleared": tournament.cleared,
        "played": _dump_bouts({k: bout for k, bout in tournament.bouts.items() if k not in paused}),
        "undo": [_dump_edit(each) for each in history.undos],
        "redo": [_dump_edit(each) for each in history.redos],
    }
    text = json.dumps(document, separators=(",", ":"))
    # A file over the limit could never be opened again.
    check_size(text, "tournament")
    return text


def _dump_bouts(bouts: Mapping[BoutKey, PlayedBout]) -> list[Json]:
    return [
        key._asdict() | {"winner": bout.winner, "saved": bout.saved}
        for key, bout in sorted(bouts.items())
    ]


def _dump_edit(edit: Edit) -> Json:
    return {"results": edit.results, "cleared": edit.cleared, "played": _dump_bouts(edit.bouts)}


def load(text: object) -> TournamentHistory:
    document = upgraded(read_document(text, NAME, VERSION), _MIGRATIONS)
    check(_FIELDS, document)
    check_loaded(document, _story)
    given = (RULESET.get(document), OPTIONS.get(document), _SETTINGS.get(document))
    drawn = Tournament.draw(*given, ENTRANTS.get(document), SystemRandom())
    progress = _load_edit(drawn, document)
    tournament = progress.applied(drawn)
    for name, wins in progress.results.items():
        if tournament.matches[name].wins != wins:
            raise TussleError(f"results.{name}", "is not a match that could have been played")
    paused = {
        tournament.next_bout(tournament.due(name)): _load_paused(saved, f"paused.{name}")
        for name, saved in _PAUSED.get(document).items()
    }
    if playing := _PLAYING.find(document):
        tournament.due(playing)
    return TournamentHistory(
        replace(tournament.with_bouts(paused), playing=playing),
        _load_edits(drawn, _UNDO, document),
        _load_edits(drawn, _REDO, document),
    )


def _story(document: Json) -> Iterator[str]:
    """Tell a tournament without its ruleset: the scores, and the bouts that were played by hand."""
    entrants = ENTRANTS.get(document)
    names = [each["sheet"]["name"] for each in entrants]
    yield f"Entrants: {listed(names)}."
    # The draw does not depend on the rules, so a game with none stands in.
    from py_rules.games.blank import BlankGame  # noqa: PLC0415 (it is seldom needed)

    stand_in, name = HouseRules(), RULESET.get(document)
    stand_in.rulesets[name] = BlankGame()
    with using(stand_in):
        drawn = Tournament.draw(name, {}, _SETTINGS.get(document), entrants, SystemRandom())
    for match in _load_edit(drawn, document).applied(drawn).matches.values():
        if match.wins:
            a, b = (names[each] for each in cast("tuple[int, int]", match.entrants))
            yield f"{a} {match.wins.count('a')}, {b} {match.wins.count('b')}."
    for saved in (*(each["saved"] for each in document["played"]), *_PAUSED.get(document).values()):
        yield from json.loads(saved).get("story", ())


def _load_edits(drawn: Tournament, field: Rows, document: Values) -> tuple[Edit, ...]:
    edits = []
    for index, raw in enumerate(field.get(document)):
        with inside(f"{field.name}[{index}]"):
            check((_RESULTS, _CLEARED, _PLAYED), raw)
            edits.append(_load_edit(drawn, raw))
    return tuple(edits)


def _load_edit(drawn: Tournament, values: Values) -> Edit:
    results = _by_match(drawn, _RESULTS, values)
    for name, wins in results.items():
        if not isinstance(wins, str) or set(wins) - set(SIDES) or drawn.decided(wins[:-1]):
            raise TussleError(f"results.{name}", f"is no score for a best of {drawn.best_of}")
    times = _by_match(drawn, _CLEARED, values)
    with inside(_CLEARED.name):
        cleared = {name: Whole(name, name, 0, _MANY).get(times) for name in times}
    bouts = []
    for index, raw in enumerate(_PLAYED.get(values)):
        with inside(f"{_PLAYED.name}[{index}]"):
            bouts.append(_load_played(drawn, raw))
    return Edit(results, cleared, dict(bouts))


def _by_match(drawn: Tournament, field: Record, values: Values) -> dict[str, Any]:
    found = field.get(values)
    for name in found.keys() - drawn.matches.keys():
        raise TussleError(f"{field.name}.{name[:40]}", "is not a match of this tournament")
    return found


def _load_played(drawn: Tournament, raw: Values) -> tuple[BoutKey, PlayedBout]:
    entrant = Whole("entrant", "entrant", 0, len(drawn.entrants) - 1)
    pair = Several("entrants", "entrants", entrant, len(SIDES), required=True)
    number = Whole("number", "number", 1, drawn.best_of, required=True)
    others = {name: value for name, value in raw.items() if name != "saved"}
    check((_MATCH, _TIMES_CLEARED, pair, number, _WINNER), others)
    if len(pair.get(raw)) != len(SIDES):
        raise pair.error("must be two")
    a, b = pair.get(raw)
    key = BoutKey(drawn.match(_MATCH.get(raw)).id, _TIMES_CLEARED.get(raw), (a, b), number.get(raw))
    return key, PlayedBout(_bout_text(raw.get("saved"), "saved"), _WINNER.find(raw))


def _load_paused(saved: object, field: str) -> PlayedBout:
    text = _bout_text(saved, field)
    try:
        return played_bout(*bout_file.load(text))._replace(saved=text)
    except TussleError:
        # The rest of the tournament still opens. Playing this bout will say what is wrong with it.
        return PlayedBout(text)


def _bout_text(saved: object, field: str) -> str:
    if not isinstance(saved, str):
        raise TussleError(field, "must be the text of a saved bout")
    return saved
