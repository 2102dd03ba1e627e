"""The requests about odds. Each may be long, so each can be run a slice at a time."""

from random import Random
from typing import Any

from py_rules.engine.fields import Field, Flag, Json, Record, Text, Values
from py_rules.engine.prose import quoted
from py_rules.lab.charts import odds_lab
from py_rules.lab.comparison import ready_comparison
from py_rules.odds import jobs
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.protocol.moves import only_the_referee
from py_rules.protocol.requests import QUESTION, SIDE, TOURNAMENT, VALUES
from py_rules.tournaments.tournament import Tournament

_SLICE_SECONDS = 0.02
_JOBS_KEPT = 32
_BOUTS_KEPT = 4

_JOB = Text("job", "job", 200)
_FULL = Flag("full", "full", default=False)
_GOAL = Record("goal", "goal", default={})

ON_A_BOUT: dict[str, tuple[Field[Any], ...]] = {
    "odds": (_JOB, QUESTION, VALUES, _FULL),
    "odds-advice": (_JOB, SIDE, _GOAL),
    "odds-play": (_JOB, SIDE, _GOAL),
    "odds-betting": (_JOB,),
    "odds-attempt": (_JOB,),
}
OTHERS: dict[str, tuple[Field[Any], ...]] = {
    "odds-tournament": (_JOB, TOURNAMENT),
    "odds-lab": (_JOB, VALUES),
    "odds-comparison": (_JOB,),
    "odds-continue": (_JOB,),
    "odds-cancel": (_JOB,),
}


class Handler:
    def __init__(self) -> None:
        self._jobs: dict[str, jobs.Job[Json]] = {}
        self._solved: dict[str, jobs.BoutOdds] = {}

    def on_bout(self, op: str, request: Values, name: str, replay: Replay, seat: Seat) -> Json:
        solved = self._solved.pop(name, None) or jobs.BoutOdds()
        self._solved = dict([*self._solved.items(), (name, solved)][-_BOUTS_KEPT:])
        if op == "odds":
            asked = (QUESTION.get(request), VALUES.get(request))
            job = jobs.button_job(replay, seat, *asked, full=_FULL.get(request))
        elif op == "odds-betting":
            job = solved.chance_to_win(replay, seat)
        elif op == "odds-attempt":
            job = solved.chance_of_attempt(replay, seat)
        elif op == "odds-advice":
            job = solved.advice(replay, seat, SIDE.get(request), _GOAL.get(request), _rng())
        elif seat.is_referee:
            job = solved.play_side(replay, SIDE.get(request), _GOAL.get(request), _rng())
        else:
            raise only_the_referee("op")
        return self._run(job, request)

    def on_tournament(self, request: Values, tournament: Tournament) -> Json:
        return self._run(jobs.tournament_chances(tournament, _rng()), request)

    def answer(self, op: str, request: Values) -> Json:
        if op == "odds-comparison":
            return self._run(ready_comparison(), request)
        if op == "odds-lab":
            return self._run(odds_lab(VALUES.get(request)), request)
        job = self._jobs.pop(_JOB.get(request), None)
        if op == "odds-cancel":
            return {}
        if job is None:
            raise _JOB.error(f"no work named {quoted(_JOB.get(request))} is under way")
        return self._run(job, request)

    def _run(self, job: jobs.Job[Json], request: Values) -> Json:
        name = _JOB.find(request)
        if name is None:
            return {"progress": 1.0, "result": jobs.finished(job)}
        self._jobs.pop(name, None)
        done = jobs.advance(job, _SLICE_SECONDS)
        if done["result"] is None:
            self._jobs = dict([*self._jobs.items(), (name, job)][-_JOBS_KEPT:])
        return done


def _rng() -> Random:
    return Random()  # noqa: S311 (simulations and an NPC's whims need speed, not secrecy)
