"""The way in: quick answers as functions, and long work as jobs.

Starting a job checks its input, and may raise `TussleError`; so may a later slice. A job works on
the bout as it stood when the job began. Cancel it by dropping it.
"""

from random import Random
from time import perf_counter
from typing import cast

from py_rules.engine.fields import Values
from py_rules.odds import forecast, shapes
from py_rules.odds.advice import Adviser
from py_rules.odds.betting import Bookmaker
from py_rules.odds.buttons import button_job, button_odds
from py_rules.odds.goals import goal_form
from py_rules.odds.work import Interim, Job, T, finished, spanning
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.tournaments.tournament import Tournament

__all__ = [
    "BoutOdds",
    "Job",
    "advance",
    "button_job",
    "button_odds",
    "finished",
    "goal_form",
    "tournament_chances",
]


class BoutOdds:
    """Keep one for each bout: its jobs reuse what earlier ones solved, even if cancelled."""

    def __init__(self) -> None:
        self._adviser, self._bookmaker = Adviser(), Bookmaker()

    def advice(
        self, replay: Replay, seat: Seat, side: str, goal: Values, rng: Random
    ) -> Job[shapes.Advice]:
        """Advise a side. `goal` holds the values of `goal_form`."""
        return spanning(self._adviser.advise(replay, seat, side, goal, rng), 0, 1)

    def play_side(
        self, replay: Replay, side: str, goal: Values, rng: Random
    ) -> Job[shapes.PlayedAnswers]:
        """Answer a side's open choices. This uses every number, so only the referee may ask."""
        return spanning(self._adviser.play(replay, side, goal, rng), 0, 1)

    def chance_of_attempt(self, replay: Replay, seat: Seat) -> Job[shapes.AttemptChance]:
        return spanning(self._bookmaker.attempt(replay, seat), 0, 1)

    def chance_to_win(self, replay: Replay, seat: Seat) -> Job[shapes.Bets]:
        return spanning(self._bookmaker.quote(replay, seat), 0, 1)


def tournament_chances(tournament: Tournament, rng: Random) -> Job[shapes.Forecast]:
    return forecast.forecast(tournament, rng)


def advance(job: Job[T], seconds: float) -> shapes.Slice[T]:
    """Run a job for about this long. `result` is `None` until it is done."""
    deadline, latest = perf_counter() + seconds, None
    try:
        while isinstance(news := next(job), Interim) or perf_counter() < deadline:
            latest = news if isinstance(news, Interim) else latest
    except StopIteration as stop:
        return {"progress": 1.0, "result": stop.value}
    if latest is None:
        return {"progress": news, "result": None}
    return {"progress": news, "result": None, "so_far": cast("T", latest.result)}
