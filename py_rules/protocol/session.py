"""JSON text in, JSON text out."""

import json
from functools import cached_property
from typing import TYPE_CHECKING, Any

from py_rules.bout import commands, saved, views
from py_rules.bout.history import History
from py_rules.bout.replay import Replay
from py_rules.bout.seats import Seat
from py_rules.bout.setup import MOST_FIGHTERS, OPTIONS, RULESET, Setup
from py_rules.engine.errors import RefusedError, ReplayError, TussleError
from py_rules.engine.fields import (
    Field,
    Json,
    Record,
    Select,
    Several,
    Text,
    Values,
    check,
    plain_choices,
)
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES
from py_rules.protocol import tournaments
from py_rules.protocol.catalogue import catalogue, describe_fighter
from py_rules.protocol.moves import MOVES, only_the_referee
from py_rules.protocol.requests import BOUT, SAVED, Bouts
from py_rules.rulesets import find_ruleset

if TYPE_CHECKING:
    from py_rules.protocol import world

_SEAT = Several("seat", "seat", Text("fighter", "fighter"), MOST_FIGHTERS)
_SHEET = Record("sheet", "sheet", required=True)
_SIDE = Select("side", "side", plain_choices(*SIDES), default=SIDES[0])
_FIGHTERS = Record("fighters", "fighters", required=True)
_FIELDS: dict[str, tuple[Field[Any], ...]] = {
    "catalogue": (),
    "describe": (RULESET, OPTIONS, _SHEET, _SIDE),
    "start": (BOUT, RULESET, _FIGHTERS, OPTIONS),
    "restore": (BOUT, SAVED),
    "view": (BOUT, _SEAT),
    "save": (BOUT, _SEAT),
    "close": (BOUT, _SEAT),
    **{name: (BOUT, _SEAT, *move.fields) for name, move in MOVES.items()},
    **tournaments.FIELDS,
}
_OP = Select("op", "op", plain_choices(*_FIELDS), required=True)


class Session:
    """Holds any number of bouts, each under a name that the host picks."""

    def __init__(self) -> None:
        self._bouts: Bouts = {}
        self._tournaments = tournaments.Desk(self._bouts)

    @cached_property
    def _world(self) -> "world.Desk":
        from py_rules.protocol import world  # noqa: PLC0415 (the page never needs it)

        return world.Desk()

    def handle(self, message: str) -> str:
        """Answer one request. Bad input gets an error reply, and changes nothing."""
        try:
            request = saved.parse_json(message, "request")
            if str(request.get("op")).startswith("world-"):
                return json.dumps({"result": self._world.answer(str(request["op"]), dict(request))})
            op = _OP.get(request)
            check((_OP, *_FIELDS[op]), request)
            return json.dumps({"result": self._answer(op, request)})
        except TussleError as error:
            return json.dumps({"error": _describe(error)})

    def _answer(self, op: str, request: Values) -> Json:
        if op == "catalogue":
            return catalogue()
        if op == "describe":
            ruleset = find_ruleset(RULESET.get(request))
            return describe_fighter(
                ruleset, OPTIONS.get(request), _SHEET.get(request), _SIDE.get(request)
            )
        if op in tournaments.FIELDS:
            return self._tournaments.answer(op, request)
        name = BOUT.get(request)
        if op == "start":
            setup = Setup.read(RULESET.get(request), _FIGHTERS.get(request), OPTIONS.get(request))
            self._bouts[name] = setup, History(Replay.of(setup))
        elif op == "restore":
            self._bouts[name] = saved.load(SAVED.get(request))
        elif name not in self._bouts:
            raise BOUT.error(f"no bout named {quoted(name)} is open")
        return self._answer_in_bout(op, name, request)

    def _answer_in_bout(self, op: str, name: str, request: Values) -> Json:
        setup, history = self._bouts[name]
        plays = _SEAT.find(request)
        if plays is None and "seat" in request:
            # A host that has lost a player's seat must not get the referee's by accident.
            raise _SEAT.error("must be a list of fighters; leave it out for the referee")
        if plays is not None:
            plays = tuple(commands.fighter_id(history.replay, each, "seat") for each in plays)
        seat = Seat.of(history.replay.state, plays)
        move = MOVES.get(op)
        if not (seat.is_referee or op == "view" or (move and not move.referee_only)):
            raise only_the_referee("op")
        if op == "save":
            return {"saved": saved.dump(setup, history)}
        if op == "close":
            del self._bouts[name]
            return {}
        if move:
            try:
                history = move.make(history, seat, request)
            except TussleError as error:
                raise views.veil_error(error, seat) from None
            self._bouts[name] = setup, history
        return views.view(history, Seat.of(history.replay.state, plays))


def _describe(error: TussleError) -> Json:
    return {
        "field": error.field,
        "label": error.label,
        "problem": error.problem,
        "refused": isinstance(error, RefusedError),
        "story": error.story if isinstance(error, ReplayError) else None,
    }
