"""Passing the turn on, and who is left to take it (B3, B4)."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, Fighter, State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns.conditions import DYING, UNCONSCIOUS
from py_rules.games.d20.turns.position import C, T, Turn, actor_of, is_down, standing
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import HoldKind

ALL_FREE = ("free", "Everyone is free.")
END_TURN = "end-turn"


def alternating(fighters: Sequence[Fighter]) -> tuple[str, ...]:
    """Return the order that a bout begins with."""
    sides = ([each.id for each in fighters if each.side == side] for side in SIDES)
    return tuple(each for each in chain(*zip_longest(*sides)) if each)


def end_turn(state: State[C, T], narrator: Narrator) -> State[C, T]:
    had_holds, actor = state.position.holds, actor_of(state)
    position = state.position.closing_turn(state, narrator)
    state, able = state.at(position), standing(state)
    later = [
        each for each in able if position.order.index(each.id) > position.order.index(actor.id)
    ]
    if not later:
        state = state.next_round()
    state = start_turn(state, (later or able)[0], narrator)
    if had_holds and not position.holds:
        return state.ended(*ALL_FREE)
    if not had_holds and all(each.side != actor.side for each in later):
        return state.ended("no-hold", "Nobody has a hold.")
    return state


def start_turn(state: State[C, T], fighter: C, narrator: Narrator) -> State[C, T]:
    return state.at(state.position.with_turn(Turn(fighter.id)).opening_turn(state, narrator))


def can_play_on(state: State[C, T]) -> bool:
    return len({each.side for each in standing(state)}) == len(SIDES)


def settle_fighters(state: State[C, T], fighters: Iterable[str], narrator: Narrator) -> State[C, T]:
    """Bring down those whose hit points say so, and raise those who are healed."""
    for each in fighters:
        if is_down(state, each):
            state = _fall(state, each, narrator)
        elif state.position.is_out(each):
            narrator.tell(Line(f"{state.fighters[each].name} is up again."))
            state = state.at(state.position.clearing(each, UNCONSCIOUS, DYING))
    return state


def _fall(state: State[C, T], fighter: str, narrator: Narrator) -> State[C, T]:
    position = state.position
    how = DYING if state.hit_points[fighter] <= position.down_at < 0 else UNCONSCIOUS
    if not position.is_out(fighter):
        narrator.tell(Line(f"{state.fighters[fighter].name} falls {how.name}.", base_rules.B3))
    # Ropes that were tied after the fall stay on.
    ropes = position.holds.of_kind(HoldKind.TETHER).on(fighter) if position.is_out(fighter) else ()
    if any(hold not in ropes for hold in position.holds.involving(fighter)):
        position = position.without(fighter, state)
        position = position.ending(position.holds.on(fighter))
    if not position.stored(fighter, how):
        position = position.clearing(fighter, UNCONSCIOUS, DYING).adding(Condition(how, fighter))
    return state.at(position)


def settle(state: State[C, T], narrator: Narrator) -> State[C, T]:
    """Settle who is down, and end the bout if a whole side is."""
    state = settle_fighters(state, state.fighters, narrator)
    if state.ending or not any(map(state.position.is_out, state.fighters)) or can_play_on(state):
        return state
    able = standing(state)
    winners = f"{listed(each.name for each in able)} {'wins' if len(able) == 1 else 'win'}."
    return state.ended("down", winners if able else "Both sides are down.")
