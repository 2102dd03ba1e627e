"""Shoving a foe prone (G7)."""

from collections.abc import Iterator

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.special_rules import HV9
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import PRONE, switch_condition
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.overpowering import effect_of_test, overpowers, size_refusal
from py_rules.games.dnd5e.position import Fight


def prone_refusal(state: Fight, foe: FifthFighter, rule: Rule) -> Refusal | None:
    """Return why a foe cannot be knocked down."""
    if PRONE.name in foe.immune:
        return Refusal(f"{foe.name} is immune to being prone", HV9, (foe.id,))
    return unless(not state.position.has(foe.id, PRONE), f"{foe.name} is prone already", rule)


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    lying = prone_refusal(state, foe, rules.G7)
    effect = effect_of_test(state, "knock them prone")
    refusal = size_refusal(state, actor, foe) or lying
    yield Action("shove", "Shove prone", effect, _resolve, f"knock {foe.name} down", refusal)


def _resolve(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    if not overpowers(state, actor, foe, context):
        return state
    context.tell(Line(f"{foe.name} falls prone.", rules.G7))
    return state.at(switch_condition(state.position, foe.id, PRONE, on=True))


SHOVE = TurnManeuver("shove", rules.G7, foes, _offers, Cost.ATTACK)
