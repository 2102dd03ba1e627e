"""Passing the turn on, and who is left to take it (B3, B4)."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, Fighter, State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns.position import C, T, Turn, actor_of, is_down, standing

ALL_FREE = ("free", "Everyone is free.")


def alternating(fighters: Sequence[Fighter]) -> tuple[tuple[str, ...], Turn]:
    """The order that a bout begins with, and its first turn."""
    sides = ([each.id for each in fighters if each.side == side] for side in SIDES)
    order = tuple(each for each in chain(*zip_longest(*sides)) if each)
    return order, Turn(order[0])


def end_turn(state: State[C, T], narrator: Narrator) -> State[C, T]:
    had_holds, actor = state.position.has_holds, actor_of(state)
    position = state.position.closing_turn(state.fighters, narrator)
    state, able = state.at(position), standing(state)
    later = [
        each for each in able if position.order.index(each.id) > position.order.index(actor.id)
    ]
    if not later:
        state = state.next_round()
    state = start_turn(state, (later or able)[0], narrator)
    if had_holds and not position.has_holds:
        return state.ended(*ALL_FREE)
    if not had_holds and all(each.side != actor.side for each in later):
        return state.ended("no-hold", "Nobody has a hold.")
    return state


def start_turn(state: State[C, T], fighter: C, narrator: Narrator) -> State[C, T]:
    position = state.position
    fresh = replace(position, turn=Turn(fighter.id), reacted=position.reacted - {fighter.id})
    return state.at(fresh.opening_turn(state.fighters, narrator))


def can_play_on(state: State[C, T]) -> bool:
    return len({each.side for each in standing(state)}) == len(SIDES)


def how_fallen(state: State[C, T], fighter: C) -> str:
    is_dying = state.hit_points[fighter.id] <= state.position.down_at < 0
    return "dying" if is_dying else "unconscious"


def settle(state: State[C, T], narrator: Narrator) -> State[C, T]:
    for fighter in state.fighters.values():
        was_down = fighter.id in state.position.down
        if is_down(state, fighter.id) and not was_down:
            narrator.tell(
                Line(f"{fighter.name} falls {how_fallen(state, fighter)}.", base_rules.B3)
            )
            state = state.at(state.position.felling(fighter.id, state.fighters))
        elif was_down and not is_down(state, fighter.id):
            narrator.tell(Line(f"{fighter.name} is up again."))
            state = state.at(replace(state.position, down=state.position.down - {fighter.id}))
    if state.ending or not state.position.down or can_play_on(state):
        return state
    able = standing(state)
    winners = f"{listed(each.name for each in able)} {'wins' if len(able) == 1 else 'win'}."
    return state.ended("down", winners if able else "Both sides are down.")
