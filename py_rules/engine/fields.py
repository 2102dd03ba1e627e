"""Fields: each one checks a typed value, and describes its own input to the page."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.prose import listed, number, plain_signs, quoted

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Values: TypeAlias = Mapping[str, object]
Control: TypeAlias = Literal[
    "text", "number", "flag", "select", "checklist", "record", "rows", "fighter"
]


class FormChoice(TypedDict):
    value: str
    label: str


class FormField(TypedDict):
    """A field as the page is told of it."""

    name: str
    label: str
    control: Control
    hint: str
    default: object
    required: bool
    suggestions: NotRequired[list[str]]
    low: NotRequired[int]
    high: NotRequired[int]
    most: NotRequired[int]
    choices: NotRequired[list[FormChoice]]
    fields: NotRequired[list["FormField"]]
    fold: NotRequired[str]


def is_blank(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


@lru_cache(maxsize=1024)
def folded(text: str) -> str:
    """Return the form in which names are compared, so that `Long Sword` equals `longsword`."""
    return "".join(letter for letter in text.casefold() if letter.isalnum())


@dataclass(frozen=True)
class Field(ABC, Generic[T]):
    control: ClassVar[Control] = "text"

    name: str
    label: str
    _: KW_ONLY
    hint: str = ""
    default: object = None
    required: bool = False
    fold: str = ""
    """For a field of a row that is seldom needed, the heading that it is folded away under."""

    @abstractmethod
    def parse(self, raw: object) -> T:
        """Raise `ValueError` with the rest of a sentence that starts with this field."""

    def error(self, problem: str) -> TussleError:
        return TussleError(self.name, problem, label=self.label)

    def is_missing(self, raw: object) -> bool:
        return is_blank(raw)

    def find(self, values: Values) -> T | None:
        raw = values.get(self.name)
        if self.is_missing(raw):
            raw = self.default
        if raw is None:
            return None
        try:
            return self.parse(raw)
        except TussleError:
            raise
        except ValueError as error:
            raise self.error(str(error)) from None

    def get(self, values: Values) -> T:
        value = self.find(values)
        if value is None:
            raise self.error("must be given")
        return value

    def stored(self, value: T) -> object:
        """Return the JSON form of a parsed value."""
        return value

    def describe(self) -> FormField:
        described: FormField = {
            "name": self.name,
            "label": self.label,
            "control": self.control,
            "hint": self.hint,
            "default": self.default,
            "required": self.required,
        }
        return described | {"fold": self.fold} if self.fold else described


def as_object(raw: object, name: str) -> Values:
    if not isinstance(raw, Mapping) or not all(isinstance(key, str) for key in raw):
        raise TussleError(name, f"must be an object with named fields, not {quoted(raw)}")
    return raw


def check(fields: Iterable[Field[Any]], values: Values) -> Json:
    """Check every value, and return a tidy JSON copy without the blanks."""
    known = {field.name: field for field in fields}
    for name in values:
        if name not in known:
            raise TussleError(name[:40], f"is not a known field{_suggestion(name, known)}")
    tidy: Json = {}
    for name, field in known.items():
        if field.required or not field.is_missing(values.get(name)):
            tidy[name] = field.stored(field.get(values))
    return tidy


def _suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # noqa: PLC0415 (slow to load, rarely needed)

    close = get_close_matches(word[:40].lower(), list(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""


def _text(raw: object, longest: int) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise ValueError(f"must be text, not {quoted(raw)}")  # noqa: TRY004
    if len(str(raw)) > longest:
        raise ValueError(f"must be at most {longest} characters")
    return " ".join(str(raw).split())


def _number(raw: object) -> float | None:
    if isinstance(raw, str):
        text = plain_signs(raw).strip()
        return float(text) if re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)", text, re.ASCII) else None
    return raw if isinstance(raw, int | float) and not isinstance(raw, bool) else None


@dataclass(frozen=True)
class Text(Field[str]):
    longest: int = 80
    suggestions: tuple[str, ...] = ()

    def parse(self, raw: object) -> str:
        return _text(raw, self.longest)

    def describe(self) -> FormField:
        return super().describe() | {"suggestions": list(self.suggestions)}


@dataclass(frozen=True)
class Notation(Field[T]):
    """Text in a notation of its own, such as `2d4+1`. `str` of the value must read back."""

    read: Callable[[str], T]
    suggestions: tuple[str, ...] = ()

    def parse(self, raw: object) -> T:
        return self.read(plain_signs(_text(raw, 80)))

    def stored(self, value: T) -> object:
        return str(value)

    def describe(self) -> FormField:
        return super().describe() | {"suggestions": list(self.suggestions)}


@dataclass(frozen=True)
class Whole(Field[int]):
    control = "number"

    low: int
    high: int

    def parse(self, raw: object) -> int:
        value = _number(raw)
        if value is None or not self.low <= value <= self.high or value != int(value):
            limits = f"from {number(self.low)} to {number(self.high)}"
            raise ValueError(f"must be a whole number {limits}, not {quoted(raw)}")
        return int(value)

    def describe(self) -> FormField:
        return super().describe() | {"low": self.low, "high": self.high}


@dataclass(frozen=True)
class Measure(Field[float]):
    """A weight or a length."""

    control = "number"

    low: float
    high: float

    def parse(self, raw: object) -> float:
        value = _number(raw)
        if value is None or not self.low <= value <= self.high:
            limits = f"from {number(self.low)} to {number(self.high)}"
            advice = " (leave out commas)" if isinstance(raw, str) and "," in raw else ""
            raise ValueError(f"must be a number {limits}, not {quoted(raw)}{advice}")
        return int(value) if value == int(value) else value


@dataclass(frozen=True)
class Flag(Field[bool]):
    control = "flag"

    def parse(self, raw: object) -> bool:
        if isinstance(raw, bool):
            return raw
        word = raw.strip().lower() if isinstance(raw, str) else ""
        if word not in {"yes", "no", "true", "false", "on", "off"}:
            raise ValueError(f"must be true or false, not {quoted(raw)}")
        return word in {"yes", "true", "on"}


@dataclass(frozen=True)
class Select(Field[str]):
    """One of `choices`, which are (value, label) pairs. A label or an alias will do."""

    control = "select"

    choices: tuple[tuple[str, str], ...]
    aliases: tuple[tuple[str, str], ...] = ()

    def parse(self, raw: object) -> str:
        for value, _ in self.choices:
            if value and value == raw:
                return value
        text = _text(raw, 100)
        spellings = [
            *((value, value) for value, _ in self.choices),
            *((label, value) for value, label in self.choices),
            *self.aliases,
        ]
        for comparable in (str, str.casefold, folded):
            for spelling, value in spellings:
                if comparable(text) and comparable(spelling) == comparable(text):
                    return value
        known = listed((label for _, label in self.choices), "or") or "nothing here"
        raise ValueError(f"must be {known}, not {quoted(raw)}")

    def describe(self) -> FormField:
        choices: list[FormChoice] = [
            {"value": value, "label": label} for value, label in self.choices
        ]
        return super().describe() | {"choices": choices}


@dataclass(frozen=True)
class Several(Field[tuple[T, ...]]):
    """A list of values, or text with commas between them."""

    each: Field[T]
    most: int = 20

    def parse(self, raw: object) -> tuple[T, ...]:
        parts = raw.split(",") if isinstance(raw, str) else raw
        if not isinstance(parts, list | tuple):
            raise ValueError(f"must be a list, not {quoted(raw)}")  # noqa: TRY004
        if len(parts) > self.most:
            raise ValueError(f"must have at most {self.most} entries")
        return tuple(self.each.parse(part) for part in parts if not is_blank(part))

    def stored(self, value: tuple[T, ...]) -> object:
        return [self.each.stored(part) for part in value]


@dataclass(frozen=True)
class Checklist(Several[str]):
    """Any of some choices, which the page shows as boxes to tick."""

    control = "checklist"

    each: Select

    def describe(self) -> FormField:
        return super().describe() | {"choices": self.each.describe()["choices"]}


@dataclass(frozen=True)
class Record(Field[Json]):
    """An object with fields of its own. Without `fields`, whoever reads it checks it."""

    control: ClassVar[Control] = "record"

    fields: tuple[Field[Any], ...] | None = None

    def is_missing(self, raw: object) -> bool:
        """A form sends every field of an optional record, even if none was filled in."""
        if self.fields is None or self.required or not isinstance(raw, Mapping):
            return is_blank(raw)
        return all(is_blank(each) or each is False or each == [] for each in raw.values())

    def parse(self, raw: object) -> Json:
        values = as_object(raw, self.name)
        with inside(self.name):
            return dict(values) if self.fields is None else check(self.fields, values)

    def describe(self) -> FormField:
        return super().describe() | {"fields": [field.describe() for field in self.fields or ()]}


@dataclass(frozen=True)
class Rows(Field[list[Json]]):
    """A list of records."""

    control = "rows"

    fields: tuple[Field[Any], ...] | None = None
    most: int = 20

    def parse(self, raw: object) -> list[Json]:
        if not isinstance(raw, list | tuple):
            raise ValueError(f"must be a list of objects, not {quoted(raw)}")  # noqa: TRY004
        if len(raw) > self.most:
            raise ValueError(f"must have at most {self.most:,}, not {len(raw):,}")
        return [
            Record(f"{self.name}[{index}]", self.label, self.fields).parse(row)
            for index, row in enumerate(raw)
        ]

    def describe(self) -> FormField:
        fields = [field.describe() for field in self.fields or ()]
        return super().describe() | {"fields": fields, "most": self.most}


def plain_choices(*values: str) -> tuple[tuple[str, str], ...]:
    return tuple((value, value) for value in values)
