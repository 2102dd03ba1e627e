"""Passing the turn on (B4)."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, Fighter, State
from py_rules.games.d20.turns import dues
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import C, T, Turn, actor_of, standing

ALL_FREE = ("free", "Everyone is free.")
END_TURN = "end-turn"
CLOSING = "closing"
"""The note on a turn that is over, but for what fell due as it ended."""


def alternating(fighters: Sequence[Fighter]) -> tuple[str, ...]:
    """Return the order that a bout begins with."""
    sides = ([each.id for each in fighters if each.side == side] for side in SIDES)
    return tuple(each for each in chain(*zip_longest(*sides)) if each)


def end_turn(rules: HoldRules[C, T], state: State[C, T], narrator: Narrator) -> State[C, T]:
    """End a bout's turn. If that makes something fall due, the turn waits to be passed on."""
    had_holds = bool(state.position.holds)
    if CLOSING not in state.position.turn.notes:
        state = close_turn(rules, state, narrator)
        if state.position.dues:
            return state.at(state.position.noting(CLOSING))
    position = state.position
    actor = actor_of(state)
    able = standing(state)
    to_come = set(position.order[position.order.index(actor.id) + 1 :])
    later = [each for each in able if each.id in to_come]
    if not later:
        state = state.next_round()
    state = start_turn(rules, state, (later or able)[0], narrator)
    if had_holds and not position.holds:
        return state.ended(*ALL_FREE)
    if not had_holds and all(each.side != actor.side for each in later):
        return state.ended("no-hold", "Nobody has a hold.")
    return state


def close_turn(rules: HoldRules[C, T], state: State[C, T], narrator: Narrator) -> State[C, T]:
    closed = state.at(state.position.closing_turn(state, narrator))
    return dues.turn_ends(rules, closed, actor_of(state), narrator)


def start_turn(
    rules: HoldRules[C, T], state: State[C, T], fighter: C, narrator: Narrator
) -> State[C, T]:
    opened = state.position.with_turn(Turn(fighter.id)).opening_turn(state, narrator)
    return dues.turn_starts(rules, state.at(opened), fighter, narrator)
