"""Who falls or gets up again, and whether that ends a bout (B3)."""

from collections.abc import Iterable

from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, State
from py_rules.engine.story import Line
from py_rules.games.corrections import D20_DEATH
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns.conditions import DEAD, DYING, FALLEN, UNCONSCIOUS
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import C, T, is_down, standing
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.holds import INSIDE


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
    position = state.position
    name = state.fighters[fighter].name
    how = _how_low(state, fighter)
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
    """End the holds of a fighter who is down.

    One who falls stays inside a monster, and ropes that were tied after the fall stay on.
    """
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
