"""Making no attack. In a melee, this is also how a stunned fighter gets over it (K16)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer
from py_rules.games.adnd.classic.conditions import FOR_A_TURN, STUNNED
from py_rules.games.adnd.classic.holds import squeeze
from py_rules.games.adnd.classic.position import Fight, can_attack
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: AdndFighter, _target: None) -> Iterator[Offer]:
    def hold_back(state: Fight, action: Action, context: RuleContext) -> Fight:
        context.tell(Line(f"{actor.name} makes no attack."))
        keeps_holding = action.is_turn and can_attack(state, actor)
        return squeeze(state, actor, context) if keeps_holding else state

    def lose_turn(state: Fight, _: Action, context: RuleContext) -> Fight:
        context.tell(Line(f"{actor.name} loses a turn, and is no longer stunned.", rules.K16))
        return state.at(state.position.clearing(actor.id, *FOR_A_TURN))

    if state.position.has(actor.id, STUNNED):
        yield Offer(Option("pass", "Lose the turn", "The stun wears off.", rules.K16), lose_turn)
    else:
        yield Offer(Option("pass", "No attack"), hold_back)


NO_ATTACK = ClassicManeuver("pass", rules.K6, no_target, _offers)
