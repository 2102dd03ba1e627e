"""Turning a foe's light weapon on them (A4)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext, unless
from py_rules.games.d20.attacks import BLOWS, Swing, adding
from py_rules.games.d20.combatant import Heft, Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import grapple_check, wins
from py_rules.games.dnd35.srd.conditions import IN_A_GRAPPLE
from py_rules.games.dnd35.srd.position import Fight


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    if weapon := hands.weapon_in_hand(state, foe):
        iterative = iterative_penalty(state)
        strike = adding(hands.in_hands_of(actor, weapon), IN_A_GRAPPLE, *iterative)
        yield Action(
            "use-weapon",
            f"Turn their {weapon.name} on them",
            "An opposed check, then an attack at −4.",
            partial(_resolve, Swing("use-weapon", "", strike), iterative),
            f"turn the {weapon.name} on {foe.name}",
            unless(weapon.heft is Heft.LIGHT, f"The {weapon.name} is not light", rules.A4),
        )


def _resolve(
    swing: Swing,
    iterative: Terms,
    state: Fight,
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
) -> Fight:
    if not wins(state, grapple_check(state, actor, iterative), [foe], context, rules.A4):
        return state
    return BLOWS.attack(state, actor, foe, swing, context)[0]


USE_WEAPON = TurnManeuver("use-weapon", rules.A4, foes, _offers, Cost.ATTACK, in_one_grapple)
