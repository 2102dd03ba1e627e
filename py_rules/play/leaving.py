"""The rulings that take a fighter out of a melee, and that bring one back."""

from functools import partial

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.presence import LEFT, gone, present
from py_rules.melee.procedure import (
    AnyRuling,
    AnyState,
    Ruling,
    Shortcut,
    any_fighter,
    fighter_field,
    named_fighter,
)
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import hold_rulings, time_rulings
from py_rules.play.setup import check_room, melee_rules

REMOVE, BRING_BACK = "remove", "bring-back"


def rulings(ruleset: AnyRuleset, state: AnyState) -> tuple[AnyRuling, ...]:
    away = fighter_field([each for each in state.fighters.values() if each.id in gone(state)])
    return (
        Ruling(REMOVE, "Leave the melee", (any_fighter(state),), partial(_remove, ruleset)),
        Ruling(BRING_BACK, "Bring back", (away,), _bring_back),
    )


def ways_back(state: AnyState) -> list[Shortcut]:
    away = (each for each in state.fighters.values() if each.id in gone(state))
    return [Shortcut(each.name, BRING_BACK, {"fighter": each.id}) for each in away]


def _remove(ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    fighter, rules = named_fighter(state, values), melee_rules(ruleset)
    narrator.tell(Line(f"{fighter.name} leaves the melee.", by_referee=True))
    holds = state.position.holds.involving(fighter.id)
    if holds and isinstance(ruleset, GrapplingRuleset):
        for holder, target in dict.fromkeys(hold.fighters for hold in holds):
            narrator.tell(hold_rulings.ended(state.fighters[holder], state.fighters[target]))
        state = ruleset.end_holds(state, holds, narrator)
    if state.turn == fighter.id:
        state = time_rulings.closing_turn(rules, state, narrator)
    state = rules.dismiss(state, fighter, narrator)
    position = state.position
    # Their turn will not come again, so whatever is brief or waits for a turn or a hold ends now.
    borne = position.conditions.on(fighter.id)
    position = position.lifting(e for e in borne if e.hold or e.ends is not Ends.WHEN_LIFTED)
    for moment in (Ends.SOURCE_TURN_STARTS, Ends.SOURCE_TURN_ENDS):
        position = position.lifting(position.expiring(moment, fighter.id))
    return state.at(position.adding(Condition(LEFT, fighter.id)))


def _bring_back(state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    fighter = named_fighter(state, values)
    check_room(len(present(state)))
    narrator.tell(Line(f"{fighter.name} is back in the melee.", by_referee=True))
    return state.at(state.position.clearing(fighter.id, LEFT))
