"""One step: the fighter whose turn it is picks an action, and it is played."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.turns.order import ALL_FREE, end_turn, settle
from py_rules.games.d20.turns.position import C, T, actor_of, is_staggered

D = TypeVar("D")
END_TURN = "end-turn"


def play_step(
    start: State[C, T],
    context: RuleContext,
    offers: Callable[[State[C, T]], Mapping[Option, D]],
    perform: Callable[[State[C, T], D, RuleContext], State[C, T]],
    has_more_to_do: Callable[[State[C, T]], bool],
) -> State[C, T]:
    actor = actor_of(start)
    if actor.id in start.position.down:
        return end_turn(start, context)
    menu = context.part(_menu_key("menu", start), lambda _: offers(start), lasting=True)
    option = context.ask(Choice(f"action/{actor.id}", actor.id, _prompt(start), tuple(menu))).option
    if option.id == END_TURN:
        return end_turn(start, context)
    state = settle(perform(start, menu[option], context), context)
    if state.ending:
        return state
    if start.position.has_holds and not state.position.has_holds:
        return state.ended(*ALL_FREE)
    has_more = actor.id not in state.position.down and context.part(
        _menu_key("more", state), lambda _: has_more_to_do(state), lasting=True
    )
    return state if has_more else end_turn(state, context)


def _menu_key(name: str, state: State[C, T]) -> Hashable:
    """All that the options depend on."""
    return name, state.position, is_staggered(state, state.position.turn.fighter)


def _prompt(state: State[C, T]) -> str:
    turn, name = state.position.turn, actor_of(state).name
    return f"What {'else ' * bool(turn.standard_used or turn.moves)}does {name} do?"
