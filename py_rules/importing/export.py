"""A roster as CSV, which reads back whole."""

import csv
import io
import json
import re
from collections.abc import Sequence

from py_rules.engine.errors import inside
from py_rules.engine.fields import as_object
from py_rules.importing.refusals import check_count
from py_rules.sheets import sheet

# What a spreadsheet would take for a formula or a date, and our own mark against that.
_NOT_PLAIN_TEXT = re.compile(r"'*(?:[=+\-@\uff1d\uff0b\uff0d\uff20]|\d[-/]\d$)")


def write_roster(sheets: Sequence[object]) -> str:
    """Write a roster as CSV, with a byte-order mark, without which Excel misreads accents."""
    check_count(len(sheets))
    checked = []
    for index, raw in enumerate(sheets):
        values = as_object(raw, f"fighters[{index}]")
        with inside(f"fighters[{index}]"):
            checked.append(sheet.check_sheet(values))
    used = {sheet.NAME.name}.union(*checked)
    headings = [field.name for field in sheet.FIELDS if field.name in used]
    text = io.StringIO()
    # Quoting all text keeps a name whole in a spreadsheet that splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows([_cell(each.get(name, "")) for name in headings] for each in checked)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        is_simple = value and all(
            isinstance(each, str) and not re.search(r"[,;\[]", each) for each in value
        )
        value = "; ".join(value) if is_simple else json.dumps(value, ensure_ascii=False)
    if isinstance(value, float) and re.fullmatch(r"\d+\.\d{3}", str(value)):
        return f"{value}0"  # Three digits after a point could be taken for thousands.
    return f"'{value}" if isinstance(value, str) and _NOT_PLAIN_TEXT.match(value) else value


def unguarded(cell: str) -> str:
    """Return a cell without the apostrophe that kept it text."""
    is_guarded = cell.startswith("'") and (
        _NOT_PLAIN_TEXT.match(cell) or re.fullmatch(r"'18/\d\d", cell)
    )
    return cell[1:] if is_guarded else cell
