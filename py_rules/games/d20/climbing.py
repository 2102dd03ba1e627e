"""Clinging as D&D 3.5 and Pathfinder play it: an attack of opportunity, and then Climb (HG18)."""

from collections.abc import Callable
from typing import Any

from py_rules.engine.modifiers import Sum
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import BLOWS, OPPORTUNITY, Swing, opportunity
from py_rules.games.d20.conditions import BODILY_SKILL, PRONE
from py_rules.games.d20.economy import D
from py_rules.games.d20.maneuvers.cling import Climbing
from py_rules.games.d20.opposed import check, meets_dc
from py_rules.games.d20.turns.position import Cost, T
from py_rules.melee.position import condition_modifiers

_EFFECTS = ("It does not stop the climb.", "Enter the damage as a ruling.")


def climbing(cost: Cost, threatens: Callable[[Any, str], bool]) -> Climbing:
    """Return a game's rules for clinging.

    `threatens` is given the position and a fighter, and says if they can strike at a climber.
    """

    def provoke(state: State[D, T], actor: D, foe: D, context: RuleContext) -> State[D, T]:
        if not threatens(state.position, foe.id):
            return state
        state, swing = opportunity(state, foe, context, _EFFECTS, base_rules.HG18)
        if isinstance(swing, Swing):
            return BLOWS.attack(state, foe, actor, swing, context, OPPORTUNITY)[0]
        return state

    return Climbing(base_rules.HG18, cost, "Climb", 15, PRONE, _climbs, provoke)


def _climbs(state: State[D, T], climber: D, needed: Sum, context: RuleContext) -> bool:
    terms = (*climber.climb, *state.referee_modifiers("skill", climber.id))
    terms += condition_modifiers(state, climber.id, BODILY_SKILL)
    dice_roll = check(state, climber, "climb", terms, needed, name="Climb check")
    return meets_dc(dice_roll, context)
