"""The morale check of a disarmed fighter whose surrender is demanded (D7)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import AtMost, Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, Resolved, if_disarmed, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import SURRENDERED, Duel
from py_rules.melee.conditions import Condition
from py_rules.sheets import sheet

_SCORE = replace(sheet.MORALE, required=True)


def _offers(state: Duel, actor: Duelist, _target: None) -> Iterator[Offer]:
    option = Option("morale", "Surrender is demanded", "A morale check on 2d6.", rules.D7)
    yield Offer(option, partial(_resolve, state, actor))


def _resolve(state: Duel, actor: Duelist, context: RuleContext) -> Resolved:
    morale = actor.morale
    if morale is None:
        options = (Option("check", "Check morale", rule=rules.D7),)
        choice = Choice("morale-score", None, f"What is {actor.name}'s morale?", options, (_SCORE,))
        morale = _SCORE.get(context.ask(choice).values)
    limit = Sum("Holds at or under", (Modifier(morale, "Morale", rules.D7),), (actor.id,))
    prompt = f"{actor.name}'s morale check"
    dice_roll = DiceRoll("morale", None, prompt, Dice(2, 6), against=(limit,))
    if context.ask(Roll((dice_roll,), AtMost(morale))):
        return told(state, f"{actor.name} refuses to surrender.", rules.D7, context)
    state = state.at(state.position.adding(Condition(SURRENDERED, actor.id)))
    return told(state, f"{actor.name} surrenders.", rules.D7, context)


MORALE = DisarmManeuver("morale", rules.D7, if_disarmed, _offers)
