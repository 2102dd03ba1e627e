"""What a ruleset tells odds and advice. It holds no rule: those are run as they are in play."""

# ruff: noqa: ARG002 (most methods are defaults, for a ruleset to replace)

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias

from py_rules.engine.questions import Choice, Option, Pick
from py_rules.engine.rolling import first_legal
from py_rules.engine.state import F, P, State


class Goal(StrEnum):
    PIN = "pin"
    FREE = "free"
    KNOCK_OUT = "knock-out"
    HOLD = "hold"
    OUTLAST = "outlast"
    """A knock-out, in a fight that neither side tries to leave."""


class Secret(NamedTuple):
    """A secret die that a position remembers."""

    owner: str
    sides: int
    face: int
    matters_now: bool = True
    """Whether it can sway what another fighter's choice does in this step."""


class Leap(NamedTuple):
    """Where play leads from a state, until it is settled or it starts again."""

    won: float
    lost: float
    restarted: float
    """The chance that it goes on from `restart`."""
    rounds: float
    """How many more are begun by then, on average."""
    restart: State[Any, Any] | None


def kind_of(named: str) -> str:
    """Return `action` for the choice `action/f1`, and `disarm` for the option `disarm:dagger`."""
    return named.partition(":")[0].partition("/")[0]


def legal(choice: Choice) -> list[Option]:
    return [option for option in choice.options if not option.refusal]


def best_of_kind(options: Sequence[Option], name: str) -> Option | None:
    """Find an option by its id or its kind. A legal one is preferred, and then an exact id."""
    named = [each for each in options if name in {each.id, kind_of(each.id)}]
    return min(named, key=lambda each: (bool(each.refusal), each.id != name), default=None)


def preferred(choice: Choice, kinds: Sequence[str]) -> Pick:
    """Pick the legal option whose kind comes earliest, or else the first legal one."""
    options = legal(choice)
    first_of_kind = {kind_of(option.id): option for option in reversed(options)}
    return Pick(next(filter(None, map(first_of_kind.get, kinds)), options[0]))


class OddsModel(ABC, Generic[F, P]):
    chance_means: str
    """A sentence about `{a}` and `{b}` that defines the headline chance."""
    chance_label: str
    headline_options: Mapping[str, object] = MappingProxyType({})
    """The options that `tussle odds` supposes, whatever it is given. The lab uses those given."""
    headline_note: str = ""
    """A sentence that says so."""
    trial: tuple[str, ...] = ()
    """The kinds of option that are picked, earliest first, in working out that chance."""
    length_means: str = ""
    """A sentence that defines a bout's length. It is empty if that is not worth charting."""
    main_choices: frozenset[str] = frozenset()
    """The kinds of choice that odds range over and advice solves. The rest go `usual`."""
    habits: Mapping[Goal, tuple[str, ...]] = MappingProxyType({})
    """For each goal that applies, the kinds of option that serve it, best first.

    The first goal is the one that a side has until it is given another.
    """
    habitual_maneuvers: frozenset[str] = frozenset()
    """The maneuvers that play by habit needs, besides those that `habits` name."""
    leaves_out: str = ""
    """A sentence on what advice does not consider."""
    rough_share: float = 1.0
    """The share of the usual work that advice spends when it must count hit points in steps."""
    secret_fields: frozenset[str] = frozenset()
    """Details of a choice that the other side is not told."""

    def arranged(self, state: State[F, P]) -> State[F, P]:
        """Set up a new bout as the headline chance supposes."""
        return state

    def objection(self, state: State[F, P]) -> str | None:
        """Return why the lab has nothing to chart for a pair, though a referee could play it."""
        return None

    @abstractmethod
    def verdict(self, state: State[F, P], worked: frozenset[str]) -> bool | None:
        """Return whether side A has succeeded after a step of the trial, or `None` to play on."""

    @abstractmethod
    def success_label(self, choice: Choice, option: Option) -> str | None:
        """Return what success means for an option, such as `to hit`, or `None` for no odds."""

    def is_main(self, choice: Choice) -> bool:
        return kind_of(choice.key) in self.main_choices

    def usual(self, state: State[F, P], choice: Choice) -> Pick:
        return first_legal(choice)

    def quick(self, state: State[F, P], choice: Choice, goal: Goal | None) -> Pick:
        """Make a sensible pick, with no search."""
        if goal and goal in self.habits and self.is_main(choice):
            return preferred(choice, self.habits[goal])
        return self.usual(state, choice)

    def idle(self, state: State[F, P], choice: Choice) -> Pick:
        """Make a pick, for one of a crowd, that does not affect another fighter's odds."""
        return self.usual(state, choice)

    def replies(self, choice: Choice) -> list[Option]:
        """Return the foe's options that a button's odds range over."""
        return legal(choice)

    def candidates(self, state: State[F, P], choice: Choice, goal: Goal) -> list[Option]:
        """Return the options that advice weighs. They must lead to few positions."""
        return self.replies(choice)

    def turns_on_hit_points(self, state: State[F, P]) -> bool:
        """Return whether a fall in this step can change what works, or how much damage is dealt."""
        return True

    def is_too_large(self, state: State[F, P]) -> bool:
        """Whether a duel is known to have too many positions to solve, so that advice simulates."""
        return False

    def leap(self, state: State[F, P]) -> Leap | None:
        """Return where the usual choices lead, if the game has a quicker way to it than a search.

        It may keep what it works out, so ask one model about many states.
        """
        return None

    def canonical(self, position: P) -> P:
        """Return the position without the details that cannot affect the rest of the bout."""
        return position

    def known_to(self, state: State[F, P], fighters: Collection[str]) -> State[F, P]:
        """Return a melee with fewer secrets to guess at, but the same odds for these fighters."""
        return state

    def secrets(self, state: State[F, P]) -> tuple[Secret, ...]:
        return ()

    def with_secrets(self, state: State[F, P], faces: tuple[int, ...]) -> State[F, P]:
        return state

    def is_pinned(self, state: State[F, P], fighter: str) -> bool:
        return False

    def is_held(self, state: State[F, P], fighter: str) -> bool:
        return False

    def is_free(self, state: State[F, P], fighter: str) -> bool:
        """Return whether a fighter has got out of a hold, and is not merely yet to be grabbed."""
        return state.ending is not None


AnyOddsModel: TypeAlias = OddsModel[Any, Any]
