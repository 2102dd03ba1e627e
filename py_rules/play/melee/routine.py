"""Answering for the referee a melee's choices that have one best answer, and asking after all."""

from py_rules.engine.errors import TussleError
from py_rules.engine.odds_model import kind_of, legal
from py_rules.engine.questions import Choice, Pick
from py_rules.play.entries import Chosen
from py_rules.play.melee import commands
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import OpenStep


def answered(history: MeleeHistory) -> MeleeHistory:
    """Answer the routine choices that the last call led to. They are undone with that call."""
    attempts = {entry.at.round for entry in history.records[-1].entries if entry.at.part}
    for step, asked in commands.questions(history.moment):
        if step.at.round in attempts and isinstance(asked, Choice) and _is_routine(step, asked.key):
            best = legal(asked)[0]
            return answered(history.appending(Chosen(step.at, asked.key, best.id, best.target)))
    return history


def described(step: OpenStep) -> list[str]:
    """Describe the routine answer that can still be changed, such as `Ann: Strength`."""
    key = _changeable(step)
    pick = step.waiting.answered.get(key) if key else None
    if not (key and isinstance(pick, Pick)):
        return []
    return [f"{step.state.fighters[key.partition('/')[2]].name}: {pick.option.label}"]


def reopened(history: MeleeHistory, step: OpenStep) -> MeleeHistory:
    """Ask a step's routine choice again. All that has happened elsewhere since stays."""
    wanted = step.at, _changeable(step)
    for record in reversed(history.records):
        for entry in record.entries:
            if isinstance(entry, Chosen) and (entry.at, entry.question) == wanted:
                return history.without([entry])
    raise TussleError("step", "it has no routine choice that can be changed now")


def _is_routine(step: OpenStep, key: str) -> bool:
    return step.ruleset.routine_choices.get(kind_of(key)) == "first"


def _changeable(step: OpenStep) -> str | None:
    """Return the key of the step's last answer, if that is routine, since no die has followed."""
    key = next(reversed(list(step.progress.answers)), None)
    return key if key and _is_routine(step, key) else None
