"""An attack that only deals damage, in D&D 3.5 and Pathfinder (B2, B3)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import (
    BLOWS,
    Blows,
    Swing,
    adding,
    shot_refusal,
    swing_effect,
    swings,
)
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.conditions import PLAIN_ATTACK
from py_rules.games.d20.economy import D, cost_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, T
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState

Limit: TypeAlias = Callable[[AnyState, Any, Any, Strike], Refusal | None]
"""Given the actor, the foe and the means, says why the game's grapple rules refuse an attack."""


def striking(state: State[D, T], actor: D, foe: D, swing: Swing, blows: Blows = BLOWS) -> Action:
    effect, play = swing_effect(state, actor, foe, swing), partial(_resolve, blows, swing)
    return Action(swing.id, swing.label, effect, play, natural=swing.strike.natural)


def _resolve(
    blows: Blows, swing: Swing, state: State[D, T], actor: D, foe: D, context: RuleContext
) -> State[D, T]:
    return blows.attack(state, actor, foe, swing, context)[0]


def attack(limit: Limit, rule_when_grappled: Rule, blows: Blows = BLOWS) -> TurnManeuver:
    def offers(state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        ways = list(swings(state, actor))
        if not state.is_shown and all(_is_spent(state, swing) for swing in ways):
            return
        hindrance = condition_modifiers(state, actor.id, PLAIN_ATTACK)
        rule = rule_when_grappled if state.position.is_grappled(actor.id) else None
        for swing in ways:
            strike = adding(swing.strike, *hindrance)
            refusal = limit(state, actor, foe, strike) or _hand_refusal(state, actor, strike)
            action = striking(state, actor, foe, swing._replace(strike=strike), blows)
            yield action._replace(rule=rule, refusal=refusal)

    return TurnManeuver("attack", base_rules.B2, foes, offers, Cost.ATTACK)


def _is_spent(state: State[D, T], swing: Swing) -> bool:
    return not state.is_melee and bool(cost_refusal(state, Cost.ATTACK, swing.strike.natural))


def _hand_refusal(state: State[D, T], actor: D, strike: Strike) -> Refusal | None:
    if strike.heft is Heft.TWO_HANDED and state.position.carrier_of(actor.id):
        return Refusal(f"{actor.name} needs one hand to hang on", base_rules.HG18)
    return shot_refusal(state, actor, strike)
