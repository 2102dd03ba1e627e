"""What a card says of a sheet under every ruleset: what is not played, and where it is from."""

from collections.abc import Iterator

from py_rules.engine.fields import Values
from py_rules.melee.ruleset import AnyRuleset
from py_rules.sheets import sheet
from py_rules.sheets.unplayed import unplayed_holds


def sheet_notes(ruleset: AnyRuleset, values: Values) -> Iterator[str]:
    form = (field for part in ruleset.fighter_form for field in part.fields)
    if unplayed := [*unplayed_holds(values, form), *(sheet.UNPLAYED.find(values) or ())]:
        yield f"Abilities not played: {', '.join(unplayed)}"
    if source := sheet.SOURCE.find(values):
        yield f"Source: {source}"
