"""Heights and weights as people write them: in a box of their own, or in a sentence."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from py_rules.engine.prose import quoted
from py_rules.importing.reading.printed import LONGEST_PROSE, one_line


def _units(sizes: Mapping[str, float]) -> dict[str, float]:
    return {name: size for names, size in sizes.items() for name in names.split()}


INCHES = _units(
    {
        "\" '' in ins inch inches": 1,
        "' ft foot feet": 12,
        "cm centimeter centimeters centimetre centimetres": 1 / 2.54,
        "m meter meters metre metres": 100 / 2.54,
    }
)
POUNDS = _units(
    {
        "lb lbs pound pounds #": 1,
        "oz ounce ounces": 1 / 16,
        "st stone": 14,
        "ton tons": 2000,
        "kg kgs kilo kilos kilogram kilograms": 1 / 0.45359237,
        "tonne tonnes": 1000 / 0.45359237,
    }
)
_NEXT_SMALLER = {12: 1, 14: 1, INCHES["m"]: INCHES["cm"]}
_SMALL = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
    "|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split("|"), 1)}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)}
_IN_WORDS = rf"(?:(?:{_TENS})[ -]?)?(?:{_SMALL})\b|(?:{_TENS})\b"
_NUMBER = (
    r"(?:\d{1,3}[ -])?\d/\d|\d{1,3}(?:[,. ]\d{3}){1,3}(?:[.,]\d{1,2})?(?!\d)"
    rf"|\d{{1,8}}(?:[.,]\d{{1,17}})?|\.\d{{1,6}}|half an?\b|a(?= ton)|{_IN_WORDS}"
)
_HEDGE = r"(?:about |around |approx\.? |c\. ?|~ ?)?"


def _amount(units: Mapping[str, float]) -> str:
    """Return a pattern for a number or range, its unit, and any remainder in a smaller unit."""
    unit = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    return (
        rf"(?<![\w.,/])(?:(?P<low>{_NUMBER}) ?(?P<low_unit>{unit})?"
        r"(?:(?<!ty) ?- ?| to | and )(?!\d/))?"
        rf"(?P<high>{_NUMBER})(?:[ -]?(?P<unit>{unit})(?![a-z])\.?"
        rf"(?:,? ?(?P<rest>{_NUMBER}) ?(?P<rest_unit>{unit})?(?![a-z])\.?)?)?"
    )


_LENGTH = re.compile(_HEDGE + _amount(INCHES) + "(?: tall| long| high)?", re.ASCII)
_WEIGHT = re.compile(_HEDGE + _amount(POUNDS), re.ASCII)
_LENGTH_IN_PROSE = re.compile(
    r"(?:(?:as )?(?P<lead>tall as|long as|heights? of|lengths? of) (?:up to |about )?)?"
    + _amount(INCHES)
    + r"(?(lead)|(?: or more|\+)?[ -]?(?P<way>tall|high|in height|long|in length)\b)",
    re.ASCII,
)
_WEIGHT_IN_PROSE = re.compile(_amount(POUNDS), re.ASCII)
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:tentacle|tail|horn|tusk|wing|arm|leg|claw|neck|tongue|fang|beak|cone|line|cloud|wall"
    r"|web|tunnel|lair|nest|egg|sword|spear|club|rocks|boulder|jump|leap|carry|carrie|load"
    r"|victim|prey|target|opponent)s?\b[^.,;]*$|\b(?:creatures?|foes?|anything) (?:up to|under) $"
    r"|\b(?:wide|high) by $"
)
_WEIGHS = re.compile(r"\bweigh[^.;\d]{0,40}$|\b(?:tall|long|high)(?:,| and) (?:about )?$")


class Mention(NamedTuple):
    value: float
    words: str


def read_number(text: str, decimal_mark: str = ".") -> float:
    """Read a number. `1,500` and `1.500` follow `decimal_mark`, and are refused without one."""
    if text in {"a", "half a", "half an"}:
        return 1 if text == "a" else 0.5
    if text[:1].isalpha() and re.fullmatch(_IN_WORDS, text):
        return sum(_WORDS[each] for each in re.findall(r"[a-z]+ty|[a-z]+", text))
    if mixed := re.fullmatch(r"(?:(\d+)[ -])?(\d)/([1-9])", text):
        return int(mixed[1] or 0) + int(mixed[2]) / int(mixed[3])
    digits = text.replace(" ", "")
    marks = re.findall(r"[.,]", digits)
    mark = marks[-1] if marks and marks.count(marks[-1]) == 1 else ""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        if not decimal_mark:
            raise ValueError(
                f"could be thousands or a decimal in {quoted(text)}; "
                "write it without a thousands separator"
            )
        mark = mark if mark == decimal_mark else ""
    whole, _, fraction = digits.partition(mark) if mark else (digits, "", "")
    if not re.fullmatch(r"\d*|\d{1,3}(?:[.,]\d{3})+", whole) or not digits.strip(".,"):
        raise ValueError(f"must be a number, not {quoted(text)}")
    return float(f"{re.sub(r'[.,]', '', whole)}.{fraction}")


def _value(match: re.Match[str], units: Mapping[str, float], unit: str, mark: str) -> float:
    size = units[match["unit"] or unit]
    value = read_number(match["high"], mark) * size
    if match["rest"]:
        smaller = units[match["rest_unit"]] if match["rest_unit"] else _NEXT_SMALLER.get(size, 0)
        rest = read_number(match["rest"], mark) * smaller
        if not smaller or rest >= size:
            raise ValueError(f"must be one measurement, not {quoted(match[0])}")
        value += rest
    if match["low"]:
        low = read_number(match["low"], mark) * units.get(match["low_unit"], size)
        if units.get(match["low_unit"]) == 12 and size == 1:  # As in 5'-10".
            return low + value
        if low > value:
            raise ValueError(f"must be one measurement, not {quoted(match[0])}")
        value = (low + value) / 2
    return round(value, 2 if value < 10 else 1)


def read_length(text: str, unit: str = "", decimal_mark: str = ".") -> float:
    """Read a length in inches. `unit` is for a bare number, and a range gives its middle."""
    match = _LENGTH.fullmatch(one_line(text[:80]).lower())
    if not match:
        raise ValueError(f"must be a length such as 5'10\", 70 in or 178 cm, not {quoted(text)}")
    if not (match["unit"] or unit):
        # Only in inches is such a number the height of a person.
        if match["low"] or not 30 <= read_number(match["high"], decimal_mark) <= 90:
            raise ValueError(f"needs a unit (in, ft, cm or m) after {quoted(text)}")
        unit = "in"
    return _value(match, INCHES, unit, decimal_mark)


def read_weight(text: str, unit: str = "", decimal_mark: str = ".") -> float:
    """Read a weight in pounds. `unit` is for a bare number, and a range gives its middle."""
    match = _WEIGHT.fullmatch(one_line(text[:80]).lower())
    if not match:
        raise ValueError(f"must be a weight such as 180 lb or 82 kg, not {quoted(text)}")
    return _value(match, POUNDS, unit or "lb", decimal_mark)


def _mention(match: re.Match[str], units: Mapping[str, float]) -> Mention | None:
    before = match.string[max(0, match.start() - 40) : match.start()]
    after = match.string[match.end() : match.end() + 20].split()[:1]
    if not match["unit"] or _OF_SOMETHING_ELSE.search(before):
        return None
    if re.search(r"(?:hundred|thousand)(?: and)? $", before):
        return None
    if after and _OF_SOMETHING_ELSE.match(after[0].strip(".,;")):
        return None
    # A bare number after pounds is a page's, or the next sentence's.
    if match["rest"] and not match["rest_unit"] and units is POUNDS and units[match["unit"]] != 14:
        shorter = match.re.match(match.string, match.start(), match.start("rest"))
        return shorter and _mention(shorter, units)
    try:
        return Mention(_value(match, units, "", "."), match[0].rstrip("."))
    except ValueError:
        return None


def length_in(prose: str) -> Mention | None:
    """Find the creature's own height or length, whichever is greater."""
    first: dict[bool, Mention] = {}
    for match in _LENGTH_IN_PROSE.finditer(prose[:LONGEST_PROSE].lower()):
        if found := _mention(match, INCHES):
            first.setdefault(bool(re.search("long|length", match[0])), found)
    return max(first.values(), default=None)


def weight_in(prose: str) -> Mention | None:
    """Find the creature's own weight, as opposed to what it carries or throws."""
    text = prose[:LONGEST_PROSE].lower()
    for match in _WEIGHT_IN_PROSE.finditer(text):
        is_weighed = _WEIGHS.search(text[max(0, match.start() - 50) : match.start()])
        if (is_weighed or text.startswith(" in weight", match.end())) and (
            found := _mention(match, POUNDS)
        ):
            return found
    return None
