"""A turn's options, for a game in which each action has a procedure of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeAlias

from py_rules.engine.citations import UNCITED, Rule
from py_rules.engine.copying import replace
from py_rules.engine.questions import Option, Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import Arm, C, Cost, T, actor_of
from py_rules.games.d20.turns.step import END_TURN, play_step
from py_rules.melee.procedure import AnyState
from py_rules.sheets.gear import NaturalAttack

Play: TypeAlias = Callable[[AnyState, RuleContext], AnyState]
Change: TypeAlias = Callable[[AnyState], AnyState]


@dataclass(frozen=True)
class Action:
    """Menus are kept and reused, so `play` must hold on to nothing of the state."""

    id: str
    label: str
    effect: str
    rule: Rule
    cost: Cost
    play: Play
    aim: str = ""
    """Completes "tries to". Empty for what cannot fail."""
    target: Combatant | None = None
    refusal: Refusal | None = None
    natural: NaturalAttack | None = None
    is_due: bool = False
    """Whether the turn waits for it, though it costs nothing."""

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    def option(self, refusal: Refusal | None) -> Option:
        target = self.target.id if self.target else None
        return Option(self.id, self.label, self.effect, self.rule, target, refusal)


def done(says: str, rule: Rule, change: Change | None = None, *, feet: int | None = None) -> Play:
    """An action that needs no dice. `says` follows the actor's name, and `feet` is for a move."""

    def play(state: AnyState, context: RuleContext) -> AnyState:
        actor = actor_of(state)
        context.worked(actor.id)
        context.tell(doing(actor, says, rule, feet))
        return change(state) if change else state

    return play


def doing(actor: Combatant, says: str, rule: Rule, feet: int | None = None) -> Line:
    """A distance gives away the actor's speed, so it is kept from those who may not know that."""
    plain = f"{actor.name} {says}"
    if feet is None:
        return Line(f"{plain}.", rule)
    return Line(f"{plain} up to {feet} ft.", rule, reveals=(actor.id,), redacted=f"{plain}.")


class Menu(ABC, Generic[C, T]):
    def __init__(self, state: State[C, T]) -> None:
        self.state, self.position, self.actor = state, state.position, actor_of(state)

    @abstractmethod
    def actions(self) -> Iterator[Action]: ...

    @abstractmethod
    def refusal(self, action: Action) -> Refusal | None:
        """All the reasons against it, of which the deed's own is one."""

    @classmethod
    def step(cls, state: State[C, T], context: RuleContext) -> State[C, T]:
        return play_step(state, context, cls._offers, cls.perform, cls._has_more_to_do)

    @classmethod
    def perform(cls, state: State[C, T], action: Action, context: RuleContext) -> State[C, T]:
        if action.aim:
            context.tell(Line(f"{actor_of(state).name} tries to {action.aim}."))
        turn = state.position.turn.spending(action.cost, action.natural)
        return action.play(state.at(state.position.with_turn(turn)), context)

    @classmethod
    def _offers(cls, state: State[C, T]) -> dict[Option, Action]:
        menu = cls(state)
        offers = {action.option(menu.refusal(action)): action for action in menu.actions()}
        last = Action(
            END_TURN, "End turn", menu.parting(), UNCITED, Cost.FREE, lambda same, _: same
        )
        return offers | {Option(last.id, last.label, last.effect): last}

    @classmethod
    def _has_more_to_do(cls, state: State[C, T]) -> bool:
        menu = cls(state)
        # With no hold and no attack left, the rest of the turn is the ordinary fight's business.
        costs = set(Cost) - {Cost.FREE} if state.position.has_holds else {Cost.ATTACK}
        return any((d.is_due or d.cost in costs) and not menu.refusal(d) for d in menu.actions())

    def parting(self) -> str:
        """What ending the turn now would cost."""
        return ""

    def rearming(self, cost: Cost, effect: str, rule: Rule) -> Iterator[Action]:
        """Drawing each weapon, and picking up each that has fallen."""
        state = self.state
        ways: tuple[tuple[str, str, str, list[Arm]], ...] = (
            ("draw", "Draw", "draws", hands.sheathed(state, self.actor)),
            ("pick-up", "Pick up", "picks up", hands.on_the_ground(state)),
        )
        for kind, label, verb, arms in ways:
            for name, arm in {hands.weapon_at(state, arm).name: arm for arm in arms}.items():
                change = partial(hands.wielding, fighter=self.actor, arm=arm)
                play = done(f"{verb} the {name}", rule, change)
                yield Action(f"{kind}:{name}", f"{label} {name}", effect, rule, cost, play)

    def emptying_hands(self, rule: Rule) -> Iterator[Action]:
        if weapon := hands.weapon_in_hand(self.state, self.actor):
            change = partial(hands.dropping, fighter=self.actor)
            play = done(f"drops the {weapon.name}", rule, change)
            yield Action("drop", f"Drop {weapon.name}", "Frees a hand.", rule, Cost.FREE, play)


def refused(action: Action, refusal: Refusal | None) -> Action:
    return replace(action, refusal=refusal or action.refusal)
