"""JSON text, parsed within the limits."""

import json
import re
from typing import Any

from py_rules.engine.fields import Json
from py_rules.engine.limits import check_nesting
from py_rules.engine.prose import quoted
from py_rules.importing.refusals import FILE, check_count, refusal

_BETWEEN_DOCUMENTS = re.compile(r"\s*")
# People add comments and leave a last comma. Strings are matched so as to be passed over.
_MAY_BE_TYPED = re.compile(r"(?<!:)//|/\*|,\s*+[]}]")
_ONLY_TYPED = re.compile(
    r'"(?:[^"\\]++|\\.)*+"?|//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=(?:\s++|//[^\n,]*+)*+[]}])', re.DOTALL
)
# Half a character cannot be saved, and a control code would reach the terminal.
_ESCAPE = re.compile(
    r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\u001b\[[0-9;]{0,20}m|\\u(?:d[89a-f]\w|00[0189])\w",
    re.IGNORECASE,
)


def parse_json(text: str) -> list[Any]:
    """Parse one document, or one on each line as in Foundry's older packs."""
    text = _ONLY_TYPED.sub(_blanked, text) if _MAY_BE_TYPED.search(text) else text
    text = _ESCAPE.sub(lambda match: match[1] or r"\u0020", text)
    check_nesting(text, FILE)
    decoder = json.JSONDecoder(
        object_pairs_hook=without_repeats, parse_int=_number, parse_float=_number, strict=False
    )
    documents: list[Any] = []
    position = len(text) - len(text.lstrip())
    while position < len(text):
        try:
            document, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
            raise refusal(f"is not valid JSON at {where}: {cause}") from None
        documents.append(document)
        check_count(len(documents))
        gap = _BETWEEN_DOCUMENTS.match(text, end)
        position = gap.end() if gap else end
    return documents


def _blanked(match: re.Match[str]) -> str:
    """Blank out a match but keep its line breaks, so that an error names the right line."""
    return match[0] if match[0][0] == '"' else " " + "\n" * match[0].count("\n")


def _number(digits: str) -> int | float:
    """Read a number, as an integer if it is whole. Some programs write every one with a point."""
    value = float(digits)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def without_repeats(pairs: list[tuple[str, object]]) -> Json:
    values: Json = {}
    for key, value in pairs:
        if values.setdefault(key, value) is not value and values[key] != value:
            raise refusal(f"gives {quoted(key)} two different values in one object")
    return values
