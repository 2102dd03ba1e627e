"""The saved form of a tournament. `docs/formats.md` describes it."""

import json
from dataclasses import replace
from random import SystemRandom

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Record, Text, check
from py_rules.engine.state import SIDES
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.saves.bout_file import HEADER, read_document
from py_rules.tournaments.tournament import BEST_OF, ENTRANTS, FORMAT, Tournament

NAME = "tussle-tournament"
VERSION = 1

_SETTINGS = Record("settings", "settings", (FORMAT, BEST_OF), required=True)
_RESULTS = Record("results", "results", required=True)
_PAUSED = Record("paused", "paused", default={})
_PLAYING = Text("playing", "playing")


def dump(tournament: Tournament) -> str:
    document = {
        "format": NAME,
        "version": VERSION,
        "ruleset": tournament.ruleset.id,
        "options": tournament.options,
        "settings": {FORMAT.name: tournament.format, BEST_OF.name: tournament.best_of},
        "entrants": tournament.entrants,
        "results": {name: match.wins for name, match in tournament.matches.items() if match.wins},
        "playing": tournament.playing,
        "paused": tournament.paused,
    }
    return json.dumps(document, separators=(",", ":"))


def load(text: object) -> Tournament:
    document = read_document(text, NAME, VERSION)
    check((*HEADER, RULESET, OPTIONS, _SETTINGS, ENTRANTS, _RESULTS, _PLAYING, _PAUSED), document)
    given = (RULESET.get(document), OPTIONS.get(document), _SETTINGS.get(document))
    drawn, results = (
        Tournament.draw(*given, ENTRANTS.get(document), SystemRandom()),
        _RESULTS.get(document),
    )
    for name, wins in results.items():
        if not isinstance(wins, str) or set(wins) - set(SIDES) or drawn.decided(wins[:-1]):
            raise TussleError(f"results.{name[:40]}", f"is no score for a best of {drawn.best_of}")
    tournament = replace(
        drawn.with_results(results), playing=_PLAYING.find(document), paused=_PAUSED.get(document)
    )
    for name, wins in results.items():
        if name not in tournament.matches or tournament.matches[name].wins != wins:
            raise TussleError(f"results.{name[:40]}", "is not a match that could have been played")
    for name in filter(None, (tournament.playing, *tournament.paused)):
        tournament.due(name)
    return tournament
