"""CSV that opens safely in a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Write CSV. It starts with a byte order mark, without which Excel misreads UTF-8."""
    text = StringIO()
    text.write("\ufeff")
    # Quoted, a name with a semicolon stays whole where the list separator is one.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 6)
    if isinstance(value, str) and value.lstrip().startswith(_STARTS_A_FORMULA):
        return f"'{value}"
    return value
