"""The reasons for a line in the lab that is flat, or at zero."""

from collections.abc import Sequence
from math import isclose

from py_rules.engine.prose import listed
from py_rules.lab.sweeps import Point, Sweep
from py_rules.odds.headline import trial_refusal
from py_rules.play.setup import Setup


def set_aside_note(name: str, swept: Sweep) -> list[str]:
    if not swept.set_aside:
        return []
    given = f"Some figures on {name}'s sheet rest on {swept.label}"
    return [f"{given}, so the charts work them out anew: {listed(swept.set_aside)}."]


def why_zero(setup: Setup) -> str:
    if objection := setup.ruleset.odds_model().objection(setup.state):
        return objection
    refusal = trial_refusal(setup)
    return f"The rules do not allow it: {refusal}" if refusal else "No roll is good enough."


def line_notes(
    axis: str, points: Sequence[Point], setups: Sequence[Setup], chances: Sequence[float]
) -> list[str]:
    zeros: dict[str, list[str]] = {}
    for point, setup, chance in zip(points, setups, chances, strict=True):
        if not chance:
            zeros.setdefault(why_zero(setup), []).append(point.label)
    if not zeros and all(isclose(each, chances[0]) for each in chances):
        return [f"The chance is a flat line, since {axis} makes no difference to it here."]
    return [
        f"The chance is 0 {_where(axis, labels, len(points))}. {reason}"
        for reason, labels in zeros.items()
    ]


def _where(axis: str, labels: Sequence[str], whole: int) -> str:
    if len(labels) == whole:
        return "throughout"
    span = listed(labels, "or") if len(labels) < 4 else f"from {labels[0]} to {labels[-1]}"
    return f"where {axis} is {span}"
