"""The requests about tournaments. All are the referee's."""

from dataclasses import replace
from random import Random, SystemRandom
from typing import Any, ClassVar

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import (
    Field,
    Flag,
    Json,
    Record,
    Select,
    Text,
    Values,
    Whole,
    check,
    plain_choices,
)
from py_rules.engine.limits import MOST_BYTES
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.protocol import core
from py_rules.protocol.ops import op_field
from py_rules.protocol.requests import BOUT, SAVED, SEAT, TOURNAMENT, Bouts
from py_rules.saves import bout_file, tournament_file
from py_rules.saves.tournament_file import played_bout
from py_rules.tournaments import views
from py_rules.tournaments.autoplay import resolve
from py_rules.tournaments.history import TournamentHistory
from py_rules.tournaments.played import PlayedBout
from py_rules.tournaments.tournament import ENTRANTS, Tournament
from py_rules.vtt.turns import played_out

_SETTINGS = Record("settings", "settings", default={})
_MATCH = Text("match", "match", required=True)
_SOME_MATCH = replace(_MATCH, required=False)
_WINNER = Select("winner", "winner", plain_choices(*SIDES), required=True)
_MOST = Whole("most", "most", 1, 100_000, default=200)
_SAME_UNDO = Flag("same_undo", "same_undo", default=False)
_PAGE = Whole("page", "page", 1, 1000)
_PLAYED = Text("played", "played", required=True)
_RULING = Text("ruling", "ruling", required=True)
_REMATCH = "again"
_ROOM_FOR_BOUTS = MOST_BYTES // 2
"""The rest of a file is left for the results, and for Undo."""

_OWN_FIELDS: dict[str, tuple[Field[Any], ...]] = {
    "start": (RULESET, OPTIONS, _SETTINGS, ENTRANTS),
    "restore": (SAVED,),
    "view": (),
    "save": (),
    "resolve": (_SOME_MATCH, _MOST, _SAME_UNDO),
    "play": (_MATCH, BOUT),
    "score": (),
    "record": (BOUT,),
    "award": (_MATCH, _WINNER),
    "clear": (_MATCH,),
    "played": (_PLAYED,),
    "undo": (),
    "redo": (),
    "close": (),
}


class Handler:
    FIELDS: ClassVar[dict[str, tuple[Field[Any], ...]]] = {
        f"tournament-{op}": (TOURNAMENT, _PAGE, *fields) for op, fields in _OWN_FIELDS.items()
    }

    def __init__(self, bouts: Bouts, tournament_of: dict[str, str]) -> None:
        """`tournament_of` gives, by a bout's name, the name of the tournament that opened it."""
        self._bouts, self._tournament_of = bouts, tournament_of
        self._open: dict[str, TournamentHistory] = {}

    def answer(self, op: str, request: Values) -> Json:
        op, name = op.removeprefix("tournament-"), TOURNAMENT.get(request)
        if op in {"start", "restore"}:
            self._open[name] = _opened(op, request)
            self._forget_bout(name)
        before = self.history(name, BOUT.find(request))
        if op == "save":
            return {"saved": tournament_file.dump(before)}
        if op == "score":
            return views.score(before.tournament)
        if op == "played":
            return {"saved": views.find_played(before.tournament, _PLAYED.get(request)).saved}
        if op == "close":
            del self._open[name]
            self._forget_bout(name)
            return {}
        after = self._open[name] = self._changed(op, before, request)
        note = views.note(before.tournament, after.tournament, op)
        return views.view(after, _PAGE.find(request), note)

    def history(self, name: str, bout: str | None = None) -> TournamentHistory:
        """Return an open tournament, with the latest moves of the bout that it is playing.

        After a restore, only the host knows that bout's name, and it gives it as `bout`.
        """
        if name not in self._open:
            raise TOURNAMENT.error(f"no tournament named {quoted(name)} is open")
        history = self._open[name]
        tournament, bout = history.tournament, self._bout_of(name) or bout
        if bout and tournament.playing and self._is_playing(tournament, bout):
            key = tournament.next_bout(tournament.match(tournament.playing))
            return history.played_on(key, played_bout(*self._bouts[bout]))
        return history

    def rule(self, request: Values) -> object:
        """Answer a ruling on any bout, where a tournament may be playing that bout."""
        if request["op"] == "rule" and SEAT.name not in request:
            check((op_field("rule"), *(core.OPS["rule"].fields or ())), request)
            bout = BOUT.get(request)
            is_rematch = bout in self._tournament_of and _RULING.get(request) == _REMATCH
            if is_rematch and self._go_to_next_bout(bout):
                request = {"op": "view", "bout": bout, "rounds": request.get("rounds")}
        return core.OPS.answer(self._bouts, request)

    def current(self, request: Values) -> Tournament:
        return self.history(TOURNAMENT.get(request)).tournament

    def _go_to_next_bout(self, bout: str) -> bool:
        """If a tournament's bout has been won, record that, open the next one and return True.

        The bout's own rematch would wipe out the win.
        """
        name = self._tournament_of[bout]
        history = self.history(name)
        match, winner = history.tournament.playing, self._winner(bout)
        if not (match and winner and self._is_playing(history.tournament, bout)):
            return False
        recorded = history.changed(history.tournament.awarding(match, winner))
        if recorded.tournament.match(match).is_over:
            raise TussleError("ruling", "that win decides the match, so record it instead")
        self._open[name] = self._play(recorded, name, match, bout)
        return True

    def _changed(self, op: str, history: TournamentHistory, request: Values) -> TournamentHistory:
        tournament = history.tournament
        match op:
            case "play":
                names = TOURNAMENT.get(request), _MATCH.get(request), BOUT.get(request)
                return self._play(history, *names)
            case "undo":
                return history.undone()
            case "redo":
                return history.redone()
            case "resolve":
                which = _SOME_MATCH.find(request), _MOST.get(request)
                changed = resolve(tournament, *which, SystemRandom(), _finished)
            case "award":
                changed = tournament.awarding(_MATCH.get(request), _WINNER.get(request))
            case "clear":
                changed = tournament.clearing(_MATCH.get(request))
            case "record":
                changed = self._recorded(tournament, BOUT.get(request))
            case _:
                return history
        return history.changed(changed, same_undo=_SAME_UNDO.get(request))

    def _play(
        self, history: TournamentHistory, name: str, match_id: str, bout: str
    ) -> TournamentHistory:
        tournament = history.tournament
        match = tournament.due(match_id)
        key = tournament.next_bout(match)
        if key in tournament.bouts:
            opened = bout_file.load(tournament.bouts[key].saved)
        elif sum(len(each.saved) for each in tournament.bouts.values()) > _ROOM_FOR_BOUTS:
            problem = "has no room for another bout played by hand; resolve or award the rest"
            raise TOURNAMENT.error(problem)
        else:
            setup = tournament.setup(match)
            opened = setup, History(Replay.of(setup))
        if (other := self._tournament_of.get(bout, name)) != name:
            # The bout that had this name belongs to another tournament, which keeps it.
            self._open[other] = self.history(other).playing(None)
        self._forget_bout(name)
        self._bouts[bout], self._tournament_of[bout] = opened, name
        tournament = tournament.with_bouts({key: played_bout(*opened)})
        return replace(history, tournament=tournament).playing(match.id)

    def _recorded(self, tournament: Tournament, bout: str) -> Tournament:
        if not (tournament.playing and self._is_playing(tournament, bout)):
            raise BOUT.error("is not a bout that this tournament is playing")
        winner = self._winner(bout)
        if winner is None:
            raise BOUT.error("has no winner yet; play it out, or award it from the bracket")
        key = tournament.next_bout(tournament.match(tournament.playing))
        kept = tournament.with_bouts({key: played_bout(*self._bouts[bout])})
        return kept.awarding(tournament.playing, winner)

    def _is_playing(self, tournament: Tournament, bout: str) -> bool:
        """Return whether the named bout is between the pair whose match is being played."""
        if tournament.playing is None or bout not in self._bouts:
            return False
        setup, expected = self._bouts[bout][0], tournament.setup(tournament.due(tournament.playing))
        return all(setup.sheets(side) == expected.sheets(side) for side in SIDES)

    def _winner(self, bout: str) -> str | None:
        ending = self._bouts[bout][1].replay.state.ending
        return ending.winner if ending else None

    def _bout_of(self, name: str) -> str | None:
        return next((bout for bout, owner in self._tournament_of.items() if owner == name), None)

    def _forget_bout(self, name: str) -> None:
        if bout := self._bout_of(name):
            del self._tournament_of[bout]


def _opened(op: str, request: Values) -> TournamentHistory:
    if op == "restore":
        return tournament_file.load(SAVED.get(request))
    given = RULESET.get(request), OPTIONS.get(request), _SETTINGS.get(request)
    return TournamentHistory(Tournament.draw(*given, ENTRANTS.get(request), SystemRandom()))


def _finished(bout: PlayedBout, rng: Random) -> PlayedBout:
    setup, history = bout_file.load(bout.saved)
    return played_bout(setup, played_out(history, rng))
