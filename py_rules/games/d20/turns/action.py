"""What a maneuver is made of, in a game that plays by turns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Option, Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.turns.position import C, Cost, T, actor_of
from py_rules.melee.maneuvers import Maneuver
from py_rules.melee.procedure import AnyState
from py_rules.sheets.attacks import NaturalAttack

Play: TypeAlias = Callable[[AnyState, Any, Any, RuleContext], AnyState]
"""Given the state, the actor and the target if there is one, resolves an action."""
Applies: TypeAlias = Callable[[AnyState, Any, Any], object]


class Action(NamedTuple):
    """One way to try a maneuver. Menus are reused, so `play` must keep nothing of the state."""

    id: str
    label: str
    effect: str
    play: Play
    aim: str = ""
    """Completes "tries to". It is empty for what cannot fail."""
    refusal: Refusal | None = None
    rule: Rule | None = None
    """Given only if it differs from the maneuver's. The same goes for `cost`."""
    cost: Cost | None = None
    natural: NaturalAttack | None = None
    is_due: bool = False
    """Whether a bout's turn waits for it, though it costs nothing."""
    uses_up: str = ""
    """A note that trying it leaves on the turn, to limit how often a free action is tried."""


@dataclass(frozen=True)
class TurnManeuver(Maneuver[Any, Any, Action]):
    cost: Cost
    applies: Applies | None = None
    """Given the actor and a target, says whether to list it at all."""
    prolongs_turn: bool = True
    """Whether a bout's turn stays open when this is all that is left to do."""
    reaches_the_fallen: bool = False
    """Whether it can be tried on a target who is down."""
    reaches_inside: bool = False
    """Whether it can be tried on a target who is swallowed."""
    is_automatic: bool = False
    """Whether it simply happens, so that no condition refuses it and no game adds a check."""


class Offer(NamedTuple):
    """An action as a menu lists it."""

    maneuver: TurnManeuver
    action: Action
    target: Combatant | None

    @property
    def kind(self) -> str:
        return self.action.id.partition(":")[0]

    @property
    def cost(self) -> Cost:
        return self.action.cost or self.maneuver.cost

    def option(self, refusal: Refusal | None) -> Option:
        action = self.action
        target = self.target.id if self.target else None
        rule = action.rule or self.maneuver.rule
        return Option(action.id, action.label, action.effect, rule, target, refusal)


def spend(state: State[C, T], cost: Cost, natural: NaturalAttack | None = None) -> State[C, T]:
    return state.at(state.position.with_turn(state.position.turn.spending(cost, natural)))


def announce(state: State[C, T], offer: Offer, context: RuleContext) -> State[C, T]:
    """Tell what the actor tries, and take its cost from the turn."""
    if offer.action.aim:
        context.tell(Line(f"{actor_of(state).name} tries to {offer.action.aim}."))
    if offer.action.uses_up:
        state = state.at(state.position.noting(offer.action.uses_up))
    return spend(state, offer.cost, offer.action.natural)


def perform(state: State[C, T], offer: Offer, context: RuleContext) -> State[C, T]:
    state = announce(state, offer, context)
    return offer.action.play(state, actor_of(state), offer.target, context)


def succeed(context: RuleContext, actor: Combatant, says: str, rule: Rule) -> None:
    """Note that an action has worked, and tell of it. `says` follows the actor's name."""
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} {says}.", rule))


def done(says: str, rule: Rule, change: Callable[[Any], Any] | None = None) -> Play:
    """Return the resolution of an action that needs no dice. `change` is given the position."""

    def play(state: AnyState, actor: Combatant, _: object, context: RuleContext) -> AnyState:
        succeed(context, actor, says, rule)
        return state.at(change(state.position)) if change else state

    return play


def moved(says: str, rule: Rule, feet: int) -> Play:
    """Return the resolution of a move.

    Its distance is hidden from any seat that may not know the actor's speed.
    """

    def play(state: AnyState, actor: Combatant, _: object, context: RuleContext) -> AnyState:
        plain = f"{actor.name} {says}"
        context.worked(actor.id)
        context.tell(
            Line(f"{plain} up to {feet} ft.", rule, reveals=(actor.id,), redacted=f"{plain}.")
        )
        return state

    return play
