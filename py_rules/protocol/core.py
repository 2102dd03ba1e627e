"""The requests that play needs: the catalogue, and starting, playing and saving a bout."""

from typing import TypedDict

from py_rules import __version__
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Record, Text, Values, Whole
from py_rules.engine.limits import MOST_ENTRIES
from py_rules.engine.state import SIDES
from py_rules.games.registry import find_ruleset
from py_rules.play import commands, routine, viewer, views
from py_rules.play.compact import compacted
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.play.setup import OPTIONS, RULESET, Setup
from py_rules.play.shapes import View
from py_rules.play.table_rules import TableRulesView
from py_rules.protocol.catalogue import Catalogue, Described, catalogue, describe_fighter
from py_rules.protocol.moves import ALLOW, MOVES, ROUTINE, Move, only_the_referee
from py_rules.protocol.ops import Ops
from py_rules.protocol.requests import (
    BOUT,
    COMPACT,
    SAVED,
    SEAT,
    SIDE,
    Bouts,
    Saved,
    open_bout,
    read_seat,
)
from py_rules.saves import bout_file, table_rules_file

_ROUNDS = Whole("rounds", "rounds", 1, MOST_ENTRIES)
_VIEWING = (_ROUNDS, COMPACT)
_MANEUVER = Text("maneuver", "maneuver")
_SHEET = Record("sheet", "sheet", required=True)
_FIGHTERS = Record("fighters", "fighters", required=True)

OPS: Ops[Bouts] = Ops()


class Version(TypedDict):
    version: str


class TableRulesRead(TypedDict):
    """A set of table rules, tidied, and what it changes in each ruleset."""

    saved: str
    rulesets: dict[str, TableRulesView]


@OPS.add("version")
def _version(_bouts: Bouts, _request: Values) -> Version:
    return {"version": __version__}


@OPS.add("catalogue")
def _catalogue(_bouts: Bouts, _request: Values) -> Catalogue:
    return catalogue()


@OPS.add("describe", RULESET, OPTIONS, _SHEET, SIDE)
def _describe(_bouts: Bouts, request: Values) -> Described:
    ruleset, side = find_ruleset(RULESET.get(request)), SIDE.find(request) or SIDES[0]
    return describe_fighter(ruleset, OPTIONS.get(request), _SHEET.get(request), side)


@OPS.add("table-rules", SAVED)
def _table_rules(_bouts: Bouts, request: Values) -> TableRulesRead:
    rules = table_rules_file.load(SAVED.get(request))
    return {"saved": table_rules_file.item(rules).text, "rulesets": table_rules_file.views(rules)}


@OPS.add("start", BOUT, *_VIEWING, RULESET, _FIGHTERS, OPTIONS, _MANEUVER, ALLOW, ROUTINE)
def _start(bouts: Bouts, request: Values) -> View:
    setup = Setup.read(RULESET.get(request), _FIGHTERS.get(request), OPTIONS.get(request))
    history = History(Replay.of(setup))
    if maneuver := _MANEUVER.find(request):
        history = commands.opened_with(history, maneuver, allow=ALLOW.get(request))
        if ROUTINE.get(request):
            history = routine.answered(history)
    bouts[BOUT.get(request)] = setup, history
    return _view(bouts, request)


@OPS.add("restore", BOUT, *_VIEWING, SAVED)
def _restore(bouts: Bouts, request: Values) -> View:
    bouts[BOUT.get(request)] = bout_file.load(SAVED.get(request))
    return _view(bouts, request)


@OPS.add("view", BOUT, SEAT, *_VIEWING)
def _view(bouts: Bouts, request: Values) -> View:
    _, history = open_bout(bouts, BOUT.get(request))
    return _shown(history, read_seat(history.replay.state, request), request)


@OPS.add("save", BOUT, SEAT)
def _save(bouts: Bouts, request: Values) -> Saved:
    return {"saved": bout_file.dump(*_open_for_referee(bouts, request))}


@OPS.add("close", BOUT, SEAT)
def _close(bouts: Bouts, request: Values) -> None:
    _open_for_referee(bouts, request)
    del bouts[BOUT.get(request)]


def _shown(history: History, seat: Seat, request: Values) -> View:
    view = views.view(history, seat, _ROUNDS.find(request))
    return compacted(view, history.replay.state.fighters) if COMPACT.get(request) else view


def _open_for_referee(bouts: Bouts, request: Values) -> tuple[Setup, History]:
    setup, history = open_bout(bouts, BOUT.get(request))
    if not read_seat(history.replay.state, request).is_referee:
        raise only_the_referee("op")
    return setup, history


def _add_move(op: str, move: Move) -> None:
    @OPS.add(op, BOUT, SEAT, *_VIEWING, *move.fields)
    def answer(bouts: Bouts, request: Values) -> View:
        name = BOUT.get(request)
        setup, history = open_bout(bouts, name)
        seat = read_seat(history.replay.state, request)
        if move.referee_only and not seat.is_referee:
            raise only_the_referee("op")
        if ROUTINE.get(request) and not seat.is_referee:
            raise only_the_referee(ROUTINE.name)
        try:
            history = move.make(history, seat, request)
            if ROUTINE.get(request):
                history = routine.answered(history)
        except TussleError as error:
            raise viewer.redact_error(error, seat) from None
        bouts[name] = setup, history
        # The move may have changed who is in the bout, and so what this seat knows.
        seat = Seat.of(history.replay.state, None if seat.is_referee else seat.plays)
        return _shown(history, seat, request)


for _op, _move in MOVES.items():
    _add_move(_op, _move)
