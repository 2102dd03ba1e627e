"""The largest foe that a monster can grab, as descriptions word it."""

import re

from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet
from py_rules.sheets.creatures import SIZES

_SIZE = "|".join(SIZES)
_STEPS = {"one": 1, "two": 2, "three": 3}


def put_grab_limit(draft: Draft, description: str) -> None:
    text, sizes, own = description.lower(), list(SIZES), draft.get(sheet.SIZE)
    if named := re.search(rf"\b({_SIZE}) or smaller|up to ({_SIZE})|any size", text):
        draft.put(sheet.GRABS_UP_TO, named[1] or named[2] or sizes[-1], named[0])
        return
    found = re.search(
        r"(one|two|three) sizes? (?:categor\w+ )?(larger|smaller)|(?:its|own|same) size", text
    )
    if found and own:
        steps = _STEPS[found[1]] * (1 if found[2] == "larger" else -1) if found[1] else 0
        index = min(len(sizes) - 1, max(0, sizes.index(own) + steps))
        draft.put(sheet.GRABS_UP_TO, sizes[index], found[0])
    elif clings := re.search(r"\battach(?:es)?\b", text):
        # A stirge hangs on to its prey rather than holding it, so no prey is too large.
        draft.put(sheet.GRABS_UP_TO, sizes[-1], clings[0])
