"""What a rule may ask. A rule is a plain function that gets every answer from a context."""

# ruff: noqa: ARG002 (the defaults of `RuleContext` ignore its hints)

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from py_rules.engine.citations import UNCITED, Rule
from py_rules.engine.dice import Dice
from py_rules.engine.fields import Field, Values
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.state import Fighter
from py_rules.engine.story import DamageKind, Line

T = TypeVar("T")


class Question(Generic[T]):
    """A frozen question whose answer is a `T`."""


@dataclass(frozen=True)
class Refusal:
    reason: str
    rule: Rule
    reveals: tuple[str, ...] = ()


def unless(holds: object, reason: str, rule: Rule, *about: Fighter) -> Refusal | None:
    """Return a refusal unless `holds` is true. The reason reveals the numbers of `about`."""
    return None if holds else Refusal(reason, rule, tuple(fighter.id for fighter in about))


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    effect: str = ""
    rule: Rule = UNCITED
    target: str | None = None
    refusal: Refusal | None = None
    reveals: tuple[str, ...] = ()
    """The fighters whose numbers can be read from `effect`."""


@dataclass(frozen=True)
class Pick:
    option: Option
    values: Values = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Choice(Question[Pick]):
    key: str
    """Names the question in the log. Unique within a step."""
    fighter: str | None
    """`None` if it is for the referee."""
    prompt: str
    options: tuple[Option, ...]
    fields: tuple[Field[Any], ...] = ()
    """Details that go with any option, such as a distance."""


@dataclass(frozen=True)
class InSecret(Question[tuple[Pick, ...]]):
    """Choices made in any order, and shown to nobody until all are in."""

    choices: tuple[Choice, ...]


class NamedCheck(NamedTuple):
    """A check or save that a character sheet may be able to roll for itself."""

    name: str
    has_advantage: bool = False
    has_disadvantage: bool = False
    """These two leave out what the sheet itself gives."""


@dataclass(frozen=True)
class DiceRoll:
    """One fighter's dice, with all that is added to them."""

    key: str
    fighter: str | None
    prompt: str
    dice: Dice
    modifiers: tuple[Modifier, ...] = ()
    against: tuple[Sum, ...] = ()
    """How the number to reach was worked out."""
    note: str = ""
    secret: bool = False
    """Whether the story shows the faces to the roller's own seat alone."""
    check: NamedCheck | None = None
    second_of: str = ""
    """The key of the roll that this repeats, for advantage. A sheet's roll answers both."""
    has_naturals: bool = False
    """Whether the lowest face always fails, and the highest always succeeds."""

    @property
    def bonus(self) -> int:
        return self.dice.plus + sum([modifier.value for modifier in self.modifiers])


class Tie(Enum):
    AGAIN = "again"
    """A reading that has the same dice rolled again. Exact odds simply leave it out."""


@dataclass(frozen=True)
class Roll(Question[T]):
    """Dice cast at the same moment. `read` reduces their totals to what the rule needs.

    The rule sees only that reading, so exact odds need one branch per distinct reading.
    """

    dice_rolls: tuple[DiceRoll, ...]
    read: Callable[..., T | Tie]
    is_damage: bool = False
    """The reading is only ever taken off hit points, so exact odds need not branch on it."""
    damage_kind: DamageKind = DamageKind()  # noqa: RUF009 (it is a tuple)
    is_amount: bool = False
    """Its numbers are only reckoned with and compared, and never looked up in a table.

    A button's odds then branch on the comparisons, and not on every number.
    """

    @property
    def key(self) -> str:
        return self.dice_rolls[0].key


Answers: TypeAlias = Mapping[str, Any]
"""By key, a pick for each choice and a reading for each roll of one step."""


class AgainstFirst:
    """A `read` that only asks whether each later total is below, at or above the first."""


@dataclass(frozen=True)
class ByMargin(Generic[T]):
    """A `read` of two totals that only asks how far the first is ahead."""

    read: Callable[[int], T]

    def __call__(self, first: int, second: int) -> T:
        return self.read(first - second)


@dataclass(frozen=True)
class AtLeast:
    needed: int

    def __call__(self, total: int) -> bool:
        return total >= self.needed


@dataclass(frozen=True)
class AtMost:
    limit: int

    def __call__(self, total: int) -> bool:
        return total <= self.limit


def at_least_one(total: int) -> int:
    return max(1, total)


def each_total(*totals: int) -> tuple[int, ...]:
    return totals


class Narrator(Protocol):
    def tell(self, line: Line) -> None:
        """Add to the story. The line takes with it the arithmetic of any untold rolls."""


class RuleContext(Narrator, Protocol):
    """All but `ask` and `tell` are hints for exact odds, and change nothing in play."""

    is_heard: bool = True
    """Whether anyone reads the story. If nobody does, a rule may skip telling it."""

    plays_on: bool = True
    """Whether a next step follows. If not, all that counts is what worked, and the damage."""

    def ask(self, question: Question[T]) -> T: ...

    def worked(self, fighter: str) -> None:
        """Note that what this fighter chose has succeeded."""
        return

    def part(
        self, key: Hashable, play: "Callable[[RuleContext], T]", *, lasting: bool = False
    ) -> T:
        """Play a part of a step. Exact odds work it out once a key, and merge equal results.

        The key names all that the result depends on besides the step's starting state, or if
        `lasting`, besides the fighters, options and referee's modifiers. No main choice may
        come inside a part, or after one that rolls dice.
        """
        return play(self)

    def finish(
        self, key: Hashable, play: "Callable[[RuleContext], T]", *, lasting: bool = False
    ) -> T:
        """Play the last part of a step. Exact odds never reuse one whose key is `None`."""
        return play(self)
