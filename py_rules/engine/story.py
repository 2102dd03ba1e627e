"""The story of a bout: sentences, each with the arithmetic behind it."""

from dataclasses import dataclass
from typing import NamedTuple

from py_rules.engine.citations import UNCITED, Rule
from py_rules.engine.modifiers import Sum


@dataclass(frozen=True)
class Breakdown:
    """A sum, and the dice that went into it, if any."""

    sum: Sum
    dice: str = ""
    faces: tuple[int, ...] = ()
    question: str = ""
    note: str = ""
    secret_of: str | None = None


@dataclass(frozen=True)
class Shift:
    """A move across the map."""

    fighters: tuple[str, ...]
    east_ft: float
    north_ft: float


class DamageKind(NamedTuple):
    type: str = ""
    """Such as `acid`. It is empty for a weapon whose type is not known."""
    is_magic: bool = False


@dataclass(frozen=True)
class Injury:
    """One blow's hit points, before and after the fighter's resistances."""

    fighter: str
    rolled: int
    taken: int
    kind: DamageKind = DamageKind()  # noqa: RUF009 (it is a tuple)


@dataclass(frozen=True)
class Line:
    text: str
    rule: Rule = UNCITED
    breakdowns: tuple[Breakdown, ...] = ()
    reveals: tuple[str, ...] = ()
    """The fighters whose numbers can be read from `text`."""
    redacted: str = ""
    """What a seat reads instead, if it may not know those numbers."""
    by_referee: bool = False
    shift: Shift | None = None
    injury: Injury | None = None


class Unheard:
    """A narrator for a change that the story leaves out, or tells of in other words."""

    def tell(self, line: Line) -> None:
        pass
