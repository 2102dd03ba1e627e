"""Shoving someone 5 ft away, which parts them from every grapple (G7)."""

from collections.abc import Iterator

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import allies, foes
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.overpowering import effect_of_test, overpowers, size_refusal
from py_rules.games.dnd5e.position import Fight


def _offers(state: Fight, actor: FifthFighter, target: FifthFighter) -> Iterator[Action]:
    effect, aim = effect_of_test(state, "push them 5 ft"), f"push {target.name} away"
    yield Action("push", "Shove away", effect, _resolve, aim, size_refusal(state, actor, target))


def _resolve(
    state: Fight, actor: FifthFighter, target: FifthFighter, context: RuleContext
) -> Fight:
    if not overpowers(state, actor, target, context):
        return state
    return pushed(state, target, "5 ft", rules.G7, context)


def pushed(
    state: Fight, target: FifthFighter, distance: str, rule: Rule, context: RuleContext
) -> Fight:
    position = state.position.without(target.id, state)
    if not position.swallower_of(target.id):
        position = position.ending(position.grips_on(target.id))
    parted = "" if position.holds == state.position.holds else ", out of reach of any hold"
    context.tell(Line(f"{target.name} is pushed {distance}{parted}.", rule))
    return state.at(position)


def _is_held(state: Fight, _actor: FifthFighter, ally: FifthFighter) -> bool:
    return state.position.is_grappled(ally.id)


PUSH = TurnManeuver("push", rules.G7, foes, _offers, Cost.ATTACK)
PUSH_FREE = TurnManeuver("push-free", rules.G7, allies, _offers, Cost.ATTACK, _is_held)
