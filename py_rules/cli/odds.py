"""`tussle odds`"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap

from py_rules.cli.house_rules import add_rules_flag
from py_rules.cli.options import add_option_flag, given_options
from py_rules.cli.printing import print_for_people
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, as_object
from py_rules.engine.state import SIDES
from py_rules.engine.table_rules import OPTION
from py_rules.games.registry import find_ruleset
from py_rules.importing.decoding import decode
from py_rules.importing.json_text import parse_one
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.headline import headline
from py_rules.play.setup import Setup, read_options
from py_rules.play.table_rules import in_a_sentence
from py_rules.saves import table_rules_file
from py_rules.sheets.sheet import check_sheet

_MOST_BYTES = 1_000_000
_WIDTH = 88
_LONGEST_FRACTION = 40


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="one that `tussle rulesets` lists")
    parser.add_argument("a", metavar="A", type=Path, help="the fighter file of the one who starts")
    parser.add_argument("b", metavar="B", type=Path, help="the other's fighter file")
    add_option_flag(parser)
    parser.add_argument(
        "--table-rules", metavar="FILE", type=Path, help="a set that the page or Foundry exported"
    )
    add_rules_flag(parser)
    parser.add_argument("--maneuver", metavar="ID", help="such as trip, in place of the grab")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(arguments: argparse.Namespace) -> None:
    ruleset = find_ruleset(arguments.ruleset)
    options = given_options(ruleset, arguments.option)
    if arguments.table_rules:
        options = _with_table_rules(ruleset, options, arguments.table_rules)
    sheets = {}
    for side, path in zip(SIDES, (arguments.a, arguments.b), strict=True):
        try:
            sheets[side] = _read_fighter(path)
            ruleset.fighter(sheets[side], side, side, options)
        except TussleError as error:
            raise TussleError(str(path), str(error).removeprefix("file: ")) from None
    odds = headline(Setup.read(ruleset.id, sheets, options), arguments.maneuver)
    lines = list(_table(odds))
    if own := in_a_sentence(ruleset, options):
        lines += ["", *wrap(own, _WIDTH)]
    elif arguments.table_rules:
        lines += ["", f"Those table rules change nothing in {ruleset.id}."]
    print_for_people(json.dumps(odds, indent=2) if arguments.json else "\n".join(lines))


def _with_table_rules(ruleset: AnyRuleset, options: Json, path: Path) -> Json:
    if OPTION in options:
        raise TussleError("--table-rules", f"cannot be given with --option {OPTION}")
    try:
        rules = table_rules_file.load(_read_text(path, "table rules"))
    except TussleError as error:
        is_whole_file = error.field in {"file", "saved", "format", "version"}
        raise TussleError(str(path), error.problem if is_whole_file else str(error)) from None
    return read_options(ruleset, options | {OPTION: rules})


def _read_text(path: Path, what: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise TussleError("file", f"cannot be read ({error.strerror})") from None
    if len(data) > _MOST_BYTES:
        raise TussleError("file", f"is too large to be {what}")
    return decode(data)[0]


def _read_fighter(path: Path) -> Json:
    sheet = parse_one(_read_text(path, "a fighter file"))
    # `tussle import --json` prints a list.
    if isinstance(sheet, list):
        if len(sheet) != 1:
            raise TussleError("file", f"must hold one fighter, not a list of {len(sheet)}")
        sheet = sheet[0]
    return check_sheet(as_object(sheet, "file"))


def _table(odds: Json) -> Iterator[str]:
    yield f"{odds['a']} against {odds['b']}: {odds['title']}\n"
    is_short = len(odds["chance"]) <= _LONGEST_FRACTION
    exactly = f"exactly {odds['chance']}" if is_short else "--json gives the exact fraction"
    yield f"{odds['label']}  {odds['percent']}  ({exactly})"
    yield from wrap(" ".join(filter(None, (odds["means"], odds["refused"]))), _WIDTH)
    if options := odds["first_choice"]:
        rows = [("First action", "Chance", "Damage")]
        for each in options:
            damage = each["damage"]["text"] if each["damage"] else ""
            rows.append((each["label"], each["chance"]["text"], damage))
        first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
        yield ""
        yield from (f"{a:<{first}}  {b:<{second}}  {c}".rstrip() for a, b, c in rows)
    guesses = [f"{name}: {', '.join(each)}" for name, each in odds["estimated"].items() if each]
    if guesses:
        yield ""
        yield from (f"Estimated for {each}" for each in guesses)
