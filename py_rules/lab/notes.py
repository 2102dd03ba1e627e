"""The reasons for a line in the lab that is flat, at zero or broken."""

from collections.abc import Sequence
from math import isclose, isinf

from py_rules.engine.prose import listed
from py_rules.lab.sweeps import Point, Sweep
from py_rules.odds.headline import trial_refusal
from py_rules.play.setup import Setup

_ENDLESS = "The bout may never end"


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
    axis: str, points: Sequence[Point], chances: Sequence[float], reasons: Sequence[str]
) -> list[str]:
    zeros: dict[str, list[str]] = {}
    for point, chance, reason in zip(points, chances, reasons, strict=True):
        if not chance:
            zeros.setdefault(reason, []).append(point.label)
    if not zeros and _is_flat(chances):
        return [f"The chance is a flat line, since {axis} makes no difference to it here."]
    return [
        f"The chance is 0 {_where(axis, labels, len(points))}. {reason}"
        for reason, labels in zeros.items()
    ]


def length_notes(axis: str, points: Sequence[Point], lengths: Sequence[float | None]) -> list[str]:
    """Say why the line for the bout's length is flat, or has gaps."""
    known = [each for each in lengths if each is not None and not isinf(each)]
    if len(known) == len(points):
        flat = f"The length is a flat line, since {axis} makes no difference to it here."
        return [flat] if _is_flat(known) else []
    gaps: dict[str, list[str]] = {}
    for point, length in zip(points, lengths, strict=True):
        if length is None or isinf(length):
            reason = "It cannot be worked out for this pair" if length is None else _ENDLESS
            gaps.setdefault(reason, []).append(point.label)
    return [
        f"The length is left out {_where(axis, labels, len(points))}. {reason}."
        for reason, labels in gaps.items()
    ]


def _is_flat(values: Sequence[float]) -> bool:
    return all(isclose(each, values[0]) for each in values)


def _where(axis: str, labels: Sequence[str], whole: int) -> str:
    if len(labels) == whole:
        return "throughout"
    span = listed(labels, "or") if len(labels) < 4 else f"from {labels[0]} to {labels[-1]}"
    return f"where {axis} is {span}"
