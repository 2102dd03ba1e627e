"""What a ruleset gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from py_rules.engine.citations import Credit, Section
from py_rules.engine.fields import Field, Flag, Json, Select, Values
from py_rules.engine.modifiers import Sum
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import F, Fighter, P, State
from py_rules.melee.token_status import RulingCall, TokenStatus

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel

ALLOW = Flag("allow", "Allow it even if the rules refuse", default=False)


@dataclass(frozen=True)
class ReadyMade:
    label: str
    sheet: Json
    is_default: bool = False
    """Whether set-up starts with it picked."""


def by_name(*sheets: Json) -> tuple[ReadyMade, ...]:
    return tuple(ReadyMade(sheet["name"], sheet) for sheet in sheets)


@dataclass(frozen=True)
class FormPart:
    title: str
    fields: tuple[Field[Any], ...]
    folded: bool = False
    note: str = ""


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


@dataclass(frozen=True)
class Display:
    """What a ruleset shows of a state. Every seat sees `caption` and `picture`."""

    caption: str
    picture: Json
    cards: Mapping[str, Card]
    standing: Mapping[str, Sum]
    """For each side, what it would add to its next roll."""
    shortcuts: tuple[Shortcut, ...]


def fighter_field(fighters: Sequence[Fighter]) -> Select:
    choices = tuple((fighter.id, fighter.name) for fighter in fighters)
    return Select("fighter", "Fighter", choices, required=True)


def named_fighter(state: State[F, P], values: Values) -> F:
    """The fighter in a ruling's checked values."""
    return state.fighters[str(values["fighter"])]


class Ruleset(ABC, Generic[F, P]):
    id: str
    title: str
    activity: str
    """What is happening, as the first screen asks it: `Grapple`, say."""
    summary: str
    revision: int
    """Raised whenever the same log would ask other questions or give other results."""
    credit: Credit
    reference: tuple[Section, ...]
    option_form: tuple[FormPart, ...]
    fighter_form: tuple[FormPart, ...]
    side_names: tuple[str, str]
    ready_made: tuple[tuple[ReadyMade, ...], tuple[ReadyMade, ...]]
    rolls: tuple[tuple[str, str], ...]
    """The kinds of roll that a referee's modifier can apply to, with their labels."""
    most_per_side = 1
    down_at: int | None = 0
    """The hit points at which a fighter falls. `None` if the ruleset has no use for them."""
    has_nonlethal = False
    """Whether passing damage is counted apart from hit points."""
    opening: str | None = None
    """The option that a player who starts the bout from a token has chosen by doing so."""
    tournament_options: Values | None = None
    """What a tournament fixes, if it can be played as one. It must then name a winner."""

    @property
    def options(self) -> tuple[Field[Any], ...]:
        return tuple(field for part in self.option_form for field in part.fields)

    @abstractmethod
    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> F:
        """Work out this game's numbers from a checked sheet."""

    @abstractmethod
    def begin(self, fighters: Sequence[F]) -> P: ...

    @abstractmethod
    def step(self, state: State[F, P], context: RuleContext) -> State[F, P]:
        """Play one step: a round, a turn or a part of one."""

    @abstractmethod
    def rulings(self, state: State[F, P]) -> tuple[Ruling[F, P], ...]:
        """This ruleset's own rulings that can be made now. None may change the round."""

    @abstractmethod
    def display(self, state: State[F, P]) -> Display: ...

    @abstractmethod
    def odds_model(self) -> "OddsModel[F, P]":
        """What odds and advice need to know. Import it here, so that play never loads it."""

    def admit(
        self, state: State[F, P], fighter: F, narrator: Narrator, *, allowed: bool
    ) -> State[F, P]:
        """Place a newcomer, who is already in `state.fighters`, or raise `RefusedError`.

        Only a ruleset with several fighters a side is asked to.
        """
        raise NotImplementedError

    def refit(self, state: State[F, P], old: F, new: F) -> State[F, P]:  # noqa: ARG002
        """Follow an edit of a fighter's sheet."""
        return state

    def settle(self, state: State[F, P], narrator: Narrator) -> State[F, P]:  # noqa: ARG002
        """Draw the consequences of a ruling: the fallen leave, an empty side loses."""
        return state

    def token_status(self, state: State[F, P], fighter: F) -> TokenStatus:  # noqa: ARG002
        return TokenStatus()

    def sync_turn(
        self,
        state: State[F, P],  # noqa: ARG002
        order: Sequence[str],  # noqa: ARG002
        fighter: str,  # noqa: ARG002
        *,
        is_next: bool,  # noqa: ARG002
    ) -> RulingCall | str | None:
        """The next ruling or option on the way to a fighter's turn, in a game that has turns.

        `order` is a combat tracker's, and `is_next` says that it moved forward.
        """
        return None


AnyRuleset: TypeAlias = Ruleset[Any, Any]
AnyState: TypeAlias = State[Any, Any]
