"""Answering for the referee a melee's choices that are not worth a tap, and asking after all."""

from py_rules.engine.errors import TussleError
from py_rules.engine.odds_model import kind_of, legal
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.play.entries import Chosen, Ruled
from py_rules.play.melee import commands
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import BEGIN, OpenStep


def answered(history: MeleeHistory) -> MeleeHistory:
    """Answer the routine choices that the last call led to. They are undone with that call."""
    entries = history.records[-1].entries
    attempts = {entry.at.round for entry in entries if entry.at.part}
    is_begun = any(isinstance(each, Ruled) and each.ruling == BEGIN for each in entries)
    for step, asked in commands.questions(history.moment):
        if step.at.round not in attempts or not isinstance(asked, Choice):
            continue
        # Once the referee has had a repeated choice asked after all, it must stay asked.
        usual = _repeated(history, asked) if is_begun else None
        if _way(history, asked.key) == "first":
            usual = legal(asked)[0]
        if usual:
            return answered(history.appending(Chosen(step.at, asked.key, usual.id, usual.target)))
    return history


def again(history: MeleeHistory, fighter: str, target: str | None) -> str | None:
    """Return the option that a fighter would begin a step with by choosing as they last did."""
    if not target or "again" not in history.ruleset.routine_choices.values():
        return None
    unopened = (each for each in commands.menus(history, fighter, target) if not each.is_open)
    options = (_repeated(history, menu.choice) for menu in unopened)
    return next((option.id for option in options if option), None)


def described(step: OpenStep) -> list[str]:
    """Describe the routine answers that can still be changed, such as `Ann: Strength`."""
    picks = ((key.partition("/")[2], step.waiting.answered.get(key)) for key in _changeable(step))
    return [
        f"{step.state.fighters[fighter].name}: {pick.option.label}"
        for fighter, pick in picks
        if isinstance(pick, Pick)
    ]


def reopened(history: MeleeHistory, step: OpenStep) -> MeleeHistory:
    """Ask a step's routine choices again. All that has happened elsewhere since stays."""
    keys = _changeable(step)
    made = (each for record in history.records for each in record.entries if each.at == step.at)
    latest = {e.question: e for e in made if isinstance(e, Chosen) and e.question in keys}
    if not latest:
        raise TussleError("step", "it has no routine choice that can be changed now")
    return history.without(list(latest.values()))


def _way(history: MeleeHistory, key: str) -> str | None:
    return history.ruleset.routine_choices.get(kind_of(key))


def _repeated(history: MeleeHistory, asked: Choice) -> Option | None:
    if _way(history, asked.key) != "again":
        return None
    made = (each for record in reversed(history.records) for each in reversed(record.entries))
    last = next((e.option for e in made if isinstance(e, Chosen) and e.question == asked.key), None)
    return next((each for each in legal(asked) if each.id == last), None)


def _changeable(step: OpenStep) -> list[str]:
    """Return the keys of the routine answers that no die and no other choice has followed."""
    keys: list[str] = []
    for key in reversed(list(step.progress.answers)):
        if kind_of(key) not in step.ruleset.routine_choices:
            break
        keys.insert(0, key)
    return keys
