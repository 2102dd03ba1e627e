"""An attack, which with improved grab goes straight to the check (B2, B5, HG1)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import Swing, busy_limb, shot_refusal, swing_effect, swings
from py_rules.games.d20.combatant import Strike, grabs_on_a_hit
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.limbs import can_take_another
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.maneuvers.grab import grapple, hold_refusal, is_free
from py_rules.games.dnd35.streamlined.position import Fight


def _can_seize(state: Fight, actor: D20Fighter, foe: D20Fighter, strike: Strike) -> bool:
    """Return whether a hit brings an improved grab."""
    if not grabs_on_a_hit(actor, foe, strike):
        return False
    has_a_limb = (
        can_take_another(state, actor)
        and not in_one_grapple(state, actor, foe)
        and not busy_limb(actor, foe, strike, state.position.grapples.by(actor.id), rules.HG1)
    )
    return (is_free(state, actor) or has_a_limb) and not hold_refusal(state, actor, foe)


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    for swing in swings(state, actor):
        strike, effect = swing.strike, swing_effect(state, actor, foe, swing)
        if _can_seize(state, actor, foe, strike):
            effect += " Grabs on a hit."
        play, aim = partial(_resolve, swing), f"hit {foe.name} with the {strike.name}"
        refusal = shot_refusal(state, actor, strike)
        yield Action(swing.id, swing.label, effect, play, aim, refusal, natural=strike.natural)


def _resolve(
    swing: Swing, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    state, has_hit = BLOWS.attack(state, actor, foe, swing, context)
    if has_hit and _can_seize(state, actor, foe, swing.strike):
        return grapple((), state, actor, foe, context, swing.strike.name)
    return state


ATTACK = TurnManeuver("attack", base_rules.B2, foes, _offers, Cost.ATTACK)
