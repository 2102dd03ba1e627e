"""Whether a log entry answers a question."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import check
from py_rules.engine.prose import listed, quoted
from py_rules.engine.questions import Choice, DiceRoll, Option, Pick
from py_rules.play.entries import Allowed, Chosen, Rolled

Allowances = set[tuple[str, str, str | None]]
"""(question, option, target) for each refusal that the referee has lifted."""


def find_option(choice: Choice, option_id: str, target: str | None) -> Option:
    named = [option for option in choice.options if option.id == option_id]
    if not named:
        legal = dict.fromkeys(option.id for option in choice.options if not option.refusal)
        raise TussleError("option", f"must be {listed(legal, 'or')}, not {quoted(option_id)}")
    for option in named:
        if option.target in {None, target}:
            return option
    raise TussleError("target", f"{quoted(named[0].label)} needs a target that it can be used on")


def read_pick(choice: Choice, entry: Chosen | Rolled, allowed: Allowances) -> Pick:
    if not isinstance(entry, Chosen):
        raise TussleError("question", f"{quoted(entry.question)} needs a choice, not dice")
    option = find_option(choice, entry.option, entry.target)
    refusal = option.refusal
    if refusal and (choice.key, option.id, option.target) not in allowed:
        raise RefusedError("option", refusal.reason, refusal.rule, refusal.reveals)
    return Pick(option, check(choice.fields, entry.values))


def read_faces(dice_roll: DiceRoll, entry: Chosen | Rolled) -> tuple[int, ...]:
    if not isinstance(entry, Rolled) or entry.dice != dice_roll.dice.bare:
        raise TussleError("dice", f"{dice_roll.prompt} needs {dice_roll.dice.bare}")
    return dice_roll.dice.read_faces(entry.faces, dice_roll.prompt)


def read_answer(
    question: Choice | DiceRoll, entry: Chosen | Rolled, allowed: Allowances
) -> Pick | tuple[int, ...]:
    if isinstance(question, Choice):
        return read_pick(question, entry, allowed)
    return read_faces(question, entry)


def renamed_question(
    entry: Chosen | Allowed | Rolled, asked: Mapping[str, Choice | DiceRoll], allowed: Allowances
) -> str | None:
    """Return the key of the open question that a saved entry answers under an older key.

    A key mostly ends in its fighter's id, so one with the same ending is tried first.
    """
    ending = entry.question.partition("/")[2]
    for key in sorted(asked, key=lambda key: key.partition("/")[2] != ending):
        with suppress(TussleError):
            if isinstance(entry, Allowed):
                read_allowance(asked[key], entry)
                return key
            lifted = {(key, *each[1:]) for each in allowed if each[0] == entry.question}
            read_answer(asked[key], entry, allowed | lifted)
            allowed |= lifted
            return key
    return None


def read_allowance(question: Choice | DiceRoll, entry: Allowed) -> tuple[str, str, str | None]:
    if not isinstance(question, Choice):
        raise TussleError("question", f"{question.prompt} has no options to allow")
    option = find_option(question, entry.option, entry.target)
    if not option.refusal:
        raise TussleError("option", f"{quoted(option.label)} is allowed already")
    return question.key, option.id, option.target


def with_allowances(choice: Choice, allowed: Allowances) -> Choice:
    options = tuple(
        replace(option, refusal=None)
        if (choice.key, option.id, option.target) in allowed
        else option
        for option in choice.options
    )
    return replace(choice, options=options)
