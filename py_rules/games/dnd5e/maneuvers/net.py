"""Throwing a net (V1, V2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.citations import Rule
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.prose import signed
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Arm, Cost
from py_rules.games.d20.turns.special_rules import HV9
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import nets, rolls
from py_rules.games.dnd5e.blows import EDGE_WORDS
from py_rules.games.dnd5e.conditions import INCAPACITATED, RESTRAINED
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import V1, V2
from py_rules.games.dnd5e.position import Fight, spare_hands
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.creatures import size_rank


def net_rule(state: Fight) -> Rule:
    return V2 if is_2024(state.options) else V1


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    if not (arm := nets.carried_net(state, actor)):
        return
    if is_2024(state.options):
        effect, cost = "A Dexterity save, or they are restrained.", Cost.ATTACK
    else:
        throw = _throw(state, actor, arm)
        edge = rolls.attack_edge(state, actor, foe, throw, *_awkwardness(state, actor, foe))
        effect = f"The action: {signed(total(throw.to_hit))} to restrain.{EDGE_WORDS[edge.sign]}"
        cost = Cost.STANDARD
    aim, refusal = f"net {foe.name}", _refusal(state, actor, foe, arm)
    play = partial(_resolve, arm)
    yield Action("net", "Throw net", effect, play, aim, refusal, net_rule(state), cost)


def _refusal(state: Fight, actor: FifthFighter, foe: FifthFighter, arm: Arm) -> Refusal | None:
    rule = net_rule(state)
    fits = size_rank(foe.body.size) <= size_rank("large")
    has_hand = arm not in hands.sheathed(state, actor) or spare_hands(state, actor) > 0
    return (
        unless(fits, f"{foe.name} is too large for a net", rule)
        or unless(not foe.is_ungrappleable, f"No net can hold {foe.name}", rule, foe)
        or unless(RESTRAINED.name not in foe.immune, f"No net can hold {foe.name}", HV9, foe)
        or unless(not state.position.nets.on(foe.id), f"{foe.name} is in a net already", rule)
        or unless(has_hand, f"{actor.name} has no free hand", rule)
    )


def _throw(state: Fight, actor: FifthFighter, arm: Arm) -> Strike:
    item = nets.item_at(state, arm)
    magic = nonzero(Modifier(item.plus if item else 0, "Magic weapon"))
    return Strike("net", (actor.dexterity_term, actor.proficiency, *magic), Dice(0, 0))


def _awkwardness(state: Fight, actor: FifthFighter, foe: FifthFighter) -> tuple[Modifier, ...]:
    if state.position.has(foe.id, INCAPACITATED) and not rolls.is_crowded(state, actor):
        return ()
    return (Modifier(-1, "a net is thrown from beyond 5 ft or beside a foe", V1),)


def _catches(
    state: Fight, actor: FifthFighter, foe: FifthFighter, arm: Arm, context: RuleContext
) -> bool:
    if not is_2024(state.options):
        throw = _throw(state, actor, arm)
        return rolls.hits(state, actor, foe, throw, context, *_awkwardness(state, actor, foe))
    terms = (Modifier(8, "Base", V2), actor.dexterity_term, actor.proficiency)
    needed = Sum("The net's DC", terms, (actor.id,))
    return not rolls.makes_save(state, foe, "dexterity", needed, context)


def _resolve(
    arm: Arm, state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext
) -> Fight:
    is_caught, rule = _catches(state, actor, foe, arm, context), net_rule(state)
    if arm == hands.arm_in_hand(state, actor):
        state = hands.dropping(state, actor)
    else:
        state = hands.letting_fall(state, arm)
    if not is_caught:
        context.tell(Line(f"The net misses {foe.name}, and falls to the ground.", rule))
        return state
    succeed(context, actor, f"nets {foe.name}, who is restrained", rule)
    net = Hold(actor.id, foe.id, "net", HoldKind.TETHER)
    return state.at(state.position.recording(net, actor))


NET = TurnManeuver("net", V2, foes, _offers, Cost.ATTACK, prolongs_turn=False)
