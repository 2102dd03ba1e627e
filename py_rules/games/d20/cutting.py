"""An attack on one part of a monster, such as a limb or the stomach (HG2, HG10)."""

from collections.abc import Callable

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Sum
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.attacks import Blows, adding, swings
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.conditions import PLAIN_ATTACK
from py_rules.games.d20.economy import D
from py_rules.games.d20.turns.position import T
from py_rules.melee.position import condition_modifiers


def means_of(state: State[D, T], actor: D, fits: Callable[[Strike], bool]) -> tuple[Strike, bool]:
    """Return the attack to make, with a grappler's penalty, and whether it is one that fits.

    If none does, the referee can still allow the weapon in hand.
    """
    lethal = (swing.strike for swing in swings(state, actor) if swing.is_lethal)
    ways = sorted(lethal, key=lambda strike: strike.item is None) or [actor.unarmed]
    fitting = next(filter(fits, ways), None)
    hindrance = condition_modifiers(state, actor.id, PLAIN_ATTACK)
    return adding(fitting or ways[0], *hindrance), fitting is not None


def hits_at(
    blows: Blows,
    strike: Strike,
    state: State[D, T],
    actor: D,
    monster: D,
    context: RuleContext,
    *,
    against: Sum | None,
) -> bool:
    """Roll an attack against the part's own AC, or else the monster's."""
    roll = blows.attack_roll(state, actor, monster, strike.to_hit, "cut", is_touch=False)
    return blows.hits(
        state, replace(roll, against=(against,)) if against else roll, monster, context
    )
