"""Charging, in D&D 3.5 and Pathfinder (N8)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.attacks import Blows, Swing, adding, swing_effect, swings
from py_rules.games.d20.economy import D
from py_rules.games.d20.effects import FATIGUED
from py_rules.games.d20.entangled import is_entangled
from py_rules.games.d20.footing import is_prone
from py_rules.games.d20.maneuver_rules import N8
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, always
from py_rules.games.d20.turns.position import Cost, T
from py_rules.games.d20.turns.targets import foes
from py_rules.games.d20.weapon_tables import is_missile
from py_rules.melee.conditions import Condition, ConditionType, Ends

CHARGE_BONUS = Modifier(2, "Charging", N8)
CHARGED = ConditionType(
    "charged", "Has charged", N8, modifiers={ARMOR_CLASS: always(Modifier(-2, "Has charged", N8))}
)


def charge_refusal(state: State[D, T], actor: D) -> Refusal | None:
    position = state.position
    if position.stored(actor.id, FATIGUED):
        return Refusal(f"{actor.name} is fatigued, and cannot charge", FATIGUED.rule)
    hindrances = {
        "is grappling": position.is_grappled(actor.id),
        "is hanging on": position.carrier_of(actor.id),
        "is prone": is_prone(state, actor),
        "is entangled": is_entangled(state, actor),
    }
    for words, applies in hindrances.items():
        if applies:
            return Refusal(f"{actor.name} {words}, and cannot charge", N8)
    return None


def at_a_charge(state: State[D, T], actor: D, action: Action) -> Action:
    """Return an action as the end of a charge. Its own `play` must add `CHARGE_BONUS`."""
    return action._replace(
        effect=f"{action.effect} Then −2 AC for a round.",
        play=partial(_charge, action.play),
        refusal=action.refusal or charge_refusal(state, actor),
        cost=Cost.FULL,
    )


def _charge(then: Play, state: State[D, T], actor: D, foe: D, context: RuleContext) -> State[D, T]:
    charged = Condition(CHARGED, actor.id, actor.id, ends=Ends.SOURCE_TURN_STARTS)
    return then(state.at(state.position.adding(charged)), actor, foe, context)


def charge(blows: Blows) -> TurnManeuver:
    """Return the charge that ends in an attack, with the weapon in hand or the first other way."""

    def strike(swing: Swing, state: State[D, T], actor: D, foe: D, ctx: RuleContext) -> State[D, T]:
        return blows.attack(state, actor, foe, swing, ctx)[0]

    def offers(state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        ways = [each for each in swings(state, actor) if not is_missile(each.strike.name)]
        if not ways:
            return
        swing = next((each for each in ways if each.id == "weapon"), ways[0])
        swing = swing._replace(strike=adding(swing.strike, CHARGE_BONUS))
        effect, play = swing_effect(state, actor, foe, swing), partial(strike, swing)
        label = f"Charge with {swing.strike.name}"
        yield at_a_charge(state, actor, Action("charge", label, effect, play, f"charge {foe.name}"))

    return TurnManeuver("charge", N8, foes, offers, Cost.FULL, _is_free, prolongs_turn=False)


def _is_free(state: State[D, T], actor: D, _foe: D) -> bool:
    return not state.position.is_grappled(actor.id)
