"""What a ruleset gives the engine."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from py_rules.engine.citations import Credit, Section
from py_rules.engine.fields import Field, Json, Values
from py_rules.engine.house_rules import HouseRuleFile
from py_rules.engine.modifiers import Stacking, Sum, all_stack
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import F, P, State
from py_rules.engine.table_rules import Dial
from py_rules.melee.conditions import ConditionType
from py_rules.melee.open_play import MeleeRules
from py_rules.melee.procedure import Card, Procedure, Shortcut
from py_rules.melee.token_status import RulingCall, TokenStatus

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


@dataclass(frozen=True)
class ReadyMade:
    label: str
    sheet: Json
    is_default: bool = False
    """Whether set-up starts with it picked."""


def by_name(*sheets: Json) -> tuple[ReadyMade, ...]:
    return tuple(ReadyMade(sheet["name"], sheet) for sheet in sheets)


@dataclass(frozen=True)
class Opening:
    """A maneuver that the first screen offers under another activity than the ruleset's own."""

    activity: str
    maneuver: str
    label: str


@dataclass(frozen=True)
class FormPart:
    title: str
    fields: tuple[Field[Any], ...]
    folded: bool = False
    note: str = ""


@dataclass(frozen=True)
class Display:
    """What a ruleset shows of a state. Every seat sees `caption` and `picture`."""

    caption: str
    picture: Json
    cards: Mapping[str, Card]
    standing: Mapping[str, Sum]
    """For each side, what it would add to its next roll."""
    shortcuts: tuple[Shortcut, ...]


class Ruleset(Procedure[F, P]):
    """One game's rules. Its `Procedure` and its `step` are those of a bout."""

    id: str
    title: str
    activity: str
    """What is happening, as the first screen asks it: `Grapple`, say."""
    summary: str
    credit: Credit
    reference: tuple[Section, ...]
    option_form: tuple[FormPart, ...]
    fighter_form: tuple[FormPart, ...]
    side_names: tuple[str, str]
    ready_made: tuple[tuple[ReadyMade, ...], tuple[ReadyMade, ...]]
    rolls: tuple[tuple[str, str], ...]
    """The kinds of roll that a referee's modifier can apply to, with their labels."""
    stacking: Stacking = staticmethod(all_stack)
    modifier_types: tuple[str, ...] = ()
    """The types that the referee can give a modifier, in a game whose types matter."""
    dials: tuple[Dial[Any], ...] = ()
    """The main numbers, which a table's rules can change."""
    switchable: tuple[tuple[str, str], ...] = ()
    """The maneuvers that a table's rules can switch off, with their labels."""
    most_per_side = 1
    down_at: int | None = 0
    """The hit points at which a fighter falls. `None` if the ruleset has no use for them."""
    has_nonlethal = False
    """Whether nonlethal damage is counted apart from hit points."""
    opening: str | None = None
    """The option that a player who starts the bout from a token has chosen by doing so."""
    openings: tuple[Opening, ...] = ()
    lone_maneuvers: tuple[str, ...] = ()
    """How the ids begin of the options that seek no hold. A bout can end with their result."""
    tournament_options: Values | None = None
    """What a tournament fixes, if it can be played as one. It must then name a winner."""
    routine_choices: Mapping[str, Literal["first", "again"]] = MappingProxyType({})
    """The kinds of choice that a host may answer for the referee, with the first legal option or
    as they were last answered. Such a choice's key is its kind, a slash and its fighter's id."""
    referees_fields: tuple[str, ...] = ()
    """The fields of a choice that change the foe. A shared table keeps them from players."""
    state_type: type[State[Any, Any]] = State
    """A house rule has its own, in which its effects count on rolls."""
    house_rule: HouseRuleFile | None = None
    """The file that it comes from, if it is not built in. Only then do the next two apply."""
    base_id: str | None = None
    house_maneuvers: Mapping[str, str] = MappingProxyType({})
    """The label of each maneuver that the file adds or replaces, by its id."""

    @property
    def options(self) -> tuple[Field[Any], ...]:
        return tuple(field for part in self.option_form for field in part.fields)

    @abstractmethod
    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> F:
        """Work out this game's numbers from a checked sheet."""

    @abstractmethod
    def step(self, state: State[F, P], context: RuleContext) -> State[F, P]:
        """Play one step: a round, a turn or a part of one."""

    @abstractmethod
    def display(self, state: State[F, P]) -> Display: ...

    @abstractmethod
    def odds_model(self) -> "OddsModel[F, P]":
        """Return what odds and advice need. Import it here, so that play never loads it."""

    def arranged_for(self, state: State[F, P], maneuver: str) -> tuple[State[F, P], str]:  # noqa: ARG002
        """Set up a new bout for one maneuver's chance. Also return a sentence on any hold in it."""
        return self.odds_model().arranged(state), ""

    def melee(self) -> MeleeRules[F, Any] | None:
        """Return the rules of an open melee, if this can be played as one."""
        return None

    @property
    def condition_types(self) -> Sequence[ConditionType]:
        """Every type that a position may store. A save names them."""
        return ()

    def is_down(self, state: State[F, P], fighter: str) -> bool:
        nonlethal = state.nonlethal(fighter) if self.has_nonlethal else 0
        return self.down_at is not None and state.hit_points[fighter] - nonlethal <= self.down_at

    def bonus_hit_points(self, state: State[F, P], fighter: str) -> int:  # noqa: ARG002
        """Return how far an effect such as rage has raised both current and full hit points.

        They are in `state.hit_points`, but never on a sheet or a linked actor.
        """
        return 0

    def own_hit_points(self, state: State[F, P], fighter: str) -> int:
        """Return the hit points that a fighter would have with no effect on."""
        return state.hit_points[fighter] - self.bonus_hit_points(state, fighter)

    def refit(self, state: State[F, P], old: F, new: F) -> State[F, P]:  # noqa: ARG002
        """Follow an edit of a fighter's sheet."""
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
        """Return the next ruling or option on the way to a fighter's turn, if there are turns.

        `order` is a combat tracker's, and `is_next` says that it moved forward.
        """
        return None


AnyRuleset: TypeAlias = Ruleset[Any, Any]
