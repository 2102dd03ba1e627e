"""The hit that begins a hold: two hits together, or one that needs no check (HV1, HV2, HG6)."""

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20 import monster_rules as rules
from py_rules.games.d20.attacks import Swing
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.economy import D, cost_refusal
from py_rules.games.d20.hold_limits import bodiless_refusal, freedom_refusal
from py_rules.games.d20.holding import HoldingBlows
from py_rules.games.d20.turns.action import spend, succeed
from py_rules.games.d20.turns.position import Cost, T, is_down
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.attack_fields import Start

_SECOND = "-second"
_LATCHES = {
    HoldKind.ATTACH: ("attach", "attaches to {}", rules.HG6),
    HoldKind.TETHER: ("catch", "catches {}", rules.HV1),
    HoldKind.ENGULF: ("engulf", "engulfs {}", rules.HG12),
    HoldKind.GRAPPLE: ("stick", "sticks to {}, and holds on", rules.HG16),
}


def _kind(strike: Strike) -> HoldKind:
    return strike.natural.kind if strike.natural else HoldKind.GRAPPLE


def latch_verb(strike: Strike) -> str:
    return _LATCHES[_kind(strike)][0]


def latch_rule(strike: Strike) -> Rule:
    return _LATCHES[_kind(strike)][2]


def needs_two_hits(strike: Strike) -> bool:
    return strike.natural is not None and strike.natural.starts is Start.TWO_HITS


def gives_a_free_trip(strike: Strike, key: str) -> bool:
    """Return whether a hit may trip. Of two that are rolled together, only the first does."""
    return strike.natural is not None and strike.natural.trips and not key.endswith(_SECOND)


def second_attack_refusal(state: State[D, T], strike: Strike) -> Refusal | None:
    """In a bout, refuse a grab that takes two attacks if the turn has room for only one."""
    if state.is_melee or not (strike.natural and needs_two_hits(strike)):
        return None
    pair = replace(strike.natural, count=max(2, strike.natural.count))
    return cost_refusal(spend(state, Cost.ATTACK, pair), Cost.ATTACK, pair)


def unholdable_refusal(state: State[D, T], actor: D, foe: D) -> Refusal | None:
    """Refuse any special hold on one whom none can take (HG17)."""
    return (
        bodiless_refusal(actor, foe, rules.HG17)
        or freedom_refusal(foe)
        or unless(not state.position.inside_of(foe.id), f"{foe.name} is engulfed", rules.HG12)
    )


def latch_refusal(state: State[D, T], actor: D, foe: D, strike: Strike) -> Refusal | None:
    """Refuse a hit that would attach, catch with a strand or engulf."""
    position, rule = state.position, latch_rule(strike)
    is_new = Hold(actor.id, foe.id, strike.name, _kind(strike)) not in position.holds
    is_busy = _kind(strike) is HoldKind.ATTACH and position.is_grappled(actor.id)
    return (
        unless(is_new, f"{actor.name} has that hold on {foe.name} already", rule)
        or unholdable_refusal(state, actor, foe)
        or unless(not is_busy, f"{actor.name} is grappling already", rule)
    )


def strikes_to_hold(
    blows: HoldingBlows,
    swing: Swing,
    state: State[D, T],
    actor: D,
    foe: D,
    context: RuleContext,
    *,
    key: str,
) -> tuple[State[D, T], bool]:
    """Play the attack or attacks, and return whether they have hit a foe who is still up."""
    strike = swing.strike
    if strike.natural and strike.natural.replaces_damage:
        swing = swing._replace(strike=replace(strike, dice=Dice(0, 0), to_damage=()))
    state, has_hit = blows.attack(state, actor, foe, swing, context, key)
    if needs_two_hits(strike) and not is_down(state, foe.id):
        state = spend(state, Cost.ATTACK, strike.natural)
        state, hits_again = blows.attack(state, actor, foe, swing, context, key + _SECOND)
        has_hit = has_hit and hits_again
    return state, has_hit and not is_down(state, foe.id)


def latch_on(
    blows: HoldingBlows, strike: Strike, state: State[D, T], actor: D, foe: D, context: RuleContext
) -> State[D, T]:
    _, says, rule = _LATCHES[_kind(strike)]
    succeed(context, actor, says.format(foe.name), rule)
    return blows.holding.taking(state, Hold(actor.id, foe.id, strike.name, _kind(strike)), context)
