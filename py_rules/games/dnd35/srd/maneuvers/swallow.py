"""Swallowing a victim, by a check as for a pin (HG9)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.games.d20 import swallowing
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.monster_rules import HG9
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import grapple_check, wins
from py_rules.games.dnd35.srd.position import Fight
from py_rules.games.dnd35.tripping import HOLDING


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    iterative = () if swallowing.is_fast(actor) else iterative_penalty(state)
    yield swallowing.swallow_action(
        state, actor, foe, "An opposed check", partial(_resolve, iterative)
    )


def _resolve(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    if not wins(state, grapple_check(state, actor, iterative), [foe], context, HG9):
        return state
    state = constrict(state, actor, foe, context, rules.M3)
    return swallowing.gulp(HOLDING, state, actor, foe, context)


SWALLOW = TurnManeuver("swallow", HG9, foes, _offers, Cost.ATTACK, swallowing.can_swallow)
