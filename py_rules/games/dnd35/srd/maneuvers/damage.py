"""Dealing damage with a grapple check (A2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.constriction import squeeze
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.limbs import holding_strike
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import crush, grapple_check, wins
from py_rules.games.dnd35.srd.position import Fight
from py_rules.melee.damage import written


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    grip, coils = holding_strike(state.position, actor, foe.id), squeeze(state, actor, foe.id)
    dice = written(strike_damage(state, actor, grip or actor.unarmed))
    more = f", and {written(coils)} by constricting" if coils else ""
    iterative, aim = iterative_penalty(state), f"hurt {foe.name}"
    effect = f"An opposed check deals {dice}{'' if grip else ' nonlethal'}{more}."
    yield Action("damage", "Damage", effect, partial(_resolve, iterative, lethal=False), aim)
    if not grip:
        harder = () if actor.is_monk else (Modifier(-4, "For lethal damage", rules.A2),)
        effect = f"An opposed check{' at −4' if harder else ''} deals {dice}{more}."
        play = partial(_resolve, iterative + harder, lethal=True)
        yield Action("damage-lethal", "Damage, lethal", effect, play, aim)


def _resolve(
    extra: Terms,
    state: Fight,
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    lethal: bool,
) -> Fight:
    if not wins(state, grapple_check(state, actor, extra), [foe], context, rules.A2):
        return state
    context.worked(actor.id)
    if not holding_strike(state.position, actor, foe.id):
        state = deal(state, foe, strike_damage(state, actor, actor.unarmed), context, lethal=lethal)
    return crush(state, actor, foe, context)


DAMAGE = TurnManeuver("damage", rules.A2, foes, _offers, Cost.ATTACK, in_one_grapple)
