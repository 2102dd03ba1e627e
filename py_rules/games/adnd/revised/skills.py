"""Percentile skill rolls (A4, A10)."""

from py_rules.engine.dice import D100
from py_rules.engine.fields import Whole
from py_rules.engine.modifiers import Sum
from py_rules.engine.questions import AtMost, Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.games.adnd.fighter import AdndFighter

_CHANCE = Whole("chance", "Chance (%)", 1, 200, required=True)


def skill_percent(context: RuleContext, actor: AdndFighter, skill: str, known: int | None) -> int:
    """The referee may allow a skill that is not on the sheet, and is then asked for it."""
    if known:
        return known
    prompt = f"What is {actor.name}'s {skill} chance?"
    options = (Option("use", "Use this chance"),)
    pick = context.ask(Choice(f"chance/{actor.id}", actor.id, prompt, options, (_CHANCE,)))
    return _CHANCE.get(pick.values)


def skill_roll(actor: AdndFighter, skill: str, chance: Sum) -> Roll[bool]:
    prompt = f"{actor.name}'s {skill} roll"
    note = "It succeeds at or under the chance."
    dice_roll = DiceRoll(f"skill/{actor.id}", actor.id, prompt, D100, against=(chance,), note=note)
    return Roll((dice_roll,), AtMost(chance.total))
