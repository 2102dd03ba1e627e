"""One cell of a roster, in the form that its field takes."""

import re
from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Flag, Measure, Record, Rows, Several, Text, Whole
from py_rules.engine.prose import quoted
from py_rules.importing.columns import Column
from py_rules.importing.json_text import parse_one
from py_rules.importing.reading.measures import INCHES, read_length, read_number, read_weight
from py_rules.importing.reading.old_school import read_hit_dice
from py_rules.importing.reading.printed import one_line
from py_rules.sheets import sheet

NOTHING = frozenset({"-", "--", "?", "n/a", "na", "#n/a", "null", "nan", "unknown", "\\n"})
"""What people put in a cell to leave it empty."""
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d+[-. ](?:{_MONTH})\b.*|(?:{_MONTH})[-. ]\d+|\d+[-/.]\d+[-/.]\d+\b.*|\d+:\d\d(?::\d\d)?"
)
_FLAGS = dict.fromkeys(("y", "t", "x", "1", "\u2713", "\u2714"), True) | dict.fromkeys(
    ("n", "f", "0", "none"), False
)
_SIZES = {"t": "tiny", "sm": "small", "med": "medium", "lg": "large", "h": "huge"}
_SIZES |= {"f": "fine", "d": "diminutive", "g": "gargantuan", "c": "colossal"}
_UNITS = {sheet.SPEED.name: r"ft\.?|feet|'", sheet.MOVE.name: '"'}
_UNITS |= {sheet.BASE_ATTACK.name: r"(?:/\+\d+)+"}
_LONGEST_LIST = 10_000


def read_cell(column: Column, raw: object, decimal_mark: str) -> object:
    """Read one cell's value, or raise `ValueError` as a field does."""
    field = column.field
    if isinstance(raw, int | float) and not isinstance(raw, bool):
        # A number in JSON is exact, whatever the text around it uses.
        raw, decimal_mark = str(raw), "."
    if field is sheet.ATTACKS and isinstance(raw, list):
        return [_lower_keys(row) for row in raw]
    if not isinstance(raw, str):
        return raw
    if isinstance(field, Several | Rows | Record):
        return _list(raw)
    if isinstance(field, Text) or field in (sheet.WEAPON, sheet.OFF_HAND):
        return raw
    text = one_line(raw[:200]).lower()
    if _DATE.fullmatch(text) and not re.fullmatch(r"\d{1,3}(?:\.\d{3})+", text):
        raise ValueError(
            f"has been turned into a date or time, {quoted(raw)}; format the column as text"
        )
    if isinstance(field, Measure):
        return _measure(column, text, decimal_mark)
    return _scalar(field, text, decimal_mark)


def _lower_keys(row: object) -> object:
    return {key.lower(): value for key, value in row.items()} if isinstance(row, dict) else row


def _scalar(field: Field[Any], text: str, decimal_mark: str) -> object:
    if isinstance(field, Flag):
        return _FLAGS.get(text, text)
    if field is sheet.SIZE or field is sheet.GRABS_UP_TO:
        return _SIZES.get(text, text)
    if field is sheet.HIT_DICE:
        return read_hit_dice(re.sub(r"\.0+$", "", text.replace(",", ".")))
    if field in (sheet.STRENGTH, sheet.DEXTERITY):
        text = re.sub(r"(?<=\d) ?\((?:[+-]\d\d?|0)\)$", "", text)  # Its modifier.
    if isinstance(field, Whole) or field is sheet.STRENGTH:
        unit = _UNITS.get(field.name, "%|st|nd|rd|th|hp")
        match = re.fullmatch(rf"([+-]?) ?(\d[\d., ]*?) ?(?:{unit})?", text, re.ASCII)
        if match and (value := read_number(match[2], decimal_mark or _mark_in(text))) % 1 == 0:
            return int(f"{match[1]}{value:.0f}")
    return text


def _mark_in(text: str) -> str:
    """Guess a whole number's decimal mark: `1.250` is 1250, and `1.000` is unclear."""
    return "" if text.endswith("000") else "," if "." in text else "."


def _measure(column: Column, text: str, decimal_mark: str) -> float:
    own_unit = column.field.name.rpartition("_")[2]
    is_bare = re.fullmatch(r"\d[\d., ]*(?:e[+-]?\d{1,2})?", text, re.ASCII)
    if is_bare and "e" in text:
        text = format(float(text.replace(",", ".")), ".6f")
    if is_bare and own_unit in {column.unit, "ft"}:
        return read_number(text, decimal_mark)
    if own_unit == "lb":
        return read_weight(text, column.unit, decimal_mark)
    if column.unit in {"ft", "feet"} and re.fullmatch(r"\d[.,]1[01]?", text):
        raise ValueError(f"could be feet and inches or a decimal in {quoted(text)}; write 5'10\"")
    inches = read_length(text, column.unit, decimal_mark)
    if is_bare and (
        (column.unit == "cm" and inches < 1) or (column.unit == "m" and inches > 100 * INCHES["m"])
    ):
        raise ValueError(f"is unlikely as {quoted(text)} {column.unit}; write its unit after it")
    return inches / 12 if own_unit == "ft" else inches


def _list(text: str) -> object:
    """Read a list, or the JSON in which an export writes a field that has parts."""
    if len(text) > _LONGEST_LIST:
        raise ValueError(f"must be at most {_LONGEST_LIST:,} characters")
    if not text.startswith(("[", "{")):
        # A comma inside brackets, as in `Skill Focus (Hide, Spot)`, parts nothing.
        return re.split(";" if ";" in text else r",(?![^()]{0,80}\))", text)
    try:
        return parse_one(text)
    except TussleError as error:
        raise ValueError(error.problem) from None
