"""Getting oneself or a neighbor out of a net, by strength or with a blade (V1, V2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import allies
from py_rules.games.dnd5e import nets, rolls
from py_rules.games.dnd5e.blows import hands_refusal
from py_rules.games.dnd5e.damage import damage_of, kind_of_damage
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import V2
from py_rules.games.dnd5e.maneuvers.net import net_rule
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.damage import counted
from py_rules.melee.maneuvers import no_target
from py_rules.melee.tallies import damage_to

_DC = _ARMOR_CLASS = 10
_HIT_POINTS = 5
_SPARE_THE_NET_IN_2024 = {"bludgeoning", "poison", "psychic"}


def _is_netted(state: Fight, actor: FifthFighter, neighbor: FifthFighter | None) -> bool:
    return bool(state.position.nets.on((neighbor or actor).id))


def _lift_offers(state: Fight, _actor: FifthFighter, neighbor: FifthFighter | None) -> list[Action]:
    effect = f"The action: {'Athletics' if is_2024(state.options) else 'Strength'}, DC {_DC}."
    if neighbor:
        name = "lift-net"
        label = "Lift the net"
        aim = f"lift the net off {neighbor.name}"
    else:
        name, label, aim = "escape-net", "Escape the net", "get out of the net"
    return [Action(name, label, effect, _lift, aim, rule=net_rule(state))]


def _lift(
    state: Fight, actor: FifthFighter, neighbor: FifthFighter | None, context: RuleContext
) -> Fight:
    rule = net_rule(state)
    net = state.position.nets.on((neighbor or actor).id)[0]
    needed = Sum("The net's DC", (Modifier(_DC, "A net", rule),))
    if not rolls.heave(state, actor).meets(needed, context):
        context.tell(Line("The net holds.", rule))
        return state
    succeed(context, actor, f"frees {neighbor.name}" if neighbor else "gets out of the net", rule)
    return state.at(state.position.ending([net]))


def _can_cut(state: Fight, strike: Strike) -> bool:
    kind = kind_of_damage(strike).type.lower()
    if strike.is_harmless:
        return False
    return kind not in _SPARE_THE_NET_IN_2024 if is_2024(state.options) else kind == "slashing"


def _cut_offers(
    state: Fight, actor: FifthFighter, neighbor: FifthFighter | None
) -> Iterator[Action]:
    rule, weapon = net_rule(state), hands.weapon_in_hand(state, actor)
    strikes = [*([weapon] if weapon else ()), *actor.natural, actor.fist]
    strike = next((each for each in strikes if _can_cut(state, each)), strikes[0])
    reason = f"{actor.name} has nothing ready that cuts a net"
    refusal = unless(_can_cut(state, strike), reason, rule) or hands_refusal(state, actor, strike)
    effect = f"The {strike.name}, against AC {_ARMOR_CLASS} and {_HIT_POINTS} hit points."
    name = "cut-free" if neighbor else "cut-net"
    play = partial(_cut, strike)
    yield Action(name, "Cut the net", effect, play, "cut the net", refusal, rule)


def _cut(
    strike: Strike,
    state: Fight,
    actor: FifthFighter,
    neighbor: FifthFighter | None,
    context: RuleContext,
) -> Fight:
    rule = net_rule(state)
    victim = neighbor or actor
    net, roll = state.position.nets.on(victim.id)[0], damage_of(state, actor, strike)
    armor = Sum("The net's AC", (Modifier(_ARMOR_CLASS, "A net", rule),))
    if not rolls.hits_object(state, actor, armor, strike, context) or not roll:
        context.tell(Line("The net is unharmed.", rule))
        return state
    # The amount decides what happens next, so exact odds must branch on it.
    damage = context.ask(counted(roll))
    taken = state.position.count(damage_to(net)) + damage
    if taken < _HIT_POINTS:
        context.tell(Line(f"The net takes {damage} damage, and holds.", rule))
        return state.at(state.position.with_count(damage_to(net), taken))
    succeed(context, actor, f"cuts the net to pieces, and {victim.name} is out of it", rule)
    return nets.destroying(state, net)


ESCAPE_NET = TurnManeuver("escape-net", V2, no_target, _lift_offers, Cost.STANDARD, _is_netted)
CUT_NET = TurnManeuver("cut-net", V2, no_target, _cut_offers, Cost.ATTACK, _is_netted)
LIFT_NET = TurnManeuver("lift-net", V2, allies, _lift_offers, Cost.STANDARD, _is_netted)
CUT_FREE = TurnManeuver("cut-free", V2, allies, _cut_offers, Cost.ATTACK, _is_netted)
