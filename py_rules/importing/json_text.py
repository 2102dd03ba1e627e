"""JSON text, parsed within the limits."""

import json
import re
from typing import Any

from py_rules.engine.fields import Json
from py_rules.engine.json_errors import CUT_OFF, json_problem
from py_rules.engine.limits import MOST_NESTING, check_nesting
from py_rules.engine.prose import quoted
from py_rules.importing.refusals import FILE, check_count, refusal

# Half a character cannot be saved, and a control code would reach the terminal.
_ESCAPE = re.compile(
    r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\u001b\[[0-9;]{0,20}m|\\u(?:d[89a-f]\w|00[0189])\w",
    re.IGNORECASE,
)


def parse_all(text: str) -> list[Any]:
    """Parse one document, or one on each line as in Foundry's older packs.

    Comments, single quotes, bare field names, and a last or a missing comma are allowed.
    """
    from hjson import decoder  # noqa: PLC0415 (a browser installs it on first use)

    text = _ESCAPE.sub(lambda match: match[1] or r"\u0020", text.rstrip())
    check_nesting(text, FILE)
    scalars = json.JSONDecoder(parse_int=_number, parse_float=_number)
    settings = decoder.HjsonDecoder(object_pairs_hook=without_repeats, strict=False)
    # Hjson would take a mistyped value, with the rest of its line, as text without quotes.
    settings.parse_tfnns = lambda _, text, at: scalars.raw_decode(text, at)
    scan, _ = decoder.make_scanner(settings)
    documents: list[Any] = []
    try:
        character, at = decoder.getNext(text, len(text) - len(text.lstrip()))
        while character:
            document, at = scan(text, at)
            documents.append(document)
            check_count(len(documents))
            character, at = decoder.getNext(text, at)
    except (decoder.HjsonDecodeError, json.JSONDecodeError) as error:
        raise refusal(json_problem(error.msg, text, error.pos)) from None
    except IndexError:
        raise refusal(CUT_OFF) from None  # Hjson's way of saying that a comment is not closed.
    except RecursionError:
        # A quotation mark in a comment can hide brackets from `check_nesting`.
        raise refusal(f"is nested more than {MOST_NESTING} deep") from None
    return documents


def parse_one(text: str) -> object:
    """Parse a text that must hold just one document."""
    documents = parse_all(text)
    if len(documents) != 1:
        raise refusal(f"must hold one JSON value, not {len(documents):,}")
    return documents[0]


def _number(digits: str) -> int | float:
    """Read a number, as an integer if it is whole. Some programs write every one with a point."""
    value = float(digits)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def without_repeats(pairs: list[tuple[str, object]]) -> Json:
    values: Json = {}
    for key, value in pairs:
        if values.setdefault(key, value) is not value and values[key] != value:
            raise refusal(f"gives {quoted(key)} twice in one object, with two different values")
    return values
