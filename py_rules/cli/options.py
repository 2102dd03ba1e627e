"""`--option NAME=VALUE`, which several commands take."""

import argparse
from collections.abc import Sequence

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json
from py_rules.engine.prose import quoted
from py_rules.importing.json_text import parse_one
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.setup import read_options


def add_option_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option", metavar="NAME=VALUE", action="append", default=[], help="may be repeated"
    )


def given_options(ruleset: AnyRuleset, settings: Sequence[str]) -> Json:
    """Return the ruleset's options, checked, from what followed each `--option`."""
    options: Json = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not (name and value):
            raise TussleError("--option", f"must be NAME=VALUE, not {quoted(setting)}")
        if name in options:
            raise TussleError("--option", f"{quoted(name)} is given twice")
        try:
            options[name] = parse_one(value) if value[0] in "[{" else value
        except TussleError as error:
            raise TussleError(f"--option {name}", error.problem) from None
    return read_options(ruleset, options)
