"""A token's sheet: its actor's, with the edits that are remembered for that actor."""

from collections.abc import Iterator
from contextlib import suppress

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Values
from py_rules.engine.state import SIDES
from py_rules.importing.actors import Reading
from py_rules.melee.ruleset import AnyRuleset
from py_rules.sheets import sheet
from py_rules.vtt.links import Link, LinkedBout
from py_rules.vtt.tokens import EnteringToken
from py_rules.vtt.writes import Write

_NOT_REMEMBERED = {
    each.name for each in (sheet.NAME, sheet.TOKEN, sheet.HIT_POINTS, sheet.MAX_HIT_POINTS)
}


def enter(
    entrant: EnteringToken, reading: Reading, ruleset: AnyRuleset, options: Values
) -> tuple[Json, Link]:
    name = entrant.name.strip()[: sheet.NAME.longest] or "Unnamed"
    read = sheet.check_sheet(
        reading.sheet | {"name": name, "npc": entrant.is_npc, "token": entrant.token}
    )
    weapons = {each.text: each.item_id for each in reversed(reading.weapons)}
    link = Link(entrant.token, entrant.actor, read, weapons, list(reading.notes))
    # An edit lapses once the actor's own value changes, as at a new level.
    edits = {
        field: edit["now"]
        for field, edit in entrant.edits.items()
        if isinstance(edit, dict) and "now" in edit and edit.get("was") == read.get(field)
    }
    with suppress(TussleError):
        edited = sheet.check_sheet(read | edits)
        ruleset.fighter(edited, "f1", SIDES[0], options)
        link.edits = _differences(read, edited)
        return edited, link
    if edits:
        link.notes.append("The edits remembered for this actor no longer fit it.")
    return read, link


def remember_edits(bout: LinkedBout) -> Iterator[Write]:
    for link, fighter in bout.linked():
        edits = _differences(link.read, fighter.sheet)
        if edits != link.edits:
            fields = (
                name for name in edits | link.edits if edits.get(name) != link.edits.get(name)
            )
            changes = {name: edits.get(name) for name in fields}
            link.edits = edits
            yield {"kind": "edits", "token": link.token, "changes": changes}


def _differences(read: Values, edited: Values) -> Json:
    return {
        name: {"was": read.get(name), "now": edited.get(name)}
        for name in (*read, *edited)
        if name not in _NOT_REMEMBERED and read.get(name) != edited.get(name)
    }
