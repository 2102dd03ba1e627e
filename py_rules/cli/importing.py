"""`tussle import`"""

import argparse
import json
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from py_rules.cli.printing import print_for_people
from py_rules.engine.errors import TussleError
from py_rules.engine.limits import MOST_BYTES
from py_rules.importing import read_fighters
from py_rules.importing.decoding import decode
from py_rules.importing.refusals import FILE, refusal
from py_rules.importing.shapes import Fact, ImportPreview
from py_rules.saves import documents, roster


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="stat blocks, Foundry actors or a roster; - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print a list of fighter files")


def run(arguments: argparse.Namespace) -> None:
    name = "standard input" if arguments.file == "-" else arguments.file
    try:
        data = _contents(arguments.file)
        _check_if_ours(decode(data)[0])
        result = read_fighters(data, name, strict=True)
    except TussleError as error:
        where = "" if error.field in {FILE, "saved", "version"} else f"{error.field}: "
        raise TussleError(" ".join(name.split()), where + error.problem) from None
    if not arguments.json:
        print_for_people("\n".join(_preview(result)))
        return
    for note in result["notes"]:
        print(note, file=sys.stderr)
    for fighter in result["fighters"]:
        for note in (*fighter["differences"], *fighter["notes"]):
            print(f"{fighter['name']}: {note}", file=sys.stderr)
    print(json.dumps([fighter["sheet"] for fighter in result["fighters"]], indent=2))


def _contents(file: str) -> bytes:
    """Read a file up to one byte past the limit, which is enough to have it refused."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise refusal(f"cannot be read ({error.strerror})") from None


def _check_if_ours(text: str) -> None:
    """Check the format and version of Tussle's own export, as the page does."""
    if documents.format_of(text) == roster.FORMAT:
        roster.load(text)


def _preview(result: ImportPreview) -> Iterator[str]:
    yield result["summary"]
    yield from result["notes"]
    for fighter in result["fighters"]:
        yield f"\n{fighter['name']}: {fighter['source']}, suited to {fighter['ruleset']}"
        parts = (
            ("Read", "; ".join(map(_value, fighter["read"]))),
            ("Estimated", "; ".join(map(_value, fighter["estimated"]))),
            ("Missing", "; ".join(fighter["missing"])),
            *(("Differs", each) for each in fighter["differences"]),
            *(("Note", each) for each in fighter["notes"]),
        )
        for title, text in parts:
            yield from textwrap.wrap(
                text, 100, initial_indent=f"  {title:<11}", subsequent_indent=" " * 13
            )


def _value(line: Fact) -> str:
    return f"{line['label']}: {line['text']}" + (f" ({line['why']})" if line["why"] else "")
