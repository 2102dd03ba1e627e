"""Improved grab, in full or at −20 (M1, M2, M3, HG1)."""

from py_rules.engine.questions import Refusal, RuleContext
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.hold_limits import bodiless_refusal, freedom_refusal
from py_rules.games.d20.limbs import can_take_another, leaves_it_free
from py_rules.games.d20.maneuvers.seize import Seizing
from py_rules.games.d20.turns.action import succeed
from py_rules.games.dnd35.grapple_bonus import GRAPPLE_CHECK
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import grapple_check, wins
from py_rules.games.dnd35.srd.conditions import ONE_LIMB
from py_rules.games.dnd35.srd.maneuvers.grab import busy_refusal, is_apart, room_refusal
from py_rules.games.dnd35.srd.position import Fight
from py_rules.games.dnd35.tripping import BLOWS, HOLDING
from py_rules.melee.holds import Hold
from py_rules.melee.position import condition_modifiers


def _refusal(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Refusal | None:
    busy = None if can_take_another(state, actor) else busy_refusal(state, actor)
    return (
        busy
        or bodiless_refusal(actor, foe, rules.M5)
        or freedom_refusal(foe)
        or room_refusal(state, actor, foe)
    )


def _take_hold(
    state: Fight,
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    limb: str,
    is_light: bool,
) -> Fight:
    position = state.position
    # One who already holds at −20 has the penalty in every check.
    is_paid = leaves_it_free(actor, limb) or condition_modifiers(state, actor.id, GRAPPLE_CHECK)
    penalty = (ONE_LIMB,) if is_light and not is_paid else ()
    if not wins(
        state, grapple_check(state, actor, penalty), [foe], context, rules.M1, is_grab=True
    ):
        return state
    how = ", and is not grappled" if is_light else ""
    succeed(context, actor, f"holds {foe.name} with its {limb}{how}", rules.M1)
    is_light = is_light and (can_take_another(state, actor) or not position.is_grappled(actor.id))
    hold = Hold(actor.id, foe.id, limb)
    state = HOLDING.seized(state.at(position.grappling(hold, is_light=is_light)), hold, context)
    return constrict(state, actor, foe, context, rules.M3)


SEIZE = Seizing(BLOWS, rules.M1, rules.M2, _refusal, _take_hold).maneuver(is_apart)
