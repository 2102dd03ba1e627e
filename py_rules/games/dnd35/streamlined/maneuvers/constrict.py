"""Spending an attack to squeeze (B5)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.games.d20.constriction import constrict, squeeze
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.melee.damage import written


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    if roll := squeeze(state, actor, foe.id):
        yield Action(
            "constrict", "Constrict", f"Deals {written(roll)}.", _resolve, f"constrict {foe.name}"
        )


def _resolve(state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext) -> Fight:
    context.worked(actor.id)
    return constrict(state, actor, foe, context, rules.B5)


CONSTRICT = TurnManeuver("constrict", rules.B5, foes, _offers, Cost.ATTACK, in_one_grapple)
