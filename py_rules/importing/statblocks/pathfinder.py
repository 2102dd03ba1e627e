"""Pathfinder 1e stat blocks, which are those of 3.5 with CMB and CMD."""

import re

from py_rules.engine.prose import quoted
from py_rules.importing.reading.draft import Draft
from py_rules.importing.statblocks.blocks import Block
from py_rules.importing.statblocks.third import put_attached_bonus, read_third
from py_rules.sheets import sheet

_FIGURE = r"\b{}:? ?([+-]? ?\d{{1,3}}|-)(?!\d)\*? ?(?:\(([^()]{{1,200}})\))?"
_MANEUVERS = (
    (sheet.CMB, sheet.GRAPPLE_CMB, re.compile(_FIGURE.format("CMB"), re.ASCII)),
    (sheet.CMD, sheet.GRAPPLE_CMD, re.compile(_FIGURE.format("CMD"), re.ASCII)),
)
_WHILE_ATTACHED = re.compile(r"([+-]\d{1,3})[a-z ]{0,20}(?:attached|maintain)", re.ASCII)
_FIGURE_LAST = re.compile(r"(?:^|(?<=[,;] ))([a-z. ]{4,30}) ([+-]?\d{1,3})(?=[,;]|$)", re.ASCII)
_EXCEPTION = re.compile(r"([+-]?\d{1,3})([^\d]*)", re.ASCII)


def is_pathfinder(block: Block) -> bool:
    return any(pattern.search(block.prose) for _, _, pattern in _MANEUVERS)


def read_pathfinder(block: Block, draft: Draft) -> None:
    read_third(block, draft)
    for plain, to_grapple, pattern in _MANEUVERS:
        found = pattern.search(block.prose)
        if not found or found[1] == "-":
            draft.note(f"Its stat block gives no {plain.label}, so it is worked out.")
            continue
        usual = found[1].replace(" ", "")
        exceptions = (found[2] or "").lower()
        draft.put(plain, usual)
        # A block prints the figure for grapples whenever it differs, feats and grab included.
        draft.put(to_grapple, _figure_for("grapple", exceptions, draft) or usual, found[0].strip())
        if re.search(r"can(?:no|')t be[a-z, ]* grappled", exceptions):
            draft.put(sheet.UNGRAPPLEABLE, raw=True, origin=exceptions)
        if plain is sheet.CMD:
            _read_footing(exceptions, draft)
        elif attached := _WHILE_ATTACHED.search(exceptions):
            put_attached_bonus(draft, attached[1])


def _read_footing(exceptions: str, draft: Draft) -> None:
    if re.search(r"can(?:no|')t be[a-z, ]* tripped", exceptions):
        draft.put(sheet.LEGS, 0, exceptions)
    elif figure := _figure_for("trip", exceptions, draft):
        draft.put(sheet.TRIP_CMD, figure, exceptions)


def _figure_for(maneuver: str, exceptions: str, draft: Draft) -> str | None:
    """Return a maneuver's figure in `+7 bull rush, +9 grapple` or `22 vs. grapple and trip`."""
    if not re.match(r"[+-]?\d", exceptions):
        exceptions = _FIGURE_LAST.sub(r"\2 \1", exceptions)
    for figure, when in _EXCEPTION.findall(exceptions):
        if maneuver.removesuffix("e") not in when:
            continue
        if not re.search(r"\b(?:maintain|when|while|if|with)", when) or _is_usual(when, draft):
            return str(figure)
        draft.note(f"A figure for some {maneuver}s only is not used: {quoted(figure + when)}.")
    return None


def _is_usual(when: str, draft: Draft) -> bool:
    """Return whether `when attached` or `with tentacles` covers every hold that it takes."""
    holding = [row for row in draft.get(sheet.ATTACKS) or () if row.get("hold", "none") != "none"]
    return bool(holding) and all(
        row["name"] in when or (row.get("attaches") and "attached" in when) for row in holding
    )
