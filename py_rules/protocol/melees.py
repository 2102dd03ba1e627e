"""The requests about open melees. Those that change one reply with its view."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Any, NamedTuple, TypeAlias, cast

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Flag, Json, Text, Values, Whole
from py_rules.engine.prose import quoted
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.melee.open_play import Aim
from py_rules.play import commands, viewer
from py_rules.play.compact import compacted
from py_rules.play.melee import commands as melee_commands
from py_rules.play.melee import routine, views
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import Call, Moment, OpenStep
from py_rules.play.melee.shapes import MeleeView, Menus
from py_rules.play.seats import Seat
from py_rules.play.setup import OPTIONS, RULESET, Setup
from py_rules.protocol import moves
from py_rules.protocol.moves import ALLOW, DICE, FACES, OPTION, QUESTIONS, ROUTINE, RULING, TARGET
from py_rules.protocol.ops import Ops
from py_rules.protocol.requests import COMPACT, QUESTION, SAVED, SEAT, VALUES, Saved, read_seat
from py_rules.saves import melee_file

Melees: TypeAlias = dict[str, MeleeHistory]
Change: TypeAlias = Callable[[MeleeHistory, Seat, Values], MeleeHistory]

MELEE = Text("melee", "melee", required=True)
BY = Text("by", "by")
ACTOR = replace(BY, required=True)
_MANEUVER = replace(OPTION, name="maneuver", label="maneuver")
_STEP = Text("step", "step", required=True)
_ROLL = Flag("roll", "roll", default=False)
_LATEST = Whole("latest", "latest", 1, 1_000_000)
_VIEWING = (_LATEST, COMPACT)


class _Sides(Field[list[Json | list[Json]]]):
    """A list whose items are sheets, or lists of allies' sheets. `Setup` checks them."""

    def parse(self, raw: object) -> list[Json | list[Json]]:
        return cast("list[Json | list[Json]]", raw)


_FIGHTERS = _Sides("fighters", "fighters", default=[])

OPS: Ops[Melees] = Ops()


class MeleeMove(NamedTuple):
    fields: tuple[Field[Any], ...]
    make: Change
    referee_only: bool


MOVES: dict[str, MeleeMove] = {}
"""The requests that change a melee, without the `melee-` of their ops."""


def open_melee(melees: Melees, request: Values) -> MeleeHistory:
    name = MELEE.get(request)
    if name not in melees:
        raise MELEE.error(f"no melee named {quoted(name)} is open")
    return melees[name]


def read_aim(history: MeleeHistory, seat: Seat, request: Values) -> Aim:
    state, target = history.state, TARGET.find(request)
    actor = commands.fighter_id(state, ACTOR.get(request), "by")
    if not seat.acts_for(actor):
        raise TussleError("seat", "that fighter is another player's")
    return Aim(actor, target and commands.fighter_id(state, target, "target"))


@OPS.add("melee-start", MELEE, *_VIEWING, RULESET, _FIGHTERS, OPTIONS)
def _start(melees: Melees, request: Values) -> MeleeView:
    setup = Setup.of_melee(RULESET.get(request), _FIGHTERS.get(request), OPTIONS.get(request))
    melees[MELEE.get(request)] = MeleeHistory.of(setup)
    return _view(melees, request)


@OPS.add("melee-restore", MELEE, *_VIEWING, SAVED)
def _restore(melees: Melees, request: Values) -> MeleeView:
    melees[MELEE.get(request)] = melee_file.load(SAVED.get(request))
    return _view(melees, request)


@OPS.add("melee-view", MELEE, SEAT, *_VIEWING)
def _view(melees: Melees, request: Values) -> MeleeView:
    history = open_melee(melees, request)
    return _shown(history, read_seat(history.state, request), request)


@OPS.add("melee-maneuvers", MELEE, SEAT, ACTOR, TARGET)
def _maneuvers(melees: Melees, request: Values) -> Menus:
    history = open_melee(melees, request)
    seat = read_seat(history.state, request)
    aim = read_aim(history, seat, request)
    return views.menus(history, seat, aim.actor, aim.target)


@OPS.add("melee-save", MELEE, SEAT)
def _save(melees: Melees, request: Values) -> Saved:
    return {"saved": melee_file.dump(_open_for_referee(melees, request))}


@OPS.add("melee-close", MELEE, SEAT)
def _close(melees: Melees, request: Values) -> None:
    _open_for_referee(melees, request)
    del melees[MELEE.get(request)]


def _shown(history: MeleeHistory, seat: Seat, request: Values) -> MeleeView:
    view = views.view(history, seat, _LATEST.find(request))
    return compacted(view, history.state.fighters) if COMPACT.get(request) else view


def _open_for_referee(melees: Melees, request: Values) -> MeleeHistory:
    history = open_melee(melees, request)
    if not read_seat(history.state, request).is_referee:
        raise moves.only_the_referee("op")
    return history


def _move(op: str, *fields: Field[Any], referee_only: bool = True) -> Callable[[Change], Change]:
    def add(change: Change) -> Change:
        MOVES[op.removeprefix("melee-")] = MeleeMove(fields, change, referee_only)

        @OPS.add(op, MELEE, SEAT, *_VIEWING, *fields)
        def answer(melees: Melees, request: Values) -> MeleeView:
            history = (_open_for_referee if referee_only else open_melee)(melees, request)
            seat = read_seat(history.state, request)
            try:
                history = melees[MELEE.get(request)] = change(history, seat, request)
            except TussleError as error:
                raise viewer.redact_error(error, seat) from None
            # The move may have changed who is in the melee, and so what this seat knows.
            seat = Seat.of(history.state, None if seat.is_referee else seat.plays)
            return _shown(history, seat, request)

        return change

    return add


def _with_routine(change: Change) -> Change:
    """Have a move also answer the routine choices that it leads to, if the request asks."""

    def make(history: MeleeHistory, seat: Seat, request: Values) -> MeleeHistory:
        if not ROUTINE.get(request):
            return change(history, seat, request)
        if not seat.is_referee:
            raise moves.only_the_referee(ROUTINE.name)
        return routine.answered(change(history, seat, request))

    return make


def _own_question(moment: Moment, seat: Seat, name: str) -> tuple[OpenStep, Choice | DiceRoll]:
    step, question = melee_commands.open_question(moment, name)
    moves.check_asked_of(seat, question)
    return step, question


def _by(history: MeleeHistory, request: Values) -> str | None:
    name = BY.find(request)
    return name and commands.fighter_id(history.state, name, "by")


@_move("melee-attempt", _MANEUVER, ACTOR, TARGET, VALUES, ALLOW, _ROLL, ROUTINE, referee_only=False)
@_with_routine
def _attempt(history: MeleeHistory, seat: Seat, request: Values) -> MeleeHistory:
    maneuver, aim = _MANEUVER.get(request), read_aim(history, seat, request)
    allow = moves.read_allow(seat, request)
    number = history.next_attempt.round
    history = melee_commands.attempt(history, maneuver, aim, VALUES.get(request), allow=allow)
    due = melee_commands.dice_due(history.moment, number) if _ROLL.get(request) else ()
    is_ours = any(seat.acts_for(asked.fighter) for _, asked in due)
    return _rolled(history, seat, number) if is_ours else history


def _rolled(history: MeleeHistory, seat: Seat, attempt: int) -> MeleeHistory:
    dice = SystemRandom()
    return melee_commands.roll_for(history, attempt, seat.acts_for, lambda n: dice.randint(1, n))


@_move("melee-choose", QUESTIONS, OPTION, TARGET, VALUES, ALLOW, ROUTINE, referee_only=False)
@_with_routine
def _choose(history: MeleeHistory, seat: Seat, request: Values) -> MeleeHistory:
    call = Call(history.moment)
    for name in QUESTIONS.get(request):
        for entry in moves.chosen(*_own_question(call.moment, seat, name), seat, request):
            call.add(entry)
    if not call.entries:
        raise QUESTIONS.error("must name at least one open question")
    return history.recording(call)


@_move("melee-roll", DICE, BY, replace(_STEP, required=False), ROUTINE, referee_only=False)
@_with_routine
def _roll(history: MeleeHistory, seat: Seat, request: Values) -> MeleeHistory:
    moment, given = history.moment, DICE.find(request)
    if given is None:
        if request.get(_STEP.name) is None:
            number = melee_commands.rolling_attempt(moment, _by(history, request), seat.acts_for)
        else:
            number = _step(moment, request).at.round
        return _rolled(history, seat, number)
    if not given:
        raise DICE.error("must hold at least one roll")
    asked = ((_own_question(moment, seat, QUESTION.get(row)), row) for row in given)
    return history.adding(*(moves.rolled(*question, row) for question, row in asked))


@_move("melee-rule", RULING, VALUES, referee_only=False)
def _rule(history: MeleeHistory, seat: Seat, request: Values) -> MeleeHistory:
    entry = moves.ruled(history.ruleset, history.state, history.now, seat, request)
    return history.adding(entry)


def _step(moment: Moment, request: Values) -> OpenStep:
    name = _STEP.get(request)
    for step in moment.steps:
        if str(step.at) == name:
            return step
    raise _STEP.error(f"{quoted(name)} is not an open step")


@_move("melee-call-off", _STEP)
def _call_off(history: MeleeHistory, _: Seat, request: Values) -> MeleeHistory:
    return melee_commands.call_off(history, _step(history.moment, request))


@_move("melee-reopen", _STEP)
def _reopen(history: MeleeHistory, _: Seat, request: Values) -> MeleeHistory:
    return routine.reopened(history, _step(history.moment, request))


@_move("melee-correct", QUESTION, FACES)
def _correct(history: MeleeHistory, _: Seat, request: Values) -> MeleeHistory:
    return melee_commands.correct(history, QUESTION.get(request), FACES.get(request))


@_move("melee-amend", QUESTION, VALUES)
def _amend(history: MeleeHistory, _: Seat, request: Values) -> MeleeHistory:
    return melee_commands.amend(history, QUESTION.get(request), VALUES.get(request))


@_move("melee-undo", BY, moves.KEEP_DICE)
def _undo(history: MeleeHistory, _: Seat, request: Values) -> MeleeHistory:
    undo = history.undone_keeping_dice if moves.KEEP_DICE.get(request) else history.undone
    return undo(_by(history, request))


@_move("melee-redo")
def _redo(history: MeleeHistory, _seat: Seat, _request: Values) -> MeleeHistory:
    return history.redone()


@_move("melee-discard-dice")
def _discard_dice(history: MeleeHistory, _seat: Seat, _request: Values) -> MeleeHistory:
    return history.without_kept_dice()
