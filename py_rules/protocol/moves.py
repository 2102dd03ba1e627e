"""The requests that change a bout, and who may make each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any, NamedTuple

from py_rules.engine.dice import MOST_DICE
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Flag, Rows, Several, Text, Values, Whole
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import commands, routine
from py_rules.play.entries import SHEET, Entry, Rolled, Ruled, SheetTotal, Step
from py_rules.play.history import History
from py_rules.play.rulings import find_ruling
from py_rules.play.seats import Seat
from py_rules.play.steps import Asking
from py_rules.protocol.requests import QUESTION, SIDE, VALUES

QUESTIONS = Several("questions", "questions", QUESTION, 40, required=True)
OPTION = Text("option", "option", 200, required=True)
TARGET = Text("target", "target")
ALLOW = Flag("allow", "allow", default=False)
FACES = Several("faces", "faces", Text("face", "face"), MOST_DICE, required=True)
DICE = Rows("dice", "dice", (QUESTION, FACES, SHEET))
RULING = Text("ruling", "ruling", required=True)
_ROUND = Whole("round", "round", 1, 1_000_000, required=True)
ROUTINE = Flag("routine", "routine", default=False)
KEEP_DICE = Flag("keep_dice", "keep_dice", default=False)


class Move(NamedTuple):
    fields: Sequence[Field[Any]]
    make: Callable[[History, Seat, Values], History]
    referee_only: bool = True


def only_the_referee(field: str) -> TussleError:
    return TussleError(field, "only the referee may do that")


def check_asked_of(seat: Seat, question: Choice | DiceRoll) -> None:
    if not seat.acts_for(question.fighter):
        raise TussleError("seat", "that question is for another player")


def read_allow(seat: Seat, request: Values) -> bool:
    if ALLOW.get(request) and not seat.is_referee:
        raise only_the_referee("allow")
    return ALLOW.get(request)


def chosen(step: Asking, question: Choice | DiceRoll, seat: Seat, request: Values) -> list[Entry]:
    allow = read_allow(seat, request)
    if not isinstance(question, Choice):
        raise commands.not_asked(step, "option")
    picked = OPTION.get(request), TARGET.find(request), VALUES.get(request)
    return commands.choice_entries(step, question, *picked, allow=allow)


def rolled(step: Asking, question: Choice | DiceRoll, row: Values) -> Rolled:
    if not isinstance(question, DiceRoll):
        raise commands.not_asked(step, "faces")
    entry, sheet = commands.dice_entry(step, question, FACES.get(row)), SHEET.find(row)
    return replace(entry, sheet=SheetTotal(**sheet)) if sheet else entry


def ruled(ruleset: AnyRuleset, state: AnyState, at: Step, seat: Seat, request: Values) -> Ruled:
    name = RULING.get(request)
    if not (seat.is_referee or find_ruling(ruleset, state, name).free_action):
        raise only_the_referee("ruling")
    entry = commands.ruling_at(ruleset, state, at, name, VALUES.get(request))
    if not (seat.is_referee or entry.values["fighter"] in seat.plays):
        raise TussleError("seat", "that fighter is another player's")
    return entry


def _own_question(history: History, seat: Seat, name: str) -> Choice | DiceRoll:
    question = commands.open_question(history.replay, name)
    check_asked_of(seat, question)
    return question


def _choose(history: History, seat: Seat, request: Values) -> History:
    read_allow(seat, request)
    changed = history
    for name in QUESTIONS.get(request):
        question = _own_question(changed, seat, name)
        changed = changed.adding(*chosen(changed.replay, question, seat, request))
    if changed is history:
        raise QUESTIONS.error("must name at least one open question")
    return changed.as_one_step_from(history)


def _roll(history: History, seat: Seat, request: Values) -> History:
    given = DICE.find(request)
    if given is None:
        dice = SystemRandom()
        side = SIDE.find(request)
        fighters = history.replay.state.fighters

        def rolls_for(fighter: str | None) -> bool:
            is_on_side = not side or (fighter is not None and fighters[fighter].side == side)
            return is_on_side and seat.acts_for(fighter)

        return commands.roll_for(history, rolls_for, lambda sides: dice.randint(1, sides))
    if not given:
        raise DICE.error("must hold at least one roll")
    asked = ((_own_question(history, seat, QUESTION.get(row)), row) for row in given)
    return history.adding(*(rolled(history.replay, question, row) for question, row in asked))


def _rule(history: History, seat: Seat, request: Values) -> History:
    replay = history.replay
    return history.adding(ruled(replay.ruleset, replay.state, replay.at, seat, request))


def _amend(history: History, _: Seat, request: Values) -> History:
    return commands.amend(history, _ROUND.get(request), RULING.get(request), VALUES.get(request))


def _correct(history: History, _: Seat, request: Values) -> History:
    return commands.correct(history, QUESTION.get(request), FACES.get(request))


def _undo(history: History, _: Seat, request: Values) -> History:
    return history.undone_keeping_dice() if KEEP_DICE.get(request) else history.undone()


MOVES = {
    "choose": Move(
        (QUESTIONS, OPTION, TARGET, VALUES, ALLOW, ROUTINE), _choose, referee_only=False
    ),
    "roll": Move((DICE, SIDE, ROUTINE), _roll, referee_only=False),
    "rule": Move((RULING, VALUES), _rule, referee_only=False),
    "amend": Move((_ROUND, RULING, VALUES), _amend),
    "correct": Move((QUESTION, FACES), _correct),
    "undo": Move((KEEP_DICE,), _undo),
    "redo": Move((), lambda history, *_: history.redone()),
    "reopen": Move((), lambda history, *_: routine.reopened(history)),
    "discard-dice": Move((), lambda history, *_: history.without_kept_dice()),
}
