"""What a bout's rules and a melee's both give the engine."""

# ruff: noqa: ARG002 (some methods are defaults, for a ruleset to replace)

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.fields import Field, Flag, Json, Select, Values
from py_rules.engine.questions import Narrator
from py_rules.engine.state import F, Fighter, P, State
from py_rules.melee.presence import present

ALLOW = Flag("allow", "Allow it even if the rules refuse", default=False)


@dataclass(frozen=True)
class Ruling(Generic[F, P]):
    """A change that comes from outside the rules' own questions."""

    id: str
    label: str
    fields: tuple[Field[Any], ...]
    apply: Callable[[State[F, P], Values, Narrator], State[F, P]]
    has_form: bool = False
    """Whether the page offers it as a form. The others are reached through shortcuts."""
    free_action: bool = False
    """Whether the player of the fighter that it names may make it."""
    recorded: Callable[[State[F, P], Json], Json] | None = None
    """Reduces the checked values to what they change, which is all that the log then keeps."""


@dataclass(frozen=True)
class Shortcut:
    """A ruling with its values filled in: one tap."""

    label: str
    ruling: str
    values: Json = field(default_factory=dict)
    pressed: bool | None = None
    """For a switch, whether it is on."""
    before_dice: bool = False
    """Withdrawn once a step's dice are rolled, since it would undo what they decided."""


@dataclass(frozen=True)
class Card:
    """What a ruleset shows of one fighter."""

    badges: tuple[str, ...]
    notes: tuple[str, ...]
    """Shown only to those who may know the fighter's numbers."""
    shortcuts: tuple[Shortcut, ...] = ()
    active: bool = True


def fighter_field(fighters: Sequence[Fighter]) -> Select:
    choices = tuple((fighter.id, fighter.name) for fighter in fighters)
    return Select("fighter", "Fighter", choices, required=True)


def any_fighter(state: State[F, P]) -> Select:
    return fighter_field(present(state))


def hold_fields(state: State[F, P]) -> tuple[Select, Select]:
    """Return the fields that name the two ends of a hold."""
    who = any_fighter(state)
    return replace(who, name="holder", label="Holder"), replace(who, name="target", label="Held")


def named_fighter(state: State[F, P], values: Values) -> F:
    """Return the fighter that is named in a ruling's checked values."""
    return state.fighters[str(values["fighter"])]


class Procedure(ABC, Generic[F, P]):
    """How a fight is set up, and how it follows the referee's rulings."""

    @abstractmethod
    def begin(self, fighters: Sequence[F]) -> P: ...

    @abstractmethod
    def rulings(self, state: State[F, P]) -> tuple[Ruling[F, P], ...]:
        """Return this game's own rulings that can be made now. None may change the round."""

    def admit(
        self, state: State[F, P], fighter: F, narrator: Narrator, *, allowed: bool
    ) -> State[F, P]:
        """Place a newcomer, who is already in `state.fighters`, or raise `RefusedError`.

        A game that keeps no list of its fighters has nothing to do.
        """
        return state

    def settle(self, state: State[F, P], narrator: Narrator) -> State[F, P]:
        """Draw the consequences of a ruling, such as that the fallen lose their holds."""
        return state


AnyState: TypeAlias = State[Any, Any]
AnyRuling: TypeAlias = Ruling[Any, Any]
