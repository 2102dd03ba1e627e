"""A session takes each request as JSON text, and hands it to the table that has its op."""

# ruff: noqa: PLC0415 (whatever play does not need is loaded on first use, for a quick start)

import json
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, NotRequired, TypedDict

from py_rules.engine.errors import RefusedError, ReplayError, TussleError
from py_rules.engine.fields import Values
from py_rules.engine.house_rules import HouseRuleError, MissingRuleError, SwitchedOffError
from py_rules.games.registry import HouseRules, using
from py_rules.protocol import core, melees
from py_rules.protocol.requests import BOUT, Bouts, open_bout, read_seat
from py_rules.saves.reading import parse_json

if TYPE_CHECKING:
    from py_rules.protocol import odds_requests, page, tournaments, vtt


class RuleFault(TypedDict):
    """Where a house rule went wrong, and whether it is now unloaded."""

    file: str
    hash: str
    line: int | None
    is_off: bool


class NeededRule(TypedDict):
    """The house rule that a save names, and whether another version of it is loaded."""

    file: str
    hash: str
    is_changed: bool


class Problem(TypedDict):
    """Why a request was turned down."""

    field: str
    label: str
    problem: str
    refused: bool
    story: list[str] | None
    fault: NotRequired[RuleFault]
    needs: NotRequired[NeededRule]


class Session:
    """Holds any number of bouts and melees, each under a name that the host picks."""

    def __init__(self) -> None:
        self._bouts: Bouts = {}
        self._melees: melees.Melees = {}
        self._tournament_of: dict[str, str] = {}
        self._house_rules = HouseRules()

    def handle(self, message: str) -> str:
        """Answer one request. Bad input gets an error reply, and changes nothing."""
        try:
            with using(self._house_rules):
                reply = self._answer(parse_json(message, "request"))
        except HouseRuleError as error:
            return json.dumps({"error": _fault(error)})
        except TussleError as error:
            return json.dumps({"error": _problem(error)})
        return json.dumps({"result": {} if reply is None else reply}, default=asdict)

    @cached_property
    def _tournaments(self) -> "tournaments.Handler":
        from py_rules.protocol import tournaments

        return tournaments.Handler(self._bouts, self._tournament_of)

    @cached_property
    def _jobs(self) -> "odds_requests.Jobs":
        from py_rules.protocol import odds_requests

        return odds_requests.Jobs()

    @cached_property
    def _page(self) -> "page.Handler":
        from py_rules.protocol import page

        return page.Handler(self._bouts, self._melees, lambda: self._tournaments)

    @cached_property
    def _vtt(self) -> "vtt.Handler":
        from py_rules.protocol import vtt

        return vtt.Handler(self._jobs)

    def _answer(self, request: Values) -> object:  # noqa: PLR0911 (one for each table)
        match str(request.get("op")).partition("-")[0]:
            case "world":
                return self._vtt.answer(request)
            case "page":
                return self._page.answer(request)
            case "tournament":
                return self._tournaments.answer(request)
            case "melee":
                return melees.OPS.answer(self._melees, request)
            case "odds":
                return self._answer_odds(request)
            case "rules":
                from py_rules.protocol import house_rules

                return house_rules.answer(request)
            case "rule" if self._tournament_of:
                return self._tournaments.rule(request)
        return core.OPS.answer(self._bouts, request)

    def _answer_odds(self, request: Values) -> object:
        from py_rules.protocol.odds_requests import Handler, SeatedBout

        def bout() -> SeatedBout:
            name = BOUT.get(request)
            replay = open_bout(self._bouts, name)[1].replay
            return SeatedBout(name, replay, read_seat(replay.state, request))

        return Handler(
            self._jobs, bout, lambda: self._tournaments.current(request), self._melees
        ).answer(request)


def _problem(error: TussleError) -> Problem:
    problem: Problem = {
        "field": error.field,
        "label": error.label,
        "problem": error.problem,
        "refused": isinstance(error, RefusedError),
        "story": error.story if isinstance(error, ReplayError) else None,
    }
    if isinstance(error, MissingRuleError):
        file, digest = error.needed
        problem["needs"] = {"file": file, "hash": digest, "is_changed": error.is_changed}
    return problem


def _fault(error: HouseRuleError) -> Problem:
    problem = _problem(TussleError("house_rule", str(error), label="House rule"))
    is_off = isinstance(error, SwitchedOffError)
    problem["fault"] = {
        "file": error.file,
        "hash": error.hash,
        "line": error.line,
        "is_off": is_off,
    }
    return problem
