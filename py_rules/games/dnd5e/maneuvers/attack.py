"""An attack, which for some monsters grapples on a hit (B2, M1, M2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.prose import capitalised
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games import corrections
from py_rules.games.d20.attacks import busy_limb
from py_rules.games.d20.combatant import Strike, grabs_on_a_hit
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.blows import effect_of_blow, hands_refusal, lands, wound
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.nets import is_net
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import Hold


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    for strike in actor.natural:
        busy = busy_limb(actor, foe, strike, state.position.grapples.by(actor.id), rules.M1)
        grabs = grabs_on_a_hit(actor, foe, strike) and not foe.is_ungrappleable
        name = f"{'seize' if grabs else 'attack'}:{strike.name}"
        yield _action(state, actor, foe, name, strike, grabs=grabs)._replace(refusal=busy)
    weapon = hands.weapon_in_hand(state, actor)
    if weapon and not (is_net(weapon.item) and corrections.FIFTH_WEAPONS.applies(state)):
        full = hands_refusal(state, actor, weapon)
        yield _action(state, actor, foe, "weapon", weapon)._replace(refusal=full)
    if actor.body.shape == "humanoid" or not actor.natural:
        yield _action(state, actor, foe, "unarmed", actor.fist)


def _action(
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    name: str,
    strike: Strike,
    *,
    grabs: bool = False,
) -> Action:
    effect = effect_of_blow(state, actor, foe, strike)
    effect, rule = (f"{effect} It grapples too.", rules.M1) if grabs else (effect, None)
    play = partial(_resolve, strike, grabs=grabs)
    return Action(name, capitalised(strike.name), effect, play, rule=rule)


def _resolve(
    strike: Strike,
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    context: RuleContext,
    *,
    grabs: bool,
) -> Fight:
    if not lands(state, actor, foe, strike, context):
        return state
    context.worked(actor.id)
    state = wound(state, actor, foe, strike, context)
    if not grabs or is_down(state, foe.id):
        return state
    hold = Hold(actor.id, foe.id, strike.name)
    position = state.position.taking(hold, actor)
    also = " and restrained" if position.restrains(hold) else ""
    context.tell(Line(f"{foe.name} is grappled{also}.", rules.M1))
    return state.at(position)


ATTACK = TurnManeuver("attack", rules.B2, foes, _offers, Cost.ATTACK)
