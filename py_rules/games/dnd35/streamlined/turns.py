"""The one rule: in a grapple, any action first needs an opposed check (G4, G5, H2)."""

from py_rules.engine.questions import Refusal, RuleContext
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.economy import cost_refusal, iterative_penalty
from py_rules.games.d20.hold_limits import slips_free
from py_rules.games.d20.turns.action import Offer, announce
from py_rules.games.d20.turns.position import Cost, actor_of
from py_rules.games.dnd35.heap import struggling_with
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.position import Fight

_UPKEEP = {"keep-grab", "tighten", "let-go"}
_ESCAPES = {"escape", "escape-pin"}
_UNCHECKED = {"let-go", "release", "cut-out", "cast-verbal", "other"}
"""The last of these makes the check itself, once it has been described."""


def turn_refusal(state: Fight, offer: Offer) -> Refusal | None:
    if state.position.owes_upkeep and offer.kind not in _UPKEEP:
        name = actor_of(state).name
        return Refusal(f"{name} must first let go, keep the grab or start a grapple", rules.H2)
    return cost_refusal(state, offer.cost, offer.action.natural) or offer.action.refusal


def may_act(
    start: Fight,
    cost: Cost,
    target: Combatant | None,
    context: RuleContext,
    *,
    is_natural: bool = False,
    is_escape: bool = False,
) -> bool:
    """Make the check of G4, if one is needed. `start` is the state before the cost was paid."""
    actor = actor_of(start)
    penalty = iterative_penalty(start) if cost is Cost.ATTACK and not is_natural else ()
    others = struggling_with(start, actor)
    if not others or (is_escape and slips_free(actor, context)):
        return True
    grease = actor.grease if is_escape else ()
    return wins_check(start, actor, others, context, rules.G4, *grease, *penalty, aimed_at=target)


def perform_checked(start: Fight, offer: Offer, context: RuleContext) -> Fight:
    state, target = announce(start, offer, context), offer.target
    is_natural = offer.action.natural is not None
    if offer.kind in _UNCHECKED or may_act(
        start, offer.cost, target, context, is_natural=is_natural, is_escape=offer.kind in _ESCAPES
    ):
        return offer.action.play(state, actor_of(state), target, context)
    return state
