"""What a fighter adds to a grapple check, under either set of 3.5 rules (B1)."""

from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.holding import while_attached
from py_rules.games.dnd35.heap import G, Heap
from py_rules.melee.position import condition_modifiers

GRAPPLE_CHECK = "grapple check"
"""The name under which a condition gives its modifiers to that check."""


def grapple_terms(state: Heap[G], fighter: D20Fighter) -> Terms:
    terms = while_attached(state, fighter, fighter.grapple)
    terms += condition_modifiers(state, fighter.id, GRAPPLE_CHECK)
    return state.stacking(terms + state.referee_modifiers("grapple", fighter.id))
