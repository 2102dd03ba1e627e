"""The requests about odds. Each may be long, so each can be run a slice at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from py_rules.engine.fields import Flag, Record, Text, Values
from py_rules.engine.prose import quoted
from py_rules.lab.charts import LabResult, odds_lab
from py_rules.lab.comparison import ComparisonResult, ready_comparison
from py_rules.melee.procedure import AnyState
from py_rules.odds import jobs, shapes
from py_rules.odds.shapes import Slice
from py_rules.odds.work import Job, T
from py_rules.play.commands import fighter_id
from py_rules.play.entries import question_id
from py_rules.play.melee import commands as melee_commands
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.protocol.melees import BY, MELEE, Melees, open_melee, read_aim
from py_rules.protocol.moves import TARGET, only_the_referee
from py_rules.protocol.ops import Ops
from py_rules.protocol.requests import BOUT, QUESTION, SEAT, SIDE, TOURNAMENT, VALUES, read_seat
from py_rules.tournaments.tournament import Tournament

_SLICE_SECONDS = 0.02
_JOBS_KEPT = 32
_BOUTS_KEPT = 4

_JOB = Text("job", "job", 200)
_RUNNING_JOB = replace(_JOB, required=True)
_FULL = Flag("full", "full", default=False)
_SIDE = replace(SIDE, required=True)
_SOME_QUESTION = replace(QUESTION, required=False)
_GOAL = Record("goal", "goal", default={})

OPS: Ops["Handler"] = Ops()


class SeatedBout(NamedTuple):
    name: str
    replay: Replay
    seat: Seat


class Jobs:
    """What outlasts one request: the jobs under way, and what is solved of the latest bouts."""

    def __init__(self) -> None:
        self._running: dict[str, Job[Any]] = {}
        self._solved: dict[str, jobs.BoutOdds] = {}

    def solved(self, bout: str) -> jobs.BoutOdds:
        solved = self._solved.pop(bout, None) or jobs.BoutOdds()
        self._solved = dict([*self._solved.items(), (bout, solved)][-_BOUTS_KEPT:])
        return solved

    def run(self, job: Job[T], request: Values) -> Slice[T]:
        """Run one slice if the request names the job, or else all of it."""
        name = _JOB.find(request)
        if name is None:
            return {"progress": 1.0, "result": jobs.finished(job)}
        self.drop(name)
        done = jobs.advance(job, _SLICE_SECONDS)
        if done["result"] is None:
            self._running = dict([*self._running.items(), (name, job)][-_JOBS_KEPT:])
        return done

    def drop(self, name: str) -> Job[Any] | None:
        return self._running.pop(name, None)


@dataclass(frozen=True)
class Handler:
    """Answers one request. Its host says how to find the bout or tournament that it is about."""

    jobs: Jobs
    bout: Callable[[], SeatedBout]
    tournament: Callable[[], Tournament]
    melees: Melees = field(default_factory=dict)
    seat: Seat | None = None
    """A seat in the melee, if the host decides it and not the request."""

    def answer(self, request: Values) -> object:
        return OPS.answer(self, request)

    @OPS.add("odds", BOUT, SEAT, _JOB, QUESTION, TARGET, VALUES, _FULL)
    def _buttons(self, request: Values) -> Slice[shapes.ButtonOdds]:
        _, replay, seat = self.bout()
        asked = (QUESTION.get(request), VALUES.get(request))
        job = jobs.button_job(
            replay, seat, *asked, full=_FULL.get(request), target=_target(replay.state, request)
        )
        return self.jobs.run(job, request)

    @OPS.add("odds-melee", MELEE, SEAT, _JOB, _SOME_QUESTION, BY, TARGET, VALUES, _FULL)
    def _melee_buttons(self, request: Values) -> Slice[shapes.ButtonOdds]:
        """Give the odds of an open question, or else of the maneuvers that `by` could try."""
        history = open_melee(self.melees, request)
        seat, values = self.seat or read_seat(history.state, request), VALUES.get(request)
        if name := _SOME_QUESTION.find(request):
            steps = [(melee_commands.open_question(history.moment, name)[0], name)]
        else:
            aim = read_aim(history, seat, request)
            menus = melee_commands.menus(history, aim.actor, aim.target)
            steps = [(each.step, question_id(each.step.at, each.choice.key)) for each in menus]
        full, target = _FULL.get(request), _target(history.state, request)
        parts = [
            jobs.button_job(step, seat, name, values, full=full, target=target)
            for step, name in steps
        ]
        targets = [step.aim.target if len(steps) > 1 else None for step, _ in steps]
        return self.jobs.run(_together(parts, targets, name or ""), request)

    @OPS.add("odds-advice", BOUT, SEAT, _JOB, _SIDE, _GOAL)
    def _advice(self, request: Values) -> Slice[shapes.Advice]:
        name, replay, seat = self.bout()
        aim = (_SIDE.get(request), _GOAL.get(request))
        return self.jobs.run(self.jobs.solved(name).advice(replay, seat, *aim, _rng()), request)

    @OPS.add("odds-play", BOUT, SEAT, _JOB, _SIDE, _GOAL)
    def _play(self, request: Values) -> Slice[shapes.PlayedAnswers]:
        name, replay, seat = self.bout()
        if not seat.is_referee:
            raise only_the_referee("op")
        aim = (_SIDE.get(request), _GOAL.get(request))
        return self.jobs.run(self.jobs.solved(name).play_side(replay, *aim, _rng()), request)

    @OPS.add("odds-betting", BOUT, SEAT, _JOB)
    def _betting(self, request: Values) -> Slice[shapes.Bets]:
        name, replay, seat = self.bout()
        return self.jobs.run(self.jobs.solved(name).chance_to_win(replay, seat), request)

    @OPS.add("odds-attempt", BOUT, SEAT, _JOB)
    def _attempt(self, request: Values) -> Slice[shapes.AttemptChance]:
        name, replay, seat = self.bout()
        return self.jobs.run(self.jobs.solved(name).chance_of_attempt(replay, seat), request)

    @OPS.add("odds-tournament", _JOB, TOURNAMENT)
    def _forecast(self, request: Values) -> Slice[shapes.Forecast]:
        return self.jobs.run(jobs.tournament_chances(self.tournament(), _rng()), request)

    @OPS.add("odds-lab", _JOB, VALUES)
    def _lab(self, request: Values) -> Slice[LabResult]:
        return self.jobs.run(odds_lab(VALUES.get(request)), request)

    @OPS.add("odds-comparison", _JOB)
    def _comparison(self, request: Values) -> Slice[ComparisonResult]:
        return self.jobs.run(ready_comparison(), request)

    @OPS.add("odds-continue", _RUNNING_JOB)
    def _continue(self, request: Values) -> Slice[object]:
        name = _RUNNING_JOB.get(request)
        job = self.jobs.drop(name)
        if job is None:
            raise _JOB.error(f"no work named {quoted(name)} is under way")
        return self.jobs.run(job, request)

    @OPS.add("odds-cancel", _RUNNING_JOB)
    def _cancel(self, request: Values) -> None:
        self.jobs.drop(_RUNNING_JOB.get(request))


def _target(state: AnyState, request: Values) -> str | None:
    name = TARGET.find(request)
    return name and fighter_id(state, name, TARGET.name)


def _together(
    parts: list[Job[shapes.ButtonOdds]], targets: list[str | None], question: str
) -> Job[shapes.ButtonOdds]:
    """Join the odds of several menus. An option with no target is listed under its menu's."""
    whole: shapes.ButtonOdds = {"question": question, "options": [], "notes": []}
    for part, target in zip(parts, targets, strict=True):
        odds = yield from part
        for option in odds["options"]:
            option["target"] = option["target"] or target
        whole["options"] += odds["options"]
        whole["notes"] = list(dict.fromkeys(whole["notes"] + odds["notes"]))
    return whole


def _rng() -> Random:
    return Random()  # noqa: S311 (simulations and an NPC's whims need speed, not secrecy)
