"""Percentile skill rolls (A4, A10)."""

from py_rules.engine.dice import D100
from py_rules.engine.fields import Whole
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import AtMost, Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules

_CHANCE = Whole("chance", "Chance (%)", 1, 200, required=True)


def skill_percent(context: RuleContext, actor: AdndFighter, skill: str, known: int | None) -> int:
    """Return a skill's chance, asking for it if the referee allowed one that the sheet lacks."""
    if known:
        return known
    prompt = f"What is {actor.name}'s {skill} chance?"
    options = (Option("use", "Use this chance"),)
    pick = context.ask(Choice(f"chance/{actor.id}", actor.id, prompt, options, (_CHANCE,)))
    return _CHANCE.get(pick.values)


def escape_artist_chance(actor: AdndFighter, skill: int) -> Sum:
    terms = nonzero(
        Modifier(skill, "Escape Artist", rules.A10),
        Modifier(40 if actor.free_action else 0, "Ring of free action", rules.A10),
    )
    return Sum(f"{actor.name}'s chance", terms, (actor.id,))


def skill_roll(actor: AdndFighter, skill: str, chance: Sum) -> Roll[bool]:
    prompt = f"{actor.name}'s {skill} roll"
    note = "It succeeds at or under the chance."
    dice_roll = DiceRoll(f"skill/{actor.id}", actor.id, prompt, D100, against=(chance,), note=note)
    return Roll((dice_roll,), AtMost(chance.total))
