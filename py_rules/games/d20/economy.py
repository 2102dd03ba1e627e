"""What a turn has room for (B4)."""

from typing import TypeVar

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, unless
from py_rules.engine.state import State
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.tables import iterative_attacks
from py_rules.games.d20.turns.action import Offer
from py_rules.games.d20.turns.position import Cost, T, actor_of, is_staggered
from py_rules.melee.tallies import SEVERED, Tally
from py_rules.sheets.attacks import NaturalAttack

D = TypeVar("D", bound=D20Fighter)


def turn_refusal(state: State[D, T], offer: Offer) -> Refusal | None:
    return offer.action.refusal or cost_refusal(state, offer.cost, offer.action.natural)


def cost_refusal(
    state: State[D, T], cost: Cost, natural: NaturalAttack | None = None
) -> Refusal | None:
    turn, actor = state.position.turn, actor_of(state)
    # A turn is two slots. A full attack fills both, and a staggered fighter has only one.
    used = turn.standard_used + turn.moves + (len(turn.attacks) > 1)
    free = 2 - is_staggered(state, actor.id) - used
    if cost is Cost.ATTACK and turn.attacks:
        if natural and all(turn.attacks):
            lost = state.position.count(Tally(SEVERED, actor.id, natural.name))
            has_more = turn.attacks.count(natural.name) < natural.count - lost
        else:
            has_more = not natural and len(turn.attacks) < iterative_attacks(actor.base_attack)
        is_full_attack = free > 0 or len(turn.attacks) > 1
        return unless(
            has_more and is_full_attack, f"{actor.name} has no such attack left", base_rules.B4
        )
    is_repeat = turn.standard_used and (cost is Cost.ATTACK or cost is Cost.STANDARD)
    if cost is Cost.FREE or (free >= (2 if cost is Cost.FULL else 1) and not is_repeat):
        return None
    return Refusal(f"{actor.name} has no {cost.value} action left this turn", base_rules.B4)


def iterative_penalty(state: State[D, T]) -> Terms:
    """Return the penalty on the attack that would come next."""
    made = len(state.position.turn.attacks)
    label = f"Attack {made + 1} of a full attack"
    return (Modifier(-5 * made, label, base_rules.B4),) if made else ()
