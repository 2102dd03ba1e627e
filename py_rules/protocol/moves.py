"""The requests that change a bout, and who may make each."""

from collections.abc import Callable, Sequence
from random import SystemRandom
from typing import Any, NamedTuple

from py_rules.engine.dice import MOST_DICE
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Flag, Rows, Several, Text, Values, Whole
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.play import commands
from py_rules.play.history import History
from py_rules.play.rulings import find_ruling
from py_rules.play.seats import Seat
from py_rules.protocol.requests import QUESTION, SIDE, VALUES

_QUESTIONS = Several("questions", "questions", QUESTION, 40, required=True)
_OPTION = Text("option", "option", 200, required=True)
_TARGET = Text("target", "target")
_ALLOW = Flag("allow", "allow", default=False)
_FACES = Several("faces", "faces", Text("face", "face"), MOST_DICE, required=True)
_DICE = Rows("dice", "dice", (QUESTION, _FACES))
_RULING = Text("ruling", "ruling", required=True)
_ROUND = Whole("round", "round", 1, 1_000_000, required=True)
_KEEP_DICE = Flag("keep_dice", "keep_dice", default=False)


class Move(NamedTuple):
    fields: Sequence[Field[Any]]
    make: Callable[[History, Seat, Values], History]
    referee_only: bool = True


def only_the_referee(field: str) -> TussleError:
    return TussleError(field, "only the referee may do that")


def _own_question(history: History, seat: Seat, name: str) -> Choice | DiceRoll:
    question = commands.open_question(history.replay, name)
    if not seat.acts_for(question.fighter):
        raise TussleError("seat", "that question is for another player")
    return question


def _choose(history: History, seat: Seat, request: Values) -> History:
    allow = _ALLOW.get(request)
    if allow and not seat.is_referee:
        raise only_the_referee("allow")
    option, target, values = _OPTION.get(request), _TARGET.find(request), VALUES.get(request)
    changed = history
    for name in _QUESTIONS.get(request):
        choice = _own_question(changed, seat, name)
        if not isinstance(choice, Choice):
            raise commands.not_asked(changed.replay, "option")
        entries = commands.choice_entries(
            changed.replay, choice, option, target, values, allow=allow
        )
        changed = changed.adding(*entries)
    if changed is history:
        raise _QUESTIONS.error("must name at least one open question")
    return changed.as_one_step_from(history)


def _roll(history: History, seat: Seat, request: Values) -> History:
    given = _DICE.find(request)
    if given is None:
        dice, side, fighters = SystemRandom(), SIDE.find(request), history.replay.state.fighters

        def rolls_for(fighter: str | None) -> bool:
            is_on_side = not side or (fighter is not None and fighters[fighter].side == side)
            return is_on_side and seat.acts_for(fighter)

        return commands.roll_for(history, rolls_for, lambda sides: dice.randint(1, sides))
    if not given:
        raise _DICE.error("must hold at least one roll")
    entries = []
    for row in given:
        dice_roll = _own_question(history, seat, QUESTION.get(row))
        if not isinstance(dice_roll, DiceRoll):
            raise commands.not_asked(history.replay, "faces")
        entries.append(commands.dice_entry(history.replay, dice_roll, _FACES.get(row)))
    return history.adding(*entries)


def _rule(history: History, seat: Seat, request: Values) -> History:
    replay, name = history.replay, _RULING.get(request)
    if not (seat.is_referee or find_ruling(replay.ruleset, replay.state, name).free_action):
        raise only_the_referee("ruling")
    entry = commands.ruling_entry(replay, name, VALUES.get(request))
    if not (seat.is_referee or entry.values["fighter"] in seat.plays):
        raise TussleError("seat", "that fighter is another player's")
    return history.adding(entry)


def _amend(history: History, _: Seat, request: Values) -> History:
    return commands.amend(history, _ROUND.get(request), _RULING.get(request), VALUES.get(request))


def _correct(history: History, _: Seat, request: Values) -> History:
    return commands.correct(history, QUESTION.get(request), _FACES.get(request))


def _undo(history: History, _: Seat, request: Values) -> History:
    return history.undone_keeping_dice() if _KEEP_DICE.get(request) else history.undone()


MOVES = {
    "choose": Move((_QUESTIONS, _OPTION, _TARGET, VALUES, _ALLOW), _choose, referee_only=False),
    "roll": Move((_DICE, SIDE), _roll, referee_only=False),
    "rule": Move((_RULING, VALUES), _rule, referee_only=False),
    "amend": Move((_ROUND, _RULING, VALUES), _amend),
    "correct": Move((QUESTION, _FACES), _correct),
    "undo": Move((_KEEP_DICE,), _undo),
    "redo": Move((), lambda history, *_: history.redone()),
    "discard-dice": Move((), lambda history, *_: history.without_kept_dice()),
}
