"""Who can be tripped, the figures for it, and a monster's free trip (U3, U4, U5, U16)."""

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import is_prone, knock_down, swarm_refusal
from py_rules.games.d20.holding import HoldingBlows
from py_rules.games.d20.latching import gives_a_free_trip
from py_rules.games.d20.turns.position import is_down
from py_rules.games.pathfinder1.combat_maneuver import (
    OPPORTUNITIES,
    CombatManeuver,
    extra_legs,
    means_terms,
)
from py_rules.games.pathfinder1.conditions import FLYING
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U3, U4, U5, U16
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.special_holds import HOLDING
from py_rules.melee.procedure import AnyState
from py_rules.sheets import sheet

TRIPPING = CombatManeuver("Trip", U3, meets_stability=True)


def footing_refusal(state: Fight, fighter: PathfinderFighter) -> Refusal | None:
    """Say why a fighter cannot be made to fall by a trip."""
    name = fighter.name
    return (
        swarm_refusal(fighter, U3)
        or unless(fighter.legs, f"{name} has no legs", U3)
        or unless(not state.position.stored(fighter.id, FLYING), f"{name} is flying", U3)
        or unless(not is_prone(state, fighter), f"{name} is prone already", U3)
    )


def trip_refusal(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Refusal | None:
    return TRIPPING.bulk_refusal(state, actor, foe) or footing_refusal(state, foe)


def trip_cmb(state: Fight, actor: PathfinderFighter, means: Strike) -> Terms:
    if means.natural and means.natural.trip_bonus is not None:
        return (Modifier(means.natural.trip_bonus, "CMB to trip, as given", U4), *actor.cmb_changes)
    return TRIPPING.cmb(actor) + means_terms(state, actor, means)


def trip_cmd(foe: PathfinderFighter) -> Terms:
    if (given := sheet.TRIP_CMD.find(foe.sheet)) is not None:
        return (Modifier(given, "CMD against trips, as given", U5),)
    return TRIPPING.cmd(foe) + extra_legs(foe)


def floor(
    maneuver: CombatManeuver,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    state = knock_down(state, foe, actor, context, maneuver.rule)
    if not maneuver.is_greater(actor):
        return state
    text = f"{foe.name} provokes attacks of opportunity from all who threaten them."
    context.tell(Line(text, U16))
    return OPPORTUNITIES.provoke(state, foe, [actor], context, U16)


def free_trip(
    strike: Strike,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    cmb, cmd = trip_cmb(state, actor, strike), trip_cmd(foe)
    state, outcome = TRIPPING.attempt(state, actor, foe, context, cmb=cmb, cmd=cmd, provokes=False)
    if outcome and outcome.succeeds:
        return floor(TRIPPING, state, actor, foe, context)
    context.tell(Line(f"{foe.name} stays standing.", U4))
    return state


class _TrippingBlows(HoldingBlows):
    def after_hit(
        self,
        state: AnyState,
        attacker: D20Fighter,
        target: D20Fighter,
        strike: Strike,
        context: RuleContext,
        key: str,
    ) -> AnyState:
        state = super().after_hit(state, attacker, target, strike, context, key)
        if gives_a_free_trip(strike, key):
            actor, foe = state.fighters[attacker.id], state.fighters[target.id]
            if not is_down(state, foe.id) and not trip_refusal(state, actor, foe):
                return free_trip(strike, state, actor, foe, context)
        return state


TRIPPING_BLOWS = _TrippingBlows(HOLDING)
