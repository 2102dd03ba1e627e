"""Changing a melee's past, by a corrected die or a forgotten modifier, and taking that back."""

import json
from collections.abc import Sequence

from py_rules.engine.fields import Json
from py_rules.play.entries import Log, Rolled, Ruled, entry_from_json, log_text, question_id
from py_rules.play.melee.moments import CORRECT


def put_faces(calls: list[Log], name: str, faces: Sequence[int]) -> int | None:
    """Change the last roll of this name in place, and return the index of its call."""
    for index in range(len(calls) - 1, 0, -1):
        for old in calls[index][::-1]:
            if isinstance(old, Rolled) and question_id(old.at, old.question) == name:
                new = old.with_faces(faces)
                calls[index] = tuple(new if each is old else each for each in calls[index])
                return index
    return None


def losses(wanted: Sequence[Log], made: Sequence[Log]) -> list[Json]:
    """List, latest first, each call that a replay could not make in full.

    `later` counts the calls that were wanted after it, and `is_gone` says that none of it was made.
    """
    kept, found = {id(entry) for call in made for entry in call}, []
    for later, call in enumerate(reversed(wanted)):
        fits = [id(entry) in kept for entry in call]
        if not all(fits):
            log = json.loads(log_text(call))
            found.append({"later": later, "is_gone": not any(fits), "log": log})
    return found


def take_back(calls: list[Log], mark: Ruled, index: int, number: int) -> int:
    """Reverse in place the change whose mark was at `index`. Return the first call that differs.

    `number` is the mark's among all calls. If an earlier call has been undone since, it differs
    from the one noted, and what the change left no place for has lost its place for good.
    """
    values, end = mark.values, index
    for lost in values["lost"] if values.get("number") == number else ():
        place = end - lost["later"] - (not lost["is_gone"])
        if place < 1:
            break
        call = tuple(entry_from_json(row, mark.revision) for row in lost["log"])
        calls[place : place + (not lost["is_gone"])] = [call]
        index, end = min(index, place), end + lost["is_gone"]
    if mark.ruling == CORRECT:
        return min(index, put_faces(calls, values["question"], values["was"]) or index)
    for place in range(end - 1, 0, -1):
        if [each.text for each in calls[place]] == [values["added"]]:
            del calls[place]
            return min(index, place)
    return index
