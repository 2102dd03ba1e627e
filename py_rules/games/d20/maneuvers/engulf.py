"""Flowing over a foe, in D&D 3.5 and Pathfinder (HG12)."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from py_rules.engine.choosing import choose
from py_rules.engine.modifiers import total
from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.economy import D
from py_rules.games.d20.hold_conditions import is_helpless
from py_rules.games.d20.holding import D20Holding
from py_rules.games.d20.latching import unholdable_refusal
from py_rules.games.d20.monster_rules import HG12
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.swallowing import room_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost, T, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.holds import Hold, HoldKind

_FLOWING = "engulfing"
_DODGE = Option("dodge", "Try to get clear", "A Reflex save, with no attack.", HG12)
_STRIKE = Option("strike", "Attack it", "An attack of opportunity, and no save.", HG12)


def engulf(holding: D20Holding[Any, Any], opportunities: Opportunities) -> TurnManeuver:
    def offers(state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        for strike in actor.natural:
            attack = strike.natural
            if attack and attack.kind is HoldKind.ENGULF and not strike.is_rolled:
                notes = state.position.turn.notes
                is_first_try = f"{_FLOWING} {foe.id}" not in notes
                yield Action(
                    "engulf",
                    "Engulf",
                    "They try a Reflex save, or else attack it.",
                    partial(resolve, strike),
                    f"engulf {foe.name}",
                    unholdable_refusal(state, actor, foe)
                    or room_refusal(state, actor, foe, attack)
                    or unless(is_first_try, f"{foe.name} has got clear this turn", HG12),
                    cost=Cost.FREE if _FLOWING in notes else None,
                    is_due=_FLOWING in notes,
                    uses_up=f"{_FLOWING} {foe.id}",
                )
                return

    def resolve(
        strike: Strike, state: State[D, T], actor: D, foe: D, context: RuleContext
    ) -> State[D, T]:
        state = state.at(state.position.noting(_FLOWING))
        if is_helpless(state.position, foe.id):
            return _cover(holding, strike, state, actor, foe, context)
        prompt = f"{actor.name} flows toward {foe.name}"
        if (
            opportunities.can_strike(state, foe)
            and choose(context, foe, "engulf", prompt, (_DODGE, _STRIKE)) == _STRIKE
        ):
            state = opportunities.provoke(state, actor, [foe], context, HG12)
            if is_down(state, actor.id):
                return state
        else:
            listed = strike.natural and strike.natural.save_dc
            dc = listed or 10 + actor.hit_dice // 2 + total(actor.strength_terms)
            if holding.saves(state, foe, "reflex", dc, context, "engulf-save"):
                context.tell(Line(f"{foe.name} is pushed clear.", HG12))
                return state
        return _cover(holding, strike, state, actor, foe, context)

    return TurnManeuver("engulf", HG12, foes, offers, Cost.STANDARD)


def _cover(
    holding: D20Holding[Any, Any],
    strike: Strike,
    state: State[D, T],
    actor: D,
    foe: D,
    context: RuleContext,
) -> State[D, T]:
    succeed(context, actor, f"engulfs {foe.name}", HG12)
    state = holding.taking(state, Hold(actor.id, foe.id, strike.name, HoldKind.ENGULF), context)
    if not strike.is_harmless:
        state = deal(state, foe, strike_damage(state, actor, strike), context, lethal=True)
    return holding.after_blow(state, actor, foe, strike, context, "engulf")
