"""The requests about tournaments. All are the referee's."""

from dataclasses import replace
from random import SystemRandom
from typing import Any, ClassVar

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Json, Record, Select, Text, Values, Whole, plain_choices
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.protocol.requests import BOUT, SAVED, TOURNAMENT, Bouts
from py_rules.saves import bout_file, tournament_file
from py_rules.tournaments.autoplay import resolve
from py_rules.tournaments.tournament import ENTRANTS, Tournament
from py_rules.tournaments.views import view

_SETTINGS = Record("settings", "settings", default={})
_MATCH = Text("match", "match", required=True)
_SOME_MATCH = replace(_MATCH, required=False)
_WINNER = Select("winner", "winner", plain_choices(*SIDES), required=True)
_MOST = Whole("most", "most", 1, 100_000, default=200)
_PAGE = Whole("page", "page", 1, 1000)
_UNDOS = 50

_OWN_FIELDS: dict[str, tuple[Field[Any], ...]] = {
    "start": (RULESET, OPTIONS, _SETTINGS, ENTRANTS),
    "restore": (SAVED,),
    "view": (),
    "save": (),
    "resolve": (_SOME_MATCH, _MOST),
    "play": (_MATCH, BOUT),
    "record": (BOUT,),
    "award": (_MATCH, _WINNER),
    "clear": (_MATCH,),
    "undo": (),
    "close": (),
}


class Handler:
    FIELDS: ClassVar[dict[str, tuple[Field[Any], ...]]] = {
        f"tournament-{op}": (TOURNAMENT, _PAGE, *fields) for op, fields in _OWN_FIELDS.items()
    }

    def __init__(self, bouts: Bouts) -> None:
        self._bouts = bouts
        self._versions: dict[str, list[Tournament]] = {}

    def answer(self, op: str, request: Values) -> Json:
        op, name = op.removeprefix("tournament-"), TOURNAMENT.get(request)
        if op == "start":
            given = (RULESET.get(request), OPTIONS.get(request), _SETTINGS.get(request))
            self._versions[name] = [Tournament.draw(*given, ENTRANTS.get(request), SystemRandom())]
        elif op == "restore":
            self._versions[name] = [tournament_file.load(SAVED.get(request))]
        versions = self._opened(name)
        if op == "save":
            return {"saved": tournament_file.dump(versions[-1])}
        if op == "close":
            del self._versions[name]
            return {}
        if op == "undo":
            if len(versions) == 1:
                raise TussleError("undo", "there is nothing to undo")
            undone = versions.pop()
            versions[-1] = versions[-1].with_bouts_of(undone)
        elif op == "play":
            versions[-1] = self._play(versions[-1], request)
        elif changed := self._change(op, versions[-1], request):
            versions[:] = [*versions[-_UNDOS:], changed]
        return view(versions[-1], _PAGE.find(request)) | {"can_undo": len(versions) > 1}

    def current(self, request: Values) -> Tournament:
        return self._opened(TOURNAMENT.get(request))[-1]

    def pausing(self, tournament: Tournament, bout: str) -> Tournament:
        """With the bout that it is playing put away inside it."""
        paused = dict(tournament.paused)
        if tournament.playing and (history := self._bout_in_play(tournament, bout)):
            paused[tournament.playing] = bout_file.dump(self._bouts[bout][0], history)
        return replace(tournament, playing=None, paused=paused)

    def _opened(self, name: str) -> list[Tournament]:
        if name not in self._versions:
            raise TOURNAMENT.error(f"no tournament named {quoted(name)} is open")
        return self._versions[name]

    def _play(self, tournament: Tournament, request: Values) -> Tournament:
        match, name = tournament.due(_MATCH.get(request)), BOUT.get(request)
        paused = dict(self.pausing(tournament, name).paused)
        if match.id in paused:
            self._bouts[name] = bout_file.load(paused.pop(match.id))
        else:
            setup = tournament.setup(match)
            self._bouts[name] = setup, History(Replay.of(setup))
        return replace(tournament, playing=match.id, paused=paused)

    def _bout_in_play(self, tournament: Tournament, name: str) -> History | None:
        """The named bout, if it really is between the pair whose match is being played."""
        if tournament.playing is None or name not in self._bouts:
            return None
        (setup, history), expected = (
            self._bouts[name],
            tournament.setup(tournament.due(tournament.playing)),
        )
        return (
            history if all(setup.sheets(side) == expected.sheets(side) for side in SIDES) else None
        )

    def _change(self, op: str, tournament: Tournament, request: Values) -> Tournament | None:
        if op == "resolve":
            return resolve(
                tournament, _SOME_MATCH.find(request), _MOST.get(request), SystemRandom()
            )
        if op == "award":
            return tournament.awarding(_MATCH.get(request), _WINNER.get(request))
        if op == "clear":
            return tournament.clearing(_MATCH.get(request))
        if op != "record":
            return None
        history = self._bout_in_play(tournament, BOUT.get(request))
        if not (history and tournament.playing):
            raise BOUT.error("is not a bout that this tournament is playing")
        ending = history.replay.state.ending
        if not (ending and ending.winner):
            raise BOUT.error("has no winner yet; play it out, or award it from the bracket")
        return tournament.awarding(tournament.playing, ending.winner)
