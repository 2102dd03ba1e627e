"""Arguments in, exit status out."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from py_rules import TussleError, __version__
from py_rules.cli import bestiary, compare, house_rules, importing, odds
from py_rules.cli.build import build
from py_rules.cli.serve import DEFAULT_PORT, serve
from py_rules.engine.fields import Whole
from py_rules.engine.house_rules import HouseRuleError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> _Parser:
    parser = _Parser(prog="tussle", description="Runs grapples, disarms and arm wrestling.")
    parser.add_argument("--version", action="version", version=f"tussle {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the page on this machine")
    serving.add_argument(
        "--port", metavar="N", help=f"default {DEFAULT_PORT}; 0 takes any free one"
    )
    building = commands.add_parser(
        "build", help="write the site, tussle.html, the Foundry module and the Owlbear extension"
    )
    building.add_argument("directory", metavar="DIR", type=Path)
    building.add_argument(
        "--release-url",
        metavar="URL",
        help="the folder that module.zip and module.json will be published in",
    )
    building.add_argument(
        "--manifest-url", metavar="URL", help="where Foundry should look for updates, if elsewhere"
    )
    building.add_argument(
        "--site-url",
        metavar="URL",
        help="where site/ will be published; Owlbear needs it unless that is a domain's root",
    )
    odds.configure(commands.add_parser("odds", help="work out a pair's exact chance"))
    compare.configure(commands.add_parser("compare", help=compare.HELP))
    listing = commands.add_parser("rulesets", help="list the rulesets and their options")
    house_rules.add_rules_flag(listing)
    starting = commands.add_parser("new-rule", help="write an example house rule to start from")
    starting.add_argument("file", metavar="FILE.py", type=Path)
    importing.configure(commands.add_parser("import", help="read fighters from a file"))
    bestiary.configure(commands.add_parser("bestiary", help="find a game's monsters"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.command == "serve":
            port = Whole("--port", "--port", 0, 65535, default=DEFAULT_PORT)
            serve(port.get({"--port": arguments.port}))
        elif arguments.command == "odds":
            with house_rules.loaded(arguments.rules):
                odds.run(arguments)
        elif arguments.command == "compare":
            compare.run(arguments)
        elif arguments.command == "build":
            addresses = (arguments.release_url, arguments.manifest_url, arguments.site_url)
            for path in build(arguments.directory, *addresses):
                print(f"Wrote {path}")
        elif arguments.command == "import":
            importing.run(arguments)
        elif arguments.command == "bestiary":
            bestiary.run(arguments)
        else:
            house_rules.run(arguments)
    except (TussleError, HouseRuleError) as error:
        print("tussle:", *str(error).splitlines(), file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. Python would flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
