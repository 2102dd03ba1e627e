"""`tussle compare`"""

import argparse
import json
from collections.abc import Iterator
from textwrap import wrap

from py_rules.games.comparisons import READY_COMPARISON
from py_rules.lab.comparison import ComparisonResult, ready_comparison
from py_rules.odds.jobs import finished

HELP = f"print the lab's comparison: {READY_COMPARISON.title}"
_WIDTH = 88


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")


def run(arguments: argparse.Namespace) -> None:
    comparison = finished(ready_comparison())
    print(json.dumps(comparison, indent=2) if arguments.json else "\n".join(_lines(comparison)))


def _lines(comparison: ComparisonResult) -> Iterator[str]:
    yield from (comparison["title"], "", *wrap(comparison["text"], _WIDTH))
    for table in comparison["tables"]:
        yield from ("", table["title"], *wrap(table["text"], _WIDTH))
        rows = [table["headings"], *table["rows"]]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
