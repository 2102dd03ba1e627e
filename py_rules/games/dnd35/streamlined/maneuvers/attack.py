"""An attack, which with improved grab goes straight to the check (B2, B5, HG1)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.games.corrections import STREAMLINED_SEVERAL_VICTIMS
from py_rules.games.d20 import base_rules, latching
from py_rules.games.d20.attacks import Swing, shot_refusal, swing_effect, swings
from py_rules.games.d20.combatant import Strike, grabs_on_a_hit
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.limbs import holds_only_with_limbs, limb_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.maneuvers.grab import grapple, hold_refusal, is_free
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.melee.holds import HoldKind


def _can_seize(state: Fight, actor: D20Fighter, foe: D20Fighter, strike: Strike) -> bool:
    """Return whether a hit takes hold."""
    if not grabs_on_a_hit(actor, foe, strike) or latching.second_attack_refusal(state, strike):
        return False
    position = state.position
    is_spare = not limb_refusal(
        state, actor, foe, strike, position.grapples.by(actor.id), rules.HG1
    )
    if strike.natural and strike.natural.kind is not HoldKind.GRAPPLE:
        return is_spare and not latching.latch_refusal(state, actor, foe, strike)
    has_a_limb = (
        (state.is_melee or STREAMLINED_SEVERAL_VICTIMS.applies(state))
        and holds_only_with_limbs(position, actor.id)
        and not in_one_grapple(state, actor, foe)
        and is_spare
    )
    return (is_free(state, actor) or has_a_limb) and not hold_refusal(state, actor, foe)


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    for swing in swings(state, actor):
        strike, effect = swing.strike, swing_effect(state, actor, foe, swing)
        if seizes := _can_seize(state, actor, foe, strike):
            verb = "Holds" if strike.holds_at_once else "Grabs"
            is_pair = latching.needs_two_hits(strike)
            effect += f" Two attacks. {verb} if both hit." if is_pair else f" {verb} on a hit."
        play = partial(_resolve, swing, seizes=seizes)
        aim = f"hit {foe.name} with the {strike.name}"
        refusal = shot_refusal(state, actor, strike)
        if strike.natural and strike.natural.needs_held:
            refusal = limb_refusal(state, actor, foe, strike, (), rules.HG1)
        yield Action(swing.id, swing.label, effect, play, aim, refusal, natural=strike.natural)


def _resolve(
    swing: Swing,
    state: Fight,
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    seizes: bool,
) -> Fight:
    if not seizes:
        return BLOWS.attack(state, actor, foe, swing, context)[0]
    state, has_hit = latching.strikes_to_hold(
        BLOWS, swing, state, actor, foe, context, key="attack"
    )
    if not has_hit:
        return state
    if swing.strike.holds_at_once:
        return latching.latch_on(BLOWS, swing.strike, state, actor, foe, context)
    return grapple((), state, actor, foe, context, swing.strike.name)


ATTACK = TurnManeuver("attack", base_rules.B2, foes, _offers, Cost.ATTACK)
