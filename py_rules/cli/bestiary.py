"""`tussle bestiary`"""

import argparse
import json
from collections.abc import Iterator, Sequence

from py_rules.bestiary import monsters
from py_rules.cli.options import add_option_flag, given_options
from py_rules.cli.printing import print_for_people
from py_rules.engine.fields import Json
from py_rules.engine.prose import quoted
from py_rules.games.registry import find_ruleset
from py_rules.importing.search import ranked, summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words", metavar="WORDS", nargs="*", help="a name, or what it does, such as swallows"
    )
    parser.add_argument(
        "--ruleset", metavar="R", required=True, help="one that `tussle rulesets` lists"
    )
    add_option_flag(parser)
    parser.add_argument("--json", action="store_true", help="print a list of fighter files")


def run(arguments: argparse.Namespace) -> None:
    ruleset, query = find_ruleset(arguments.ruleset), " ".join(arguments.words)
    listings = monsters(ruleset.id, given_options(ruleset, arguments.option))
    sheets = [listings[place].sheet for place in ranked(query, listings)]
    if arguments.json:
        print(json.dumps(sheets, indent=2))
    else:
        nothing = f"No monster for {ruleset.id} matches {quoted(query)}."
        print_for_people("\n".join(_table(sheets)) if sheets else nothing)


def _table(sheets: Sequence[Json]) -> Iterator[str]:
    names, sources = (max(len(each[key]) for each in sheets) for key in ("name", "source"))
    for each in sheets:
        yield f"{each['name']:<{names}}  {each['source']:<{sources}}  {summary(each)}"
