"""The entries of a bout's log, and their JSON form."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias, cast

from py_rules.engine.dice import MOST_DICE, MOST_SIDES
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Notation, Record, Several, Text, Values, Whole, check
from py_rules.engine.prose import quoted


class Step(NamedTuple):
    round: int
    part: int = 1

    @classmethod
    def parse(cls, text: str) -> "Step":
        if not re.fullmatch(r"\d{1,6}\.\d{1,6}", text, re.ASCII):
            raise ValueError(f"must be a round and a step such as 3.1, not {quoted(text)}")
        return cls(*map(int, text.split(".")))

    def __str__(self) -> str:
        return f"{self.round}.{self.part}"


def question_id(at: Step, key: str) -> str:
    return f"{at}/{key}"


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class _Written:
    @cached_property
    def text(self) -> str:
        """Kept, since a bout is saved after every step."""
        return compact(entry_to_json(cast("Entry", self)))


@dataclass(frozen=True)
class Chosen(_Written):
    at: Step
    question: str
    option: str
    target: str | None = None
    values: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Allowed(_Written):
    """The referee lifts one refusal of one question."""

    at: Step
    question: str
    option: str
    target: str | None = None


@dataclass(frozen=True)
class Rolled(_Written):
    at: Step
    question: str
    dice: str
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Ruled(_Written):
    at: Step
    ruling: str
    values: Json


Entry: TypeAlias = Chosen | Allowed | Rolled | Ruled
Log: TypeAlias = tuple[Entry, ...]

_AT = Notation("at", "at", Step.parse, required=True)
_QUESTION = Text("question", "question", required=True)
_CHOSE = Text("chose", "chose", 200)
_ALLOWED = Text("allowed", "allowed", 200)
_TARGET = Text("target", "target")
_DICE = Text("dice", "dice", required=True)
_FACES = Several("faces", "faces", Whole("face", "face", 1, MOST_SIDES), MOST_DICE)
_RULING = Text("ruling", "ruling")
_VALUES = Record("values", "values", default={})


def entry_to_json(entry: Entry) -> Json:
    match entry:
        case Chosen(_, question, option, target, values):
            body: Json = {"question": question, "chose": option, "target": target, "values": values}
        case Allowed(_, question, option, target):
            body = {"question": question, "allowed": option, "target": target}
        case Rolled(_, question, dice, faces):
            body = {"question": question, "dice": dice, "faces": list(faces)}
        case Ruled(_, ruling, values):
            body = {"ruling": ruling, "values": values}
    return {"at": str(entry.at)} | {name: value for name, value in body.items() if value}


def log_text(log: Log) -> str:
    return f"[{','.join([entry.text for entry in log])}]"


def entry_from_json(raw: Values) -> Entry:
    at = _AT.get(raw)
    if "chose" in raw:
        check((_AT, _QUESTION, _CHOSE, _TARGET, _VALUES), raw)
        return Chosen(at, _QUESTION.get(raw), _CHOSE.get(raw), _TARGET.find(raw), _VALUES.get(raw))
    if "allowed" in raw:
        check((_AT, _QUESTION, _ALLOWED, _TARGET), raw)
        return Allowed(at, _QUESTION.get(raw), _ALLOWED.get(raw), _TARGET.find(raw))
    if "faces" in raw:
        check((_AT, _QUESTION, _DICE, _FACES), raw)
        return Rolled(at, _QUESTION.get(raw), _DICE.get(raw), _FACES.get(raw))
    if "ruling" in raw:
        check((_AT, _RULING, _VALUES), raw)
        return Ruled(at, _RULING.get(raw), _VALUES.get(raw))
    raise TussleError("entry", "must hold one of chose, allowed, faces or ruling")
