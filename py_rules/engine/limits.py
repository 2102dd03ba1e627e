"""How much is accepted. Below these, time and memory grow in step with size."""

import re
from itertools import accumulate

from py_rules.engine.errors import TussleError

MOST_BYTES = 20 * 1024 * 1024
MOST_NESTING = 64
MOST_CONTAINERS, MOST_VALUES = 1_500_000, 4_000_000
"""More than any file of `MOST_BYTES` has, if Tussle wrote it."""
MOST_FIGHTERS = 10_000
MOST_COLUMNS = 500
MOST_ENTRIES = 20_000

_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def check_size(data: bytes | str, field: str) -> None:
    is_over = len(data) > MOST_BYTES
    if is_over or (isinstance(data, str) and len(data.encode("utf-8", "replace")) > MOST_BYTES):
        raise TussleError(field, f"is larger than {MOST_BYTES // 2**20} MB")


def check_value_count(json_text: str, field: str) -> None:
    """Refuse JSON whose values would fill the memory. This is far quicker than parsing it."""
    containers = json_text.count("{") + json_text.count("[")
    if containers > MOST_CONTAINERS or json_text.count(",") > MOST_VALUES:
        raise TussleError(field, "has far more values in it than any file of Tussle's")


def check_nesting(json_text: str, field: str) -> None:
    """Refuse JSON that is too deep or too full. A browser might not survive parsing it."""
    check_value_count(json_text, field)
    unescaped = json_text.replace("\\\\", "").replace('\\"', "")
    brackets = re.sub(r"[^][{}]+", "", re.sub(r'"[^"]*"?', "", unescaped))
    if any(depth > MOST_NESTING for depth in accumulate(map(_STEP.__getitem__, brackets))):
        raise TussleError(field, f"is nested more than {MOST_NESTING} deep")
