"""Passing the turn on, and who is left to take it (B3, B4)."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, Fighter, State
from py_rules.engine.story import Line
from py_rules.games.corrections import D20_DEATH
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns import dues
from py_rules.games.d20.turns.conditions import DEAD, DYING, FALLEN, UNCONSCIOUS
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import C, T, Turn, actor_of, is_down, standing
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.holds import INSIDE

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
    position, actor, able = state.position, actor_of(state), standing(state)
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


def can_play_on(state: State[C, T]) -> bool:
    return len({each.side for each in standing(state)}) == len(SIDES)


def settle_fighters(
    rules: HoldRules[C, T], state: State[C, T], fighters: Iterable[str], narrator: Narrator
) -> State[C, T]:
    """Bring down those whose hit points say so, and raise those who are healed."""
    for each in fighters:
        if is_down(state, each):
            state = _fall(rules, state, each, narrator)
        elif state.position.is_out(each):
            narrator.tell(Line(f"{state.fighters[each].name} is up again."))
            state = state.at(state.position.clearing(each, *FALLEN))
    return state


def _fall(
    rules: HoldRules[C, T], state: State[C, T], fighter: str, narrator: Narrator
) -> State[C, T]:
    position, name, how = state.position, state.fighters[fighter].name, _how_low(state, fighter)
    if fighter in position.conditions.bearers((how,)) and not position.holds.involving(fighter):
        return state
    if not position.is_out(fighter):
        narrator.tell(Line(f"{name} falls {how.name}.", base_rules.B3))
    elif how is DEAD and not position.stored(fighter, DEAD):
        narrator.tell(Line(f"{name} is dead.", base_rules.B3))
    if position.holds.involving(fighter):
        state = rules.holder_falls(state, state.fighters[fighter], narrator)
        position = _letting_all_go(state, fighter)
    if not position.stored(fighter, how):
        position = position.clearing(fighter, *FALLEN).adding(Condition(how, fighter))
    return state.at(position)


def _how_low(state: State[C, T], fighter: str) -> ConditionType:
    left, dead_at = state.hit_points[fighter], state.fighters[fighter].dead_at
    if dead_at is not None and left <= dead_at and D20_DEATH.applies(state):
        return DEAD
    return DYING if left <= state.position.down_at < 0 else UNCONSCIOUS


def _letting_all_go(state: State[C, T], fighter: str) -> T:
    """One who falls stays inside a monster, and ropes that were tied after the fall stay on."""
    position, was_out = state.position, state.position.is_out(fighter)
    bonds = position.bonds_of(fighter)
    ended = [hold for hold in bonds if not (hold.kind in INSIDE or (hold.is_rope and was_out))]
    return position.without(fighter, state).ending(ended) if ended else position


def settle(rules: HoldRules[C, T], state: State[C, T], narrator: Narrator) -> State[C, T]:
    """Settle who is down, and end the bout if a whole side is."""
    state = settle_fighters(rules, state, state.fighters, narrator)
    if state.ending or not state.position.conditions.bearers(FALLEN) or can_play_on(state):
        return state
    able = standing(state)
    winners = f"{listed(each.name for each in able)} {'wins' if len(able) == 1 else 'win'}."
    return state.ended("down", winners if able else "Both sides are down.")
