"""What a turn has room for (B4)."""

from py_rules.engine.questions import Refusal, unless
from py_rules.games.d20.turns.action import Offer
from py_rules.games.d20.turns.position import Cost, actor_of
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.position import Fight

HAS_MOVED = "has moved"


def turn_refusal(state: Fight, offer: Offer) -> Refusal | None:
    actor, turn = actor_of(state), state.position.turn
    if offer.action.refusal or offer.cost is Cost.FREE:
        return offer.action.refusal
    if offer.cost is Cost.MOVE:
        return unless(HAS_MOVED not in turn.notes, f"{actor.name} has moved already", rules.B4)
    if offer.cost is Cost.ATTACK and turn.attacks:
        has_more = len(turn.attacks) < actor.attacks_per_action
        return unless(has_more, f"{actor.name} has no attack left this turn", rules.B4)
    return unless(not turn.standard_used, f"{actor.name} has no action left this turn", rules.B4)
