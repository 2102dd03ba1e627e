"""JSON: a fighter, a roster, Foundry's exported actors, or another tool's file."""

import re
from typing import Any

from py_rules.engine.fields import Json
from py_rules.engine.limits import MOST_COLUMNS
from py_rules.engine.prose import listed, quoted
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.registry import SYSTEMS, draft_actor, exporting_system
from py_rules.importing.columns import column_named
from py_rules.importing.found import Found, ImportResult
from py_rules.importing.json_text import parse_all, without_repeats
from py_rules.importing.refusals import check_count, refusal
from py_rules.importing.rows import Row, read_rows
from py_rules.importing.tools import read_other_tool
from py_rules.sheets import sheet


def read_json(text: str) -> ImportResult:
    documents = parse_all(text)
    if imported := read_other_tool(documents):
        return imported
    entries = _entries(documents[0]) if len(documents) == 1 else documents
    check_count(len(entries))
    if not entries:
        raise refusal("holds no fighters")
    for index, entry in enumerate(entries, 1):
        if not isinstance(entry, dict):
            raise refusal(f"entry {index} must be an object with a name, not {quoted(entry)}")
    if all(map(_is_actor, entries)):
        return ImportResult("Foundry actor", [_actor(entry) for entry in entries])
    rows = [_row(entry, f"Entry {index}") for index, entry in enumerate(entries, 1)]
    fighters, notes = read_rows(rows, usual_mark=".")
    is_alone = len(entries) == 1 and entries[0] is documents[0]
    return ImportResult("fighter file" if is_alone else "roster", fighters, notes)


def _is_actor(entry: Json) -> bool:
    return isinstance(entry.get("system", entry.get("data")), dict) and "type" in entry


def _is_named(entry: Json) -> bool:
    columns = map(column_named, entry)
    return any(column and column.field is sheet.NAME for column in columns)


def _entries(document: object) -> list[Any]:
    if isinstance(document, list):
        return _from_grid(document) if document and isinstance(document[0], list) else document
    if not isinstance(document, dict) or _is_actor(document):
        return [document]
    if saved := re.fullmatch(r"tussle-([a-z-]{1,30})", str(document.get("format"))):
        if saved[1] != "roster":
            raise refusal(f"is a saved {saved[1]}, not a roster; open it in the page")
        return _entries(document.get("fighters", []))
    lists = {
        key: value
        for key, value in document.items()
        if isinstance(value, list)
        and value
        and isinstance(value[0], dict)
        and not column_named(key)
    }
    if "fighters" in lists or (lists and not _is_named(document)):
        if "fighters" not in lists and len(lists) > 1:
            raise refusal("holds several lists; name the one to read “fighters”")
        return lists.get("fighters") or next(iter(lists.values()))
    if document and all(isinstance(value, dict) for value in document.values()):
        check_count(len(document))
        return [each if _is_named(each) else {"name": key} | each for key, each in document.items()]
    return [document]


def _from_grid(grid: list[Any]) -> list[Any]:
    """Read a header and then rows, which is how a spreadsheet writes JSON."""
    header, *rows = grid
    check_count(len(rows))
    names = [each if isinstance(each, str) else "" for each in header]
    for index, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != len(names):
            raise refusal(f"row {index} must be a list as long as the header")
    return [without_repeats(list(zip(names, row, strict=True))) for row in rows]


def _row(entry: Json, source: str) -> Row:
    cells: list[tuple[str, object]] = []
    for key, value in entry.items():
        # A group such as "abilities" is looked into.
        is_group = isinstance(value, dict) and not column_named(key)
        inner = value.items() if is_group else [(key, value)]
        cells += [
            (f"{key}.{name}" if is_group and _is_named({name: each}) else name, each)
            for name, each in inner
        ]
    if len(cells) > MOST_COLUMNS:
        raise refusal(f"{source.lower()} has more than {MOST_COLUMNS} fields")
    if not _is_named(entry):
        raise refusal(f"{source.lower()} has no name")
    return Row(source, cells)


def _actor(entry: Json) -> Found:
    # Before Foundry 10, what is now `system` was `data`.
    if "system" not in entry:
        items = [each.data for each in Document(entry).entries("items")]
        renamed = [each | {"system": each.get("data")} for each in items if isinstance(each, dict)]
        entry = entry | {"system": entry["data"], "items": renamed}
    system = exporting_system(entry)
    if not system.is_known:
        which = f"the {quoted(system.id)} system" if system.id else "another game system"
        known = listed(each.id for each in SYSTEMS.values() if each.is_known)
        raise refusal(f"holds a Foundry actor of {which}; Tussle reads {known}")
    draft, _ = draft_actor(entry, system)
    return Found(draft, f"Foundry actor ({system.id})", system.grapple)
