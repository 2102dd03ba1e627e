"""What a ruleset gives an open melee, in which the table keeps the turns."""

# ruff: noqa: ARG002 (most methods are defaults, for a ruleset to replace)

from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from py_rules.engine.citations import UNCITED, Rule
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import F, State
from py_rules.melee.holds import Hold
from py_rules.melee.position import H
from py_rules.melee.presence import gone
from py_rules.melee.procedure import Card, Procedure, Shortcut


class Aim(NamedTuple):
    """Who begins a step, and on whom."""

    actor: str
    target: str | None = None
    is_outside: bool = False
    """Whether it is apart from any contest that the two share, as a free limb's attack is."""

    @property
    def fighters(self) -> set[str]:
        return {self.actor, self.target} if self.target else {self.actor}


@dataclass(frozen=True)
class Reminder:
    """Something that is due. It holds nothing up, and nothing happens unless someone acts on it."""

    fighter: str
    text: str
    rule: Rule = UNCITED
    target: str | None = None
    """The fighter on whom `fighter` should now pick a maneuver."""
    shortcuts: tuple[Shortcut, ...] = ()
    maneuvers: tuple[str, ...] = ()
    """The ids or kinds of the options that answer it, best first. A host makes each a button."""
    is_automatic: bool = False
    """Whether its only maneuver leaves nothing to decide, so that one tap can play and roll it."""


class MeleeRules(Procedure[F, H]):
    """Nothing here may end the fight, or change the round.

    Several steps can be open at once. Each is played again from its start whenever the state
    changes, so a step must read its fighters from the state, and keep nothing between runs.
    """

    @abstractmethod
    def step(self, state: State[F, H], aim: Aim, context: RuleContext) -> State[F, H]:
        """Play one maneuver, or one contest.

        Its first question holds the actor's menu: a `Choice`, alone or among others `InSecret`.
        With a target, the menu has the options on that fighter and those that need no target.
        If the actor has nothing to choose from, it returns the state without asking.
        """

    @abstractmethod
    def cards(self, state: State[F, H]) -> Mapping[str, Card]: ...

    def aims(self, state: State[F, H], actor: str, target: str | None) -> Sequence[Aim]:
        """Return the steps whose menus hold all that a fighter can try, on a target or anyone."""
        return (Aim(actor, target),)

    def claim(self, state: State[F, H], aim: Aim) -> Hashable | None:
        """Name what this step takes up, such as a grapple that has one contest at a time.

        While a step is open, an attempt with an equal claim answers its question instead.
        """
        return None

    def follow_up(self, state: State[F, H], aim: Aim) -> Aim | None:
        """Return the step that is due at once after this one, such as an opening contest.

        For as long as that step is due, its own follow-up must be itself.
        """
        return None

    def grapples(self, state: State[F, H]) -> Sequence[Sequence[Hold]]:
        """Return the holds of each grapple, as the screen draws them apart."""
        holds = state.position.holds
        return [[hold for each in group for hold in holds.by(each)] for group in holds.groups]

    def reminders(self, state: State[F, H]) -> Sequence[Reminder]:
        return ()

    def due(self, state: State[F, H]) -> list[Reminder]:
        """Return the reminders that concern nobody who has left."""
        left = gone(state)
        return [each for each in self.reminders(state) if not left & {each.fighter, each.target}]

    def shortcuts(self, state: State[F, H], grapple: Sequence[Hold]) -> Sequence[Shortcut]:
        """Return the one-tap rulings on one of `grapples`."""
        return ()

    def dismiss(self, state: State[F, H], fighter: F, narrator: Narrator) -> State[F, H]:
        """End what a fighter who leaves was part of, besides their holds, which have ended."""
        return state

    def start_turn(self, state: State[F, H], fighter: F, narrator: Narrator) -> State[F, H]:
        """Begin a turn that the table has called. Neither this nor the next two end a hold."""
        return state

    def end_turn(self, state: State[F, H], fighter: F, narrator: Narrator) -> State[F, H]:
        return state

    def end_round(self, state: State[F, H], narrator: Narrator) -> State[F, H]:
        return state
