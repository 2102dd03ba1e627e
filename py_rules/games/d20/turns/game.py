"""All that sets one game of turns apart from the others."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from py_rules.engine.copying import replace
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.turns.action import Offer, TurnManeuver, perform
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import C, T
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.open_play import Reminder
from py_rules.melee.procedure import Ruling
from py_rules.sheets import sheet


@dataclass(frozen=True, kw_only=True)
class Game(Generic[C, T]):
    position: type[T]
    maneuvers: Sequence[TurnManeuver]
    display: type[DisplayBuilder[C, T]]
    condition_types: Sequence[ConditionType]
    """Those that its position stores, besides the ones that every such game has."""
    turn_refusal: Callable[[State[C, T], Offer], Refusal | None]
    """In a bout, says why the turn has no room for an action, or gives the action's own refusal."""
    rulings: Callable[[State[C, T]], Sequence[Ruling[C, T]]]
    reminders: Callable[[State[C, T]], Iterable[Reminder]] = lambda _: ()
    perform: Callable[[State[C, T], Offer, RuleContext], State[C, T]] = perform
    lifted_by: Mapping[str, str] = field(
        default_factory=lambda: {"grappled": "leave", "pinned": "unpin"}
    )
    """By condition, the ruling that lifts it. Any other is lifted by its switch."""
    affected: Callable[[State[C, T]], State[C, T]] = lambda state: state
    """Gives the state with each fighter's scores and size as their effects leave them."""
    bonus_hit_points: Callable[[State[C, T], str], int] = lambda _state, _fighter: 0
    holding: HoldRules[C, T] = field(default_factory=HoldRules)

    def play(self, state: State[C, T], step: Callable[[State[C, T]], State[C, T]]) -> State[C, T]:
        """Play a step with the affected fighters, and then put back those of the sheets."""
        seen = self.affected(state)
        return step(state) if seen is state else replace(step(seen), fighters=state.fighters)

    def show(self, state: State[C, T]) -> DisplayBuilder[C, T]:
        return self.display(self.affected(state), self.holding)

    def entering(self, state: State[C, T], fighter: C) -> State[C, T]:
        """Put a newcomer last in the order."""
        position = replace(state.position, order=(*state.position.order, fighter.id))
        return state.at(position.adding(*self.starting_effects([fighter])))

    def starting_effects(self, fighters: Iterable[C]) -> list[Condition]:
        """Return the effects that these fighters' sheets start them with."""
        types = {each.name: each for each in self.condition_types}
        return [
            Condition(types[name], fighter.id)
            for fighter in fighters
            for name in sheet.EFFECTS.find(fighter.sheet) or ()
            if name in types
        ]
