"""Which way a table's armor classes run. One column runs one way, whatever its rows hold."""

import re
from collections.abc import Collection, Sequence

from py_rules.engine.fields import folded
from py_rules.importing.columns import column_named
from py_rules.importing.reading.printed import plain
from py_rules.sheets import sheet

_FIELD_NAMES = {field.name for field in sheet.FIELDS}
_LATER_FIELDS = (
    sheet.BASE_ATTACK, sheet.TOUCH_AC, sheet.GRAPPLE_BONUS, sheet.CMB, sheet.CMD,
    sheet.PROFICIENCY, sheet.ATHLETICS, sheet.ACROBATICS, sheet.STRENGTH_SAVE,
)  # fmt: skip
_LATER_HEADINGS = {"cr", "challenge", "challengerating", "passiveperception", "pb"}
_UNARMORED, _WORST_DESCENDING = 10, 14


def why_ascending(headings: Collection[str], cells: Sequence[object]) -> str:
    """Return why a table's armor class cells are ascending, or nothing if they are not."""
    fields = {heading: column.field for heading in headings if (column := column_named(heading))}
    own = [folded(heading) for heading, field in fields.items() if field is sheet.AC]
    is_stated = any("descending" in each or each == "dac" for each in own)
    # A fighter file or Tussle's own export means just what its fields say.
    if is_stated or sheet.ASCENDING_AC in fields.values() or _FIELD_NAMES.issuperset(headings):
        return ""
    texts = [plain(str(each)[:20]).strip() for each in cells]
    values = [int(found[0]) for each in texts if (found := re.match(r"-?\d{1,2}\b", each))]
    if not values or any("[" in each for each in texts):
        return ""
    if max(values) > _WORST_DESCENDING:
        return f"it goes up to {max(values)}"
    if sheet.THAC0 in fields.values():
        return ""
    for heading in headings:
        if fields.get(heading) in _LATER_FIELDS or folded(heading) in _LATER_HEADINGS:
            return f"there is also a column “{heading}”"
    is_mostly_over = 2 * sum(each > _UNARMORED for each in values) > len(values)
    return f"most of it is over {_UNARMORED}" if is_mostly_over else ""
