"""The entries of a log, and their JSON form."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias, cast

from py_rules.engine.dice import MOST_DICE, MOST_SIDES
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Notation, Record, Several, Text, Values, Whole, check
from py_rules.engine.prose import quoted
from py_rules.games import corrections


class Step(NamedTuple):
    """A round and a step within it. A melee has no rounds of its own, and counts attempts."""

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


def canonical(value: object) -> str:
    """Return JSON text that is the same however a file's keys were ordered."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


@dataclass(frozen=True, kw_only=True)
class _Entry:
    revision: int = field(default_factory=lambda: corrections.REVISION)
    """The revision of the rules that it was made under."""
    is_recorded: bool = field(default=False, compare=False, repr=False)
    """Whether it comes from an intact save, and so is known to have answered some question."""

    @cached_property
    def text(self) -> str:
        """Its JSON without the revision. It is kept, since a fight is saved after every step."""
        return canonical(entry_to_json(cast("Entry", self)))


@dataclass(frozen=True)
class Chosen(_Entry):
    at: Step
    question: str
    option: str
    target: str | None = None
    values: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Allowed(_Entry):
    """The referee lifts one refusal of one question."""

    at: Step
    question: str
    option: str
    target: str | None = None


class SheetTotal(NamedTuple):
    """What a character sheet made of a roll."""

    total: int
    bonus: int
    """The sheet's usual bonus, which the rules count already. The rest was added as it rolled."""


@dataclass(frozen=True)
class Rolled(_Entry):
    at: Step
    question: str
    dice: str
    faces: tuple[int, ...]
    sheet: SheetTotal | None = None

    def with_faces(self, faces: Sequence[int]) -> "Rolled":
        change = sum(faces) - sum(self.faces)
        sheet = self.sheet and self.sheet._replace(total=self.sheet.total + change)
        return replace(self, faces=tuple(faces), sheet=sheet)


@dataclass(frozen=True)
class Ruled(_Entry):
    at: Step
    ruling: str
    values: Json


Entry: TypeAlias = Chosen | Allowed | Rolled | Ruled
Log: TypeAlias = tuple[Entry, ...]

_AT = Notation("at", "at", Step.parse, required=True)
REVISION = Whole("revision", "revision", 1, 1_000_000)
_QUESTION = Text("question", "question", required=True)
_CHOSE = Text("chose", "chose", 200)
_ALLOWED = Text("allowed", "allowed", 200)
_TARGET = Text("target", "target")
_DICE = Text("dice", "dice", required=True)
_FACES = Several("faces", "faces", Whole("face", "face", 1, MOST_SIDES), MOST_DICE)
SHEET = Record(
    "sheet",
    "sheet",
    tuple(Whole(name, name, -999, 999, required=True) for name in SheetTotal._fields),
)
_RULING = Text("ruling", "ruling")
_VALUES = Record("values", "values", default={})
_FIELDS_BY_KIND = {
    "chose": (_QUESTION, _CHOSE, _TARGET, _VALUES),
    "allowed": (_QUESTION, _ALLOWED, _TARGET),
    "faces": (_QUESTION, _DICE, _FACES, SHEET),
    "ruling": (_RULING, _VALUES),
}


def entry_to_json(entry: Entry) -> Json:
    match entry:
        case Chosen(_, question, option, target, values):
            body: Json = {"question": question, "chose": option, "target": target, "values": values}
        case Allowed(_, question, option, target):
            body = {"question": question, "allowed": option, "target": target}
        case Rolled(_, question, dice, faces, sheet):
            body = {"question": question, "dice": dice, "faces": list(faces)}
            body["sheet"] = sheet and sheet._asdict()
        case Ruled(_, ruling, values):
            body = {"ruling": ruling, "values": values}
    return {"at": str(entry.at)} | {name: value for name, value in body.items() if value}


def log_text(log: Log, revision: int | None = None) -> str:
    """Return a log's JSON. An entry states its revision unless that is the one given."""
    texts = [
        entry.text
        if entry.revision == revision
        else canonical(entry_to_json(entry) | {REVISION.name: entry.revision})
        for entry in log
    ]
    return f"[{','.join(texts)}]"


def check_entry(raw: Values) -> Json:
    """Return a tidy copy of an entry that may have been typed, or damaged."""
    for kind, fields in _FIELDS_BY_KIND.items():
        if kind in raw:
            tidy = check((_AT, REVISION, *fields), raw)
            if kind not in tidy:
                raise TussleError(kind, "must be given")
            return tidy
    raise TussleError("entry", "must hold one of chose, allowed, faces or ruling")


def entry_from_json(raw: Json, revision: int, *, is_recorded: bool = False) -> Entry:
    """Read an entry that has been checked, or that comes from an intact save."""
    at = Step.parse(raw["at"])
    values = raw.get("values", {})
    target = raw.get("target")
    marks: Json = {"revision": raw.get("revision", revision), "is_recorded": is_recorded}
    if "chose" in raw:
        return Chosen(at, raw["question"], raw["chose"], target, values, **marks)
    if "allowed" in raw:
        return Allowed(at, raw["question"], raw["allowed"], target, **marks)
    if "faces" in raw:
        sheet = SheetTotal(**raw["sheet"]) if "sheet" in raw else None
        return Rolled(at, raw["question"], raw["dice"], tuple(raw["faces"]), sheet, **marks)
    return Ruled(at, raw["ruling"], values, **marks)
