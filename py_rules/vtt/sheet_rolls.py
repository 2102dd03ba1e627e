"""Checks and saves that an actor's own sheet rolls.

The rules count the sheet's usual bonus already, since it was read afresh. So the log keeps the
face, the sheet's total and that usual bonus, and the rules add only the difference.
"""

from collections.abc import Collection, Iterator
from typing import TypedDict

from py_rules.engine.fields import Json, Values, Whole
from py_rules.engine.odds_model import kind_of, legal
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.importing.actors.system import SystemCheck
from py_rules.play.entries import question_id
from py_rules.play.steps import Asking
from py_rules.vtt import skew
from py_rules.vtt.links import Link, Linked

_TOTAL = Whole("total", "The sheet's total", -999, 999)


class SheetRoll(TypedDict):
    """A roll for the game system to make. Its advantage is that which the sheet cannot know of."""

    token: str
    kind: str
    key: str
    advantage: bool
    disadvantage: bool


def _open_dice(fight: Linked) -> Iterator[tuple[Asking, DiceRoll]]:
    for step in fight.open_steps:
        yield from ((step, each) for each in step.waiting.open if isinstance(each, DiceRoll))


def _check_for(fight: Linked, question: DiceRoll) -> tuple[Link, SystemCheck] | None:
    check = fight.system.checks.get(question.check.name) if question.check else None
    link = next((link for link, fighter in fight.linked() if fighter.id == question.fighter), None)
    return (link, check) if link and check and check.bonus[0] in link.bonuses else None


def sheet_rolls(fight: Linked) -> dict[str, SheetRoll | None]:
    """Return, by question, each open die that a sheet can roll.

    The second die of an advantage has `None`. It is not asked once a sheet has rolled the first.
    """
    found: dict[str, SheetRoll | None] = {}
    for step, question in _open_dice(fight):
        name = question_id(step.at, question.key)
        if question.check and (known := _check_for(fight, question)):
            found[name] = {
                "token": known[0].token,
                "kind": known[1].kind,
                "key": known[1].key,
                "advantage": question.check.has_advantage,
                "disadvantage": question.check.has_disadvantage,
            }
        elif question.second_of and question_id(step.at, question.second_of) in found:
            found[name] = None
    return found


def with_totals(fight: Linked, move: Values) -> Json:
    """Return a move in which each die's `total` has become the `sheet` that the log keeps."""
    rows = move.get("dice")
    if not isinstance(rows, list):
        return dict(move)
    asked = {question_id(step.at, each.key): each for step, each in _open_dice(fight)}

    def with_total(row: Json) -> Json:
        total, question = _TOTAL.find(row), asked.get(str(row.get("question")))
        plain = {name: value for name, value in row.items() if name not in {"total", "sheet"}}
        if total is None or not question or not (known := _check_for(fight, question)):
            return plain
        link, check = known
        bonus = sum(link.bonuses.get(path, 0) + skew.amount(link, path) for path in check.bonus)
        return plain | {"sheet": {"total": total, "bonus": bonus}}

    return {**move, "dice": [with_total(row) if isinstance(row, dict) else row for row in rows]}


def npc_defence(fight: Linked, choice: Choice) -> str | None:
    """If an NPC is asked how it resists, return its better way, which the rules list first."""
    fighter = fight.state.fighters.get(choice.fighter or "")
    is_defence = fight.ruleset.routine_choices.get(kind_of(choice.key)) == "first"
    return legal(choice)[0].id if fighter and fighter.npc and is_defence and legal(choice) else None


def left_out(fight: Linked, fighters: Collection[str]) -> list[str]:
    """Say what these fighters' sheets add as they roll, which the odds cannot count."""
    return [
        f"The odds leave out {fighter.name}'s {each}."
        for link, fighter in fight.linked()
        if fighter.id in fighters
        for each in link.left_out
    ]
