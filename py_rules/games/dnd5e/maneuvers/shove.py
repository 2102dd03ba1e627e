"""Shoving a foe prone (G7)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import PRONE, switch_condition
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.overpowering import effect_of_test, overpowers, size_refusal
from py_rules.games.dnd5e.position import Fight


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    lying = unless(not state.position.has(foe.id, PRONE), f"{foe.name} is prone already", rules.G7)
    effect, refusal = effect_of_test(state, "knock them prone"), size_refusal(actor, foe) or lying
    yield Action("shove", "Shove prone", effect, _resolve, f"knock {foe.name} down", refusal)


def _resolve(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    if not overpowers(state, actor, foe, context):
        return state
    context.tell(Line(f"{foe.name} falls prone.", rules.G7))
    return state.at(switch_condition(state.position, foe.id, PRONE, on=True))


SHOVE = TurnManeuver("shove", rules.G7, foes, _offers, Cost.ATTACK)
