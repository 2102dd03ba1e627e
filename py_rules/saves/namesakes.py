"""Fighters who come into a roster under a name that it already has."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import TypedDict

from py_rules.engine.fields import Json
from py_rules.importing.preview import changes_in_words
from py_rules.play.entries import canonical


class Update(TypedDict):
    """A roster's fighter, what it would become, and the difference in words."""

    old: Json
    new: Json
    changes: str


def updates(
    roster: Sequence[Json], newcomers: Sequence[Json], edited: Json | None = None
) -> list[Update]:
    """Pair each newcomer with a fighter of its name whose numbers differ.

    `edited` is the sheet that a lone newcomer was edited from. If the roster's copy has changed
    since then, the update keeps those changes, and adds only what this edit changed.
    """
    return [
        {"old": roster[place], "new": new, "changes": changes_in_words(roster[place], new)}
        for place, _, new in _pairs(roster, newcomers, edited)
    ]


def updated(
    roster: Sequence[Json], newcomers: Sequence[Json], edited: Json | None = None
) -> tuple[list[Json], list[Json]]:
    """Return the roster with those updates made, and the newcomers that are left to add."""
    sheets, left = list(roster), dict(enumerate(newcomers))
    for place, index, new in _pairs(roster, newcomers, edited):
        sheets[place] = new
        del left[index]
    return sheets, list(left.values())


def _pairs(
    roster: Sequence[Json], newcomers: Sequence[Json], edited: Json | None
) -> list[tuple[int, int, Json]]:
    """Return each update's place in the roster, its place among the newcomers, and its sheet."""
    is_stale = edited is not None and edited not in roster
    coming, here = set(map(canonical, newcomers)), set(map(canonical, roster))
    places = defaultdict[str, deque[int]](deque)
    for place, sheet in enumerate(roster):
        if canonical(sheet) not in coming:
            places[_name(sheet)].append(place)
    if edited is not None and not is_stale:
        places[_name(edited)].clear()
    pairs = []
    for index, sheet in enumerate(newcomers):
        if places[_name(sheet)] and canonical(sheet) not in here:
            here.add(canonical(sheet))
            place = places[_name(sheet)].popleft()
            is_same_fighter = is_stale and edited and _name(edited) == _name(sheet)
            new = _with_edit(roster[place], edited, sheet) if edited and is_same_fighter else sheet
            pairs.append((place, index, new))
    return pairs


def _name(sheet: Json) -> str:
    return str(sheet.get("name")).casefold()


def _with_edit(current: Json, before: Json, after: Json) -> Json:
    edit = {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}
    return {key: value for key, value in (current | edit).items() if value is not None}
