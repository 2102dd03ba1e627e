"""Telling what kind of thing was given, and reading it."""

import re

from py_rules.engine.errors import TussleError
from py_rules.engine.prose import capitalised, plural
from py_rules.importing.decoding import decode
from py_rules.importing.found import ImportResult
from py_rules.importing.json_files import read_json
from py_rules.importing.markup import plain_text
from py_rules.importing.preview import preview
from py_rules.importing.refusals import refusal
from py_rules.importing.shapes import ImportPreview
from py_rules.importing.spreadsheet import find_header, read_spreadsheet
from py_rules.importing.statblocks import read_stat_blocks

# Two braces open a Homebrewery frame.
_JSON = re.compile(r'(?://.*+\s++|/\*(?s:.*?)\*/\s*+)*+(?:\{(?!\{)|\[\s*(?:[\[\]{"/]|$))')


def read_fighters(data: bytes | str, name: str = "", *, strict: bool = False) -> ImportPreview:
    """Read every fighter in a file or in pasted text, ready for a preview.

    `name` is the file's, for errors. With `strict`, a roster's unreadable value is refused
    rather than left out.
    """
    try:
        text, notes = decode(data)
        imported = _read(text, name)
        fighters = [preview(found) for found in imported.fighters]
        if strict:
            _refuse_problems(imported)
    except TussleError as error:
        label = " ".join(name.split()) or "The text"
        raise TussleError(error.field, error.problem, label=label) from None
    count = plural(len(fighters), "fighter")
    return {
        "kind": imported.kind,
        "summary": f"{capitalised(imported.kind)}: {count}.",
        "notes": notes + imported.notes,
        "fighters": fighters,
    }


def _read(text: str, name: str) -> ImportResult:
    if _JSON.match(text.lstrip()[:2000]) or name.lower().endswith(".json"):
        return read_json(text)
    header = find_header(text)
    if header and header.has_names:
        return read_spreadsheet(text, header)
    plain = plain_text(text)
    if found := read_stat_blocks(plain):
        return ImportResult("stat block", found)
    if plain != text and (table := find_header(plain)) and table.has_names:
        return read_spreadsheet(plain, table)
    if header:
        raise refusal(f"has no Name column in its header, on line {header.line}")
    raise refusal(
        "holds no fighter: a stat block needs an armor class and Hit Dice or hit points, "
        "and a roster needs a header row with a Name column"
    )


def _refuse_problems(imported: ImportResult) -> None:
    for found in imported.fighters:
        if found.is_typed and found.draft.problems:
            where = f"{found.source.lower()} ({found.draft.sheet['name']})"
            raise refusal(f"{where}: {found.draft.problems[0]}")
