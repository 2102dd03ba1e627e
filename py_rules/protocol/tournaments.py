"""The requests about tournaments. All are the referee's."""

from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Flag, Record, Select, Text, Values, Whole, check, plain_choices
from py_rules.engine.limits import MOST_BYTES
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES
from py_rules.play.bets import REMATCH
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.protocol import core
from py_rules.protocol.moves import RULING
from py_rules.protocol.ops import Ops, op_field
from py_rules.protocol.requests import BOUT, SAVED, SEAT, TOURNAMENT, Bouts, Saved
from py_rules.saves import bout_file, tournament_file
from py_rules.saves.tournament_file import played_bout
from py_rules.tournaments import views
from py_rules.tournaments.autoplay import resolve
from py_rules.tournaments.history import TournamentHistory
from py_rules.tournaments.played import PlayedBout
from py_rules.tournaments.shapes import Score, TournamentView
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
_ROOM_FOR_BOUTS = MOST_BYTES // 2
"""The rest of a file is left for the results, and for Undo."""

_EVERY = (TOURNAMENT, _PAGE)

OPS: Ops["Handler"] = Ops()


class Handler:
    def __init__(self, bouts: Bouts, tournament_of: dict[str, str]) -> None:
        """`tournament_of` gives, by a bout's name, the name of the tournament that opened it."""
        self._bouts, self._tournament_of = bouts, tournament_of
        self._open: dict[str, TournamentHistory] = {}

    def answer(self, request: Values) -> object:
        return OPS.answer(self, request)

    @OPS.add("tournament-start", *_EVERY, RULESET, OPTIONS, _SETTINGS, ENTRANTS)
    def _start(self, request: Values) -> TournamentView:
        given = RULESET.get(request), OPTIONS.get(request), _SETTINGS.get(request)
        drawn = Tournament.draw(*given, ENTRANTS.get(request), SystemRandom())
        return self._opened(request, TournamentHistory(drawn))

    @OPS.add("tournament-restore", *_EVERY, SAVED)
    def _restore(self, request: Values) -> TournamentView:
        return self._opened(request, tournament_file.load(SAVED.get(request)))

    @OPS.add("tournament-view", *_EVERY)
    def _view(self, request: Values) -> TournamentView:
        return self._step(request, lambda history: history)

    @OPS.add("tournament-save", *_EVERY)
    def _save(self, request: Values) -> Saved:
        return {"saved": tournament_file.dump(self.history(TOURNAMENT.get(request)))}

    @OPS.add("tournament-resolve", *_EVERY, _SOME_MATCH, _MOST, _SAME_UNDO)
    def _resolve(self, request: Values) -> TournamentView:
        which = _SOME_MATCH.find(request), _MOST.get(request)
        return self._change(request, lambda old: resolve(old, *which, SystemRandom(), _finished))

    @OPS.add("tournament-play", *_EVERY, _MATCH, BOUT)
    def _play_match(self, request: Values) -> TournamentView:
        names = TOURNAMENT.get(request), _MATCH.get(request), BOUT.get(request)
        return self._step(request, lambda history: self._play(history, *names))

    @OPS.add("tournament-score", *_EVERY)
    def _score(self, request: Values) -> Score:
        return views.score(self.current(request))

    @OPS.add("tournament-record", *_EVERY, BOUT)
    def _record(self, request: Values) -> TournamentView:
        return self._change(request, lambda old: self._recorded(old, BOUT.get(request)))

    @OPS.add("tournament-award", *_EVERY, _MATCH, _WINNER)
    def _award(self, request: Values) -> TournamentView:
        match, winner = _MATCH.get(request), _WINNER.get(request)
        return self._change(request, lambda old: old.awarding(match, winner))

    @OPS.add("tournament-clear", *_EVERY, _MATCH)
    def _clear(self, request: Values) -> TournamentView:
        return self._change(request, lambda old: old.clearing(_MATCH.get(request)), "clear")

    @OPS.add("tournament-played", *_EVERY, _PLAYED)
    def _played(self, request: Values) -> Saved:
        return {"saved": views.find_played(self.current(request), _PLAYED.get(request)).saved}

    @OPS.add("tournament-undo", *_EVERY)
    def _undo(self, request: Values) -> TournamentView:
        return self._step(request, TournamentHistory.undone, "undo")

    @OPS.add("tournament-redo", *_EVERY)
    def _redo(self, request: Values) -> TournamentView:
        return self._step(request, TournamentHistory.redone)

    @OPS.add("tournament-close", *_EVERY)
    def _close(self, request: Values) -> None:
        name = TOURNAMENT.get(request)
        self.history(name)  # This refuses a name that is not open.
        del self._open[name]
        self._forget_bout(name)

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
            is_rematch = bout in self._tournament_of and RULING.get(request) == REMATCH
            if is_rematch and self._go_to_next_bout(bout):
                viewing = {name: request.get(name) for name in ("rounds", "compact")}
                request = {"op": "view", "bout": bout, **viewing}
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

    def _opened(self, request: Values, history: TournamentHistory) -> TournamentView:
        name = TOURNAMENT.get(request)
        self._open[name] = history
        self._forget_bout(name)
        return self._view(request)

    def _change(
        self, request: Values, change: Callable[[Tournament], Tournament], kind: str = ""
    ) -> TournamentView:
        """Make a change that can be undone, and return the bracket."""
        same_undo = _SAME_UNDO.get(request)
        return self._step(
            request, lambda old: old.changed(change(old.tournament), same_undo=same_undo), kind
        )

    def _step(
        self,
        request: Values,
        step: Callable[[TournamentHistory], TournamentHistory],
        kind: str = "",
    ) -> TournamentView:
        """Move a tournament's history on, and return the bracket. `kind` words its note."""
        name = TOURNAMENT.get(request)
        before = self.history(name, BOUT.find(request))
        after = self._open[name] = step(before)
        note = views.note(before.tournament, after.tournament, kind)
        return views.view(after, _PAGE.find(request), note)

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


def _finished(bout: PlayedBout, rng: Random) -> PlayedBout:
    setup, history = bout_file.load(bout.saved)
    return played_bout(setup, played_out(history, rng))
