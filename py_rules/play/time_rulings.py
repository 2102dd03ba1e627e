"""The rulings by which the table tells a melee the time."""

from dataclasses import replace
from functools import partial
from typing import Any

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.melee.open_play import MeleeRules
from py_rules.melee.procedure import AnyRuling, AnyState, Ruling, any_fighter, named_fighter

START_TURN, END_TURN = "start-turn", "end-turn"


def rulings(rules: MeleeRules[Any, Any], state: AnyState) -> tuple[AnyRuling, ...]:
    who = (any_fighter(state),)
    return (
        Ruling(START_TURN, "Start turn", who, partial(_start_turn, rules)),
        Ruling(END_TURN, "End turn", who, partial(_end_turn, rules)),
        Ruling("next-round", "Next round", (), partial(_next_round, rules)),
    )


def closing_turn(rules: MeleeRules[Any, Any], state: AnyState, narrator: Narrator) -> AnyState:
    """End the turn that is under way, since a table seldom says that one is over."""
    if state.turn is None:
        return state
    return replace(rules.end_turn(state, state.fighters[state.turn], narrator), turn=None)


def _start_turn(
    rules: MeleeRules[Any, Any], state: AnyState, values: Values, narrator: Narrator
) -> AnyState:
    state, fighter = closing_turn(rules, state, narrator), named_fighter(state, values)
    narrator.tell(Line(f"It is {fighter.name}'s turn.", by_referee=True))
    return rules.start_turn(replace(state, turn=fighter.id), fighter, narrator)


def _end_turn(
    rules: MeleeRules[Any, Any], state: AnyState, values: Values, narrator: Narrator
) -> AnyState:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name}'s turn ends.", by_referee=True))
    state = rules.end_turn(state, fighter, narrator)
    return replace(state, turn=None) if state.turn == fighter.id else state


def _next_round(
    rules: MeleeRules[Any, Any], state: AnyState, _: Values, narrator: Narrator
) -> AnyState:
    state = rules.end_round(closing_turn(rules, state, narrator), narrator).next_round()
    narrator.tell(Line(f"Round {state.round} begins.", by_referee=True))
    return state
