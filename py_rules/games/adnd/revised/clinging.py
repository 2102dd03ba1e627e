"""A clinger's round, which has no contest (HC2, HC4)."""

from py_rules.engine.questions import RuleContext
from py_rules.games.adnd.blows import blow_damage
from py_rules.games.adnd.revised import endings, harm, limbs, rules
from py_rules.games.adnd.revised.conditions import ACTED, HOLDING_TIGHT
from py_rules.games.adnd.revised.damage import dealt
from py_rules.games.adnd.revised.menu import Maneuvers
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.games.adnd.revised.rounds import Close, make_changes, uncontested_round
from py_rules.melee.holds import Hold, HoldKind


def play_clinging(
    start: Fight, hold: Hold, maneuvers: Maneuvers, close: Close, context: RuleContext
) -> Fight:
    actor, carrier = fighters(start, hold.fighters)
    prompt = f"What does {actor.name} do, clinging to {carrier.name}?"
    round_ = uncontested_round(start, hold, actor, maneuvers, prompt, context)
    state = harm.by_actions(round_, start.at(start.position.clearing(actor.id, HOLDING_TIGHT)))
    state, parting = make_changes(round_, state, round_.actions)
    if state.position.clinging(actor.id):
        state = state.at(state.position.marking(actor.id, ACTED, on=state.is_melee))
        attack = limbs.attack_named(actor, hold.limb)
        if attack and hold.kind is HoldKind.ATTACH:
            roll = blow_damage(start, actor, limbs.drain(attack), "drain")
            told = f"{actor.name} drains {carrier.name}"
            state = state.hurt(carrier.id, dealt(context, roll, told, rules.HC4))
        state = harm.touch(harm.touch(state, carrier, [actor], context), actor, [carrier], context)
    return close(endings.remove_fallen(state, context), parting, context)
