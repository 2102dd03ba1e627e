"""JSON text in, JSON text out."""

# ruff: noqa: PLC0415 (whatever play does not need is loaded on first use, for a quick start)

import json
from functools import cached_property
from typing import TYPE_CHECKING, Any

from py_rules import __version__
from py_rules.engine.errors import RefusedError, ReplayError, TussleError
from py_rules.engine.fields import (
    Field,
    Json,
    Record,
    Select,
    Several,
    Text,
    Values,
    Whole,
    check,
    plain_choices,
)
from py_rules.engine.limits import MOST_ENTRIES
from py_rules.engine.state import SIDES
from py_rules.games.registry import find_ruleset
from py_rules.play import commands, views
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.play.setup import MOST_FIGHTERS, OPTIONS, RULESET, Setup
from py_rules.protocol.catalogue import catalogue, describe_fighter
from py_rules.protocol.moves import MOVES, only_the_referee
from py_rules.protocol.requests import BOUT, SAVED, SIDE, Bouts, open_bout
from py_rules.saves import bout_file

if TYPE_CHECKING:
    from py_rules.protocol import odds_requests, page, tournaments, vtt

_SEAT = Several("seat", "seat", Text("fighter", "fighter"), MOST_FIGHTERS)
_ROUNDS = Whole("rounds", "rounds", 1, MOST_ENTRIES)
_SHEET = Record("sheet", "sheet", required=True)
_FIGHTERS = Record("fighters", "fighters", required=True)
_FIELDS: dict[str, tuple[Field[Any], ...]] = {
    "version": (),
    "catalogue": (),
    "describe": (RULESET, OPTIONS, _SHEET, SIDE),
    "start": (BOUT, _ROUNDS, RULESET, _FIGHTERS, OPTIONS),
    "restore": (BOUT, _ROUNDS, SAVED),
    "view": (BOUT, _SEAT, _ROUNDS),
    "save": (BOUT, _SEAT),
    "close": (BOUT, _SEAT),
    **{name: (BOUT, _SEAT, _ROUNDS, *move.fields) for name, move in MOVES.items()},
}


def _checked(request: Values, fields: dict[str, tuple[Field[Any], ...]]) -> str:
    field = Select("op", "op", plain_choices(*fields), required=True)
    op = field.get(request)
    check((field, *fields[op]), request)
    return op


class Session:
    """Holds any number of bouts, each under a name that the host picks."""

    def __init__(self) -> None:
        self._bouts: Bouts = {}

    def handle(self, message: str) -> str:
        """Answer one request. Bad input gets an error reply, and changes nothing."""
        try:
            return json.dumps({"result": self._answer(bout_file.parse_json(message, "request"))})
        except TussleError as error:
            return json.dumps({"error": _describe(error)})

    @cached_property
    def _tournaments(self) -> "tournaments.Handler":
        from py_rules.protocol import tournaments

        return tournaments.Handler(self._bouts)

    @cached_property
    def _odds_requests(self) -> "odds_requests.Handler":
        from py_rules.protocol import odds_requests

        return odds_requests.Handler()

    @cached_property
    def _page(self) -> "page.Handler":
        from py_rules.protocol import page

        return page.Handler(self._bouts, lambda: self._tournaments)

    @cached_property
    def _vtt(self) -> "vtt.Handler":
        from py_rules.protocol import vtt

        return vtt.Handler(self._odds_requests)

    def _answer(self, request: Values) -> Json:
        match str(request.get("op")).partition("-")[0]:
            case "world":
                return self._vtt.answer(str(request["op"]), dict(request))
            case "page":
                return self._page.answer(_checked(request, self._page.FIELDS), request)
            case "tournament":
                op = _checked(request, self._tournaments.FIELDS)
                return self._tournaments.answer(op, request)
            case "odds":
                return self._odds_request(request)
        return self._core(_checked(request, _FIELDS), request)

    def _core(self, op: str, request: Values) -> Json:
        if op == "version":
            return {"version": __version__}
        if op == "catalogue":
            return catalogue()
        if op == "describe":
            ruleset, side = find_ruleset(RULESET.get(request)), SIDE.find(request) or SIDES[0]
            return describe_fighter(ruleset, OPTIONS.get(request), _SHEET.get(request), side)
        return self._play(op, request)

    def _odds_request(self, request: Values) -> Json:
        from py_rules.protocol.odds_requests import ON_A_BOUT, OTHERS

        op = _checked(request, OTHERS | {n: (BOUT, _SEAT, *own) for n, own in ON_A_BOUT.items()})
        if op == "odds-tournament":
            return self._odds_requests.on_tournament(request, self._tournaments.current(request))
        if op in OTHERS:
            return self._odds_requests.answer(op, request)
        name = BOUT.get(request)
        replay = open_bout(self._bouts, name)[1].replay
        return self._odds_requests.on_bout(op, request, name, replay, _seat(replay, request))

    def _play(self, op: str, request: Values) -> Json:
        name = BOUT.get(request)
        if op == "start":
            setup = Setup.read(RULESET.get(request), _FIGHTERS.get(request), OPTIONS.get(request))
            self._bouts[name] = setup, History(Replay.of(setup))
        elif op == "restore":
            self._bouts[name] = bout_file.load(SAVED.get(request))
        setup, history = open_bout(self._bouts, name)
        seat, move = _seat(history.replay, request), MOVES.get(op)
        if not (seat.is_referee or op == "view" or (move and not move.referee_only)):
            raise only_the_referee("op")
        if op == "save":
            return {"saved": bout_file.dump(setup, history)}
        if op == "close":
            del self._bouts[name]
            return {}
        if move:
            try:
                history = move.make(history, seat, request)
            except TussleError as error:
                raise views.redact_error(error, seat) from None
            self._bouts[name] = setup, history
        seat = Seat.of(history.replay.state, None if seat.is_referee else seat.plays)
        return views.view(history, seat, _ROUNDS.find(request))


def _seat(replay: Replay, request: Values) -> Seat:
    plays = _SEAT.find(request)
    if plays is None and "seat" in request:
        # A host that has lost a player's seat must not get the referee's by accident.
        raise _SEAT.error("must be a list of fighters; leave it out for the referee")
    ids = None if plays is None else [commands.fighter_id(replay, each, "seat") for each in plays]
    return Seat.of(replay.state, ids)


def _describe(error: TussleError) -> Json:
    return {
        "field": error.field,
        "label": error.label,
        "problem": error.problem,
        "refused": isinstance(error, RefusedError),
        "story": error.story if isinstance(error, ReplayError) else None,
    }
