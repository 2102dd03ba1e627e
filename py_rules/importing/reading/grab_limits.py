"""The largest foe that a monster can hold, as descriptions word it."""

import re
from typing import NamedTuple

from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet
from py_rules.sheets.creatures import SIZES, size_from

_SIZE = "|".join(SIZES)
_LARGEST = list(SIZES)[-1]
_STEPS = {"one": 1, "two": 2, "three": 3}
_NAMED = re.compile(
    rf"\b({_SIZE})(?:[ -]sized?)?(?: \w+)? (?:or|and) smaller"
    rf"|(?:up to|no (?:larger|bigger) than) (?:size )?({_SIZE})|any size"
)
_RELATIVE = re.compile(
    r"(one|two|three) (?:or more )?sizes? (?:categor\w+ )?(larger|smaller)|(?:its|own|same) size"
    r"|(?:large|big) as itself"
)


class SizeLimit(NamedTuple):
    size: str
    words: str


def size_limit(description: str, own: str | None) -> SizeLimit | None:
    """Return the largest size that a description allows, for a creature of the size `own`."""
    text = description.lower()
    if named := _NAMED.search(text):
        return SizeLimit(named[1] or named[2] or _LARGEST, named[0])
    if not own or not (found := _RELATIVE.search(text)):
        return None
    steps = _STEPS[found[1]] * (1 if found[2] == "larger" else -1) if found[1] else 0
    return SizeLimit(size_from(own, steps), found[0])


def put_grab_limit(draft: Draft, description: str) -> None:
    if limit := size_limit(description, draft.get(sheet.SIZE)):
        draft.put(sheet.GRABS_UP_TO, *limit)
    elif clings := re.search(r"\battach(?:es)?\b", description.lower()):
        # A stirge hangs on to its prey rather than holding it, so no prey is too large.
        draft.put(sheet.GRABS_UP_TO, _LARGEST, clings[0])
