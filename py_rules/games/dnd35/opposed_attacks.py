"""The opposed attack rolls of a disarm or a sunder (D2, T9, T12)."""

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.games.d20.combatant import Heft, Strike, Terms
from py_rules.games.d20.conditions import lost_finesse
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.traits import size_advantage
from py_rules.games.d20.turns.conditions import ATTACK_ROLL
from py_rules.games.dnd35.heap import G, Heap
from py_rules.melee.position import condition_modifiers

_HEFT = {Heft.LIGHT: -4, Heft.ONE_HANDED: 0, Heft.TWO_HANDED: 4}


def heft_modifier(heft: Heft, rule: Rule) -> Modifier:
    label = "Light weapon, or none" if heft is Heft.LIGHT else "Two-handed weapon"
    return Modifier(_HEFT[heft], label, rule)


def roll_terms(
    state: Heap[G], fighter: D20Fighter, foe: D20Fighter, strike: Strike, rule: Rule
) -> Terms:
    posture = condition_modifiers(state, fighter.id, ATTACK_ROLL, foe.id)
    posture += lost_finesse(state, fighter.id, strike.to_hit)
    given = state.referee_modifiers("attack", fighter.id)
    return strike.to_hit + size_advantage(fighter, foe, rule) + posture + given
