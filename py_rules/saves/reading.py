"""Reading any saved document: its JSON, its format and version, and its migrations."""

import json
from collections.abc import Callable, Sequence
from typing import TypeAlias

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Text, Values, Whole, as_object
from py_rules.engine.json_errors import json_problem
from py_rules.engine.limits import check_nesting, check_size

Migration: TypeAlias = Callable[[Values], Json]
"""Turns a document of one version into the next. It must not assume that the document is sound."""

_VERSION = Whole("version", "version", 1, 1_000_000, required=True)
HEADER = (Text("format", "format"), _VERSION)


def parse_json(text: object, name: str) -> Values:
    if not isinstance(text, str | bytes):
        raise TussleError(name, "must be JSON text")
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        check_nesting(text, name)
        return as_object(json.loads(text.removeprefix("\ufeff")), name)
    except TussleError:
        raise
    except json.JSONDecodeError as error:
        raise TussleError(name, json_problem(error.msg, error.doc, error.pos)) from None
    except UnicodeDecodeError:
        raise TussleError(name, "is not text, or is damaged") from None
    except ValueError:
        raise TussleError(name, "holds a number that is far too long") from None


def read_document(text: object, name: str, newest: int) -> Values:
    """Parse a document, which must have the format `name` and a version up to `newest`."""
    if isinstance(text, str | bytes):
        check_size(text, "saved")
    document, what = parse_json(text, "saved"), name.removeprefix("tussle-")
    if document.get("format") != name:
        raise TussleError("format", f"this is not a saved Tussle {what}")
    if _VERSION.get(document) > newest:
        raise _VERSION.error(f"this {what} was saved by a newer Tussle; update to open it")
    return document


def upgraded(document: Values, steps: Sequence[Migration]) -> Values:
    """Apply the steps that a document needs. The first of `steps` takes version 1 to version 2."""
    for version in range(_VERSION.get(document), len(steps) + 1):
        document = steps[version - 1](document) | {"version": version + 1}
    return document
