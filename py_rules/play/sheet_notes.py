"""What a card says of a sheet under every ruleset: what is not played, and where it is from."""

from collections.abc import Iterator

from py_rules.engine.fields import Values
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import HoldKind
from py_rules.melee.ruleset import AnyRuleset
from py_rules.sheets import sheet
from py_rules.sheets.attacks import hold_kinds_on

_ABILITIES = {
    HoldKind.ATTACH: "attach",
    HoldKind.TETHER: "strands",
    HoldKind.SWALLOW: "swallow",
    HoldKind.ENGULF: "engulf",
}


def sheet_notes(ruleset: AnyRuleset, values: Values) -> Iterator[str]:
    unplayed = list(sheet.UNPLAYED.find(values) or ())
    if isinstance(ruleset, GrapplingRuleset):
        lacking = (kind for kind in hold_kinds_on(values) if kind not in ruleset.hold_kinds)
        unplayed += (_ABILITIES[kind] for kind in lacking)
    if unplayed:
        yield f"Abilities not played: {', '.join(unplayed)}"
    if source := sheet.SOURCE.find(values):
        yield f"Source: {source}"
