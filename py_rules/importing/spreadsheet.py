"""Rosters as CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from py_rules.engine.limits import MOST_COLUMNS
from py_rules.engine.prose import quoted
from py_rules.importing.columns import column_named
from py_rules.importing.export import unguarded
from py_rules.importing.found import ImportResult
from py_rules.importing.reading.measures import INCHES, POUNDS
from py_rules.importing.refusals import check_count, refusal
from py_rules.importing.rows import Row, read_rows
from py_rules.sheets import sheet

_SEPARATORS = ",\t;|"
_HEADER_WITHIN = 50
_UNITS = {"", *INCHES, *POUNDS}
_FOOTER = re.compile(r"(?:grand |sub)?totals?:?|sum|average|mean", re.IGNORECASE)


class Header(NamedTuple):
    known: int
    line: int
    separator: str
    has_names: bool


def find_header(text: str) -> Header | None:
    """Return the early row that names the most fields."""
    start, best = text[:100_000], None
    for separator in _SEPARATORS:
        for line, cells in islice(_records(start, separator), _HEADER_WITHIN):
            columns = [column for cell in cells[:MOST_COLUMNS] if (column := column_named(cell))]
            names = [column for column in columns if column.field is sheet.NAME]
            known = len({column.field.name for column in columns})
            # A lone word is a header only if it is the very first, and is "Name".
            is_list = line == 1 and names and not names[0].is_fallback
            if (known > 1 or (is_list and not cells[0].endswith(":"))) and (
                best is None or (bool(names), known) > (best.has_names, best.known)
            ):
                best = Header(known, line, separator, bool(names))
    return best


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that is not empty, and the line that it starts on."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise refusal(f"line {line} has a very long cell, or a quote that is not closed") from None


def read_spreadsheet(text: str, header: Header) -> ImportResult:
    """Read every table in a sheet. Each may have a header of its own."""
    headings: list[str] = []
    table = 0
    rows: list[Row] = []
    skipped: list[str] = []
    for line, raw, is_title in _with_titles(_records(text, header.separator)):
        if line == header.line or _is_header(raw):
            table += _headings(raw) != headings
            headings = _headings(raw)
        elif headings and not re.fullmatch(r"[-:=\s]*", "".join(raw)):
            _check_shape(line, raw, len(headings), header.separator)
            cells = [cell.strip() for cell in raw[: len(headings)]]
            first = next(filter(None, cells))
            if cells == headings:
                continue
            if with_units := _with_units(headings, cells):
                headings = with_units
            elif is_title or _FOOTER.fullmatch(first) or (len(raw) == 1 and len(headings) > 2):
                skipped.append(f"Line {line} is not read as a fighter: {quoted(first)}.")
            else:
                values = zip(headings, map(unguarded, cells), strict=False)
                rows.append(Row(f"Line {line}", [each for each in values if each[1]], table))
            check_count(max(len(rows), len(skipped)))
    if not rows:
        raise refusal(f"has a header on line {header.line}, but no fighters below it")
    fighters, notes = read_rows(rows, usual_mark="." if header.separator == "," else "")
    return ImportResult("roster", fighters, notes + skipped)


def _with_titles(records: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str], bool]]:
    """Yield each record, and whether it is a lone cell just above a header."""
    for (line, cells), (_, below) in pairwise(chain(records, [(0, [])])):
        yield line, cells, sum(bool(cell.strip()) for cell in cells) == 1 and _is_header(below)


def _is_header(cells: list[str]) -> bool:
    """Return whether a row is a header. A fighter named Monster has values in its other cells."""
    filled = [cell for cell in cells[:MOST_COLUMNS] if cell.strip()]
    if any(cell.strip().isdecimal() for cell in filled):
        return False
    fields = {column.field for cell in filled if (column := column_named(cell))}
    return sheet.NAME in fields and len(fields) > max(1, len(filled) // 4)


def _headings(cells: list[str]) -> list[str]:
    headings = [cell.strip() for cell in cells]
    while not headings[-1]:
        headings.pop()
    if len(headings) > MOST_COLUMNS:
        raise refusal(f"has more than {MOST_COLUMNS} columns")
    return headings


def _with_units(headings: list[str], cells: list[str]) -> list[str]:
    """Return the headings with their units, if this row holds nothing but units."""
    if not all(cell.strip("()[].").lower() in _UNITS for cell in cells):
        return []
    joined = [f"{name} {unit}".strip() for name, unit in zip_longest(headings, cells, fillvalue="")]
    is_measured = (column_named(name) for name, unit in zip(joined, cells, strict=False) if unit)
    return joined if any(is_measured) else []


def _check_shape(line: int, cells: list[str], width: int, separator: str) -> None:
    """Refuse a row whose values may be under the wrong headings, or that swallowed others."""
    if "".join(cells[width:]).strip():
        raise refusal(
            f"line {line} has {len(cells)} cells, but the header has {width}; "
            "put quotes around any value that holds the separator"
        )
    if any("\n" in cell and cell.count(separator) >= max(1, width - 1) for cell in cells):
        raise refusal(f"line {line} has a quote that is not closed")
