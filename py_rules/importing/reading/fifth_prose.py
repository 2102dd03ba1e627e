"""What 5e says in words, alike in a stat block and on a Foundry item."""

import re
from dataclasses import replace

from py_rules.importing.reading.blows import Blow, hold_in
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet
from py_rules.sheets.weapons import OnHit

_HOLDS = re.compile(
    r"\b(?:is|be|and|are|becomes?) (?:also )?grappled(?! by)|(?:has|have|gains) the grappled"
    r"|attaches to|grapples? (?:the target|it)\b|\(escape dc",
    re.IGNORECASE,
)
_RESTRAINS = re.compile(
    r"\b(?:is|and|has the|have the)(?: also)? restrained|\bgrappled and restrained", re.IGNORECASE
)
_ESCAPE_DC = re.compile(r"escape DC:? ?(\d{1,2})\b", re.IGNORECASE | re.ASCII)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_COUNT = rf"\b({'|'.join(_COUNTS)})"


def grapples(text: str) -> bool:
    return bool(_HOLDS.search(text))


def holding(blow: Blow, text: str) -> Blow:
    """Return an attack that grapples, with what its description says of the hold."""
    escape = _ESCAPE_DC.search(text)
    is_squeeze = blow.squeeze or hold_in(blow.name) is OnHit.CONSTRICTS
    return replace(
        blow,
        hold=OnHit.CONSTRICTS if is_squeeze else OnHit.GRABS,
        escape_dc=int(escape[1]) if escape else blow.escape_dc,
        restrains=blow.restrains or bool(_RESTRAINS.search(text)),
    )


def put_multiattack(draft: Draft, text: str) -> None:
    """Count the attacks in wording such as `makes one Bite attack and two Claw attacks`."""
    routine = re.search(r"\bmakes ([^.:]{1,200})", text.lower())
    first_way = re.split(r",? or ", routine[1])[0] if routine else ""
    if count := sum(_COUNTS[word] for word in re.findall(rf"{_COUNT}\b", first_way)):
        draft.put(sheet.ATTACKS_PER_ACTION, count, f"makes {first_way}")
    else:
        draft.note("The number of attacks in its Multiattack could not be read.")
