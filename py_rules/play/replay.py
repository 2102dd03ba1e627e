"""Running a bout's log through its ruleset, up to the open question.

A step changes the state only when it completes. A ruling made part-way through one is applied
to the state that the step began with, and the step is then played again with the answers that
still fit. So a rule never sees the state change under it.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.limits import MOST_ENTRIES
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import SIDES
from py_rules.engine.story import Line
from py_rules.games.corrections import LATE_RULING
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import endings
from py_rules.play.entries import Entry, Log, Ruled, Step
from py_rules.play.logged_context import LoggedContext, Reader, StoryWriter, Waiting, rolls_in
from py_rules.play.rulings import apply_ruling
from py_rules.play.setup import Setup
from py_rules.play.steps import CUT_SHORT, RULES_CHANGED, Passage, Progress, run_under, under

_MOST_MENUS = 64


class Checkpoint:
    """Where a step begins. It depends only on the entries before `index`."""

    def __init__(self, index: int, at: Step, read: Callable[[], AnyState]) -> None:
        self.index, self.at, self._read = index, at, read

    @cached_property
    def state(self) -> AnyState:
        return self._read()


@dataclass(frozen=True)
class Pending:
    """The unfinished step, as it stands at the end of the log."""

    state: AnyState
    """The step's starting state, with its rulings applied."""
    rulings_told: tuple[Line, ...] = ()
    progress: Progress = Progress()  # noqa: RUF009 (it is frozen)
    is_unsettled: bool = False
    """Whether a ruling has felled someone who stays in the step until it ends."""
    is_saved: bool = False
    """Whether its lines come from a save, and so stand whatever today's rules would say."""


class MisfitError(TussleError):
    """An entry does not fit where it stands in the log."""

    def __init__(self, index: int, cause: TussleError) -> None:
        super().__init__(f"log[{index}].{cause.field}", cause.problem)
        self.cause = cause


@dataclass(frozen=True)
class Replay:
    ruleset: AnyRuleset
    log: Log
    checkpoints: tuple[Checkpoint, ...]
    passages: tuple[Passage, ...]
    """One for each checkpoint. The last is unfinished."""
    pending: Pending
    waiting: Waiting

    @classmethod
    def of(cls, setup: Setup, log: Log = ()) -> "Replay":
        return _run(setup.ruleset, log, [Checkpoint(0, Step(1), lambda: setup.state)], [])

    @classmethod
    def resumed(
        cls,
        ruleset: AnyRuleset,
        log: Log,
        checkpoints: Sequence[Checkpoint],
        passages: Sequence[Passage],
        pending: Pending,
    ) -> "Replay":
        """Take up a saved bout. Only its unfinished step is run, to find the open question."""
        pending = replace(pending, is_saved=True)
        saved = pending.progress
        reader = saved.reader(checkpoints[-1].at, log, len(log))
        reader.saved_keys = saved.used
        step = _StepPlayer(ruleset, pending, reader)
        try:
            result = step.play()
        except TussleError:
            result = None
        if isinstance(result, Waiting) and saved.is_like(step.pending.progress, step.lines_run):
            pending = step.pending
        elif saved.answers:
            told = (*pending.rulings_told, *saved.lines, RULES_CHANGED)
            pending = Pending(pending.state, told, is_unsettled=pending.is_unsettled)
        return _run(ruleset, log, list(checkpoints), list(passages), (pending, len(log)))

    @property
    def state(self) -> AnyState:
        return self.pending.state

    @property
    def at(self) -> Step:
        return self.checkpoints[-1].at

    @property
    def fighters(self) -> Collection[str]:
        return self.state.fighters

    def play(self, state: AnyState, context: RuleContext) -> AnyState:
        return self.ruleset.step(state, context)

    @property
    def story(self) -> list[str]:
        return [text for passage in self.passages for text in passage.texts]

    def step_start(self, index: int) -> int:
        """Return the index of the first entry of the step that an entry belongs to."""
        return next(each.index for each in reversed(self.checkpoints) if each.index <= index)

    def spliced(self, keep: int, tail: Log = ()) -> "Replay":
        """Play the first `keep` entries and then `tail`. Earlier steps are not played again."""
        steps = len(self.checkpoints)
        while self.checkpoints[steps - 1].index > keep:
            steps -= 1
        checkpoints, passages = list(self.checkpoints[:steps]), list(self.passages[: steps - 1])
        resume = (self.pending, len(self.log)) if keep >= len(self.log) else None
        return _run(self.ruleset, self.log[:keep] + tail, checkpoints, passages, resume)

    def extended(self, *entries: Entry) -> "Replay":
        if len(self.log) + len(entries) > MOST_ENTRIES:
            raise TussleError("log", f"a bout holds {MOST_ENTRIES:,} entries; start another")
        try:
            return self.spliced(len(self.log), entries)
        except MisfitError as error:
            raise error.cause from None


def _run(
    ruleset: AnyRuleset,
    log: Log,
    checkpoints: list[Checkpoint],
    passages: list[Passage],
    resume: tuple[Pending, int] | None = None,
) -> Replay:
    """Play the log on from the last checkpoint.

    `resume` is how far that step has got, and the index that it has reached.
    """
    pending, index = resume or (Pending(checkpoints[-1].state), checkpoints[-1].index)
    while True:
        at = checkpoints[-1].at
        reader = pending.progress.reader(at, log, index)
        step = _StepPlayer(ruleset, pending, reader)
        try:
            result = step.play()
        except TussleError as error:
            raise MisfitError(reader.index, error) from None
        pending = step.pending
        passages.append(Passage.of(at, (*pending.rulings_told, *pending.progress.lines)))
        if isinstance(result, Waiting):
            return Replay(ruleset, log, tuple(checkpoints), tuple(passages), pending, result)
        if result.ending:
            result = endings.with_result(ruleset, result, log[: reader.index], passages)
        pending, index = Pending(result), reader.index
        at = Step(result.round, at.part + 1 if result.round == at.round else 1)
        checkpoints.append(Checkpoint(index, at, _constant(result)))


def _constant(state: AnyState) -> Callable[[], AnyState]:
    return lambda: state


def _menus_for(ruleset: AnyRuleset, state: AnyState, revision: int | None) -> dict[Hashable, Any]:
    """Return the menus built lately for these fighters, since each answer runs its step again."""
    menus = _recent_menus(ruleset, revision, state.modifiers, *state.fighters.values())
    if len(menus) > _MOST_MENUS:
        menus.clear()
    return menus


@lru_cache(maxsize=8)
def _recent_menus(*_key: Hashable) -> dict[Hashable, Any]:
    return {}


class _StepPlayer:
    """Plays one step of a bout, and the rulings that are made during it."""

    def __init__(self, ruleset: AnyRuleset, pending: Pending, reader: Reader) -> None:
        self._ruleset, self.pending, self._reader = ruleset, pending, reader
        self.lines_run: Sequence[Line] = ()

    def play(self) -> AnyState | Waiting:
        """Return the state after the step, or what it waits for at the end of the log."""
        reader = self._reader
        while True:
            result = self._run()
            if not isinstance(result, Waiting):
                return self._finish(result)
            entry = reader.peek()
            if entry is None:
                return result
            if not isinstance(entry, Ruled):
                raise TussleError("question", "nothing is being asked: the bout is over")
            self._rule(entry)
            reader.index += 1

    def _run(self) -> AnyState | Waiting:
        reader, pending = self._reader, self.pending
        if pending.state.ending:
            reader.answers.clear()
        upcoming = reader.log[reader.index] if reader.index < len(reader.log) else None
        is_ruling_next = isinstance(upcoming, Ruled) and upcoming.at == reader.at
        # Between two rulings, a step with no answers would only build menus that nobody sees.
        if pending.state.ending or (is_ruling_next and not reader.answers):
            self.pending = replace(pending, progress=Progress(allowed=frozenset(reader.allowed)))
            return Waiting()
        first: Entry | None = next(iter(reader.answers.values()), None)
        first = first or (upcoming if upcoming and upcoming.at == reader.at else None)
        if first or not reader.index:
            return self._run_under(first.revision if first else None)
        # A step that asks nothing belongs to the entry before it. An open one is today's.
        revision = reader.log[reader.index - 1].revision
        result = self._run_under(revision)
        is_old = under(pending.state, revision) is not pending.state
        return self._run_under(None) if is_old and isinstance(result, Waiting) else result

    def _run_under(self, revision: int | None) -> AnyState | Waiting:
        pending = self.pending
        told = pending.progress.lines if pending.is_saved else ()
        menus = _menus_for(self._ruleset, pending.state, revision)
        context = LoggedContext(self._reader, pending.state, told, menus)
        result = context.run(run_under(self._ruleset.step, self._ruleset, revision))
        self.lines_run = context.lines
        self.pending = replace(pending, progress=Progress.after(self._reader, context, told))
        return result

    def _finish(self, state: AnyState) -> AnyState:
        if self.pending.is_unsettled:
            writer, progress = StoryWriter(), self.pending.progress
            state = self._ruleset.settle(state, writer)
            lines = (*progress.lines, *writer.lines)
            self.pending = replace(self.pending, progress=replace(progress, lines=lines))
        return state

    def _rule(self, entry: Ruled) -> None:
        pending, writer = self.pending, StoryWriter()
        before = under(pending.state, entry.revision)
        ruled = apply_ruling(self._ruleset, before, entry.ruling, entry.values, writer)
        told = pending.progress.lines if LATE_RULING.applies(before) else ()
        can_wait = bool(rolls_in(told)) and self._can_wait(before, ruled)
        is_unsettled = can_wait and self._keeps(told, ruled)
        state = ruled if is_unsettled else self._ruleset.settle(ruled, writer)
        lines = writer.lines
        if rolls_in(told) and not is_unsettled and not self._keeps(told, state):
            lines = [*told, *lines, CUT_SHORT]
        self.pending = Pending(
            under(state, None), (*pending.rulings_told, *lines), pending.progress, is_unsettled
        )

    def _can_wait(self, before: AnyState, after: AnyState) -> bool:
        """Return whether a ruling has only felled someone, and the fight goes on without them."""
        if after.ending or after.position is not before.position:
            return False

        def standing(state: AnyState) -> set[str]:
            return {each for each in state.fighters if not self._ruleset.is_down(state, each)}

        sides = {after.fighters[each].side for each in standing(after)}
        has_felled = self.pending.is_unsettled or bool(standing(before) - standing(after))
        return has_felled and len(sides) == len(SIDES)

    def _keeps(self, told: Sequence[Line], state: AnyState) -> bool:
        """Return whether the step, played again from this state, keeps every told roll."""
        if state.ending:
            return False
        reader = self.pending.progress.reader(self._reader.at)
        revision = next(iter(reader.answers.values())).revision
        menus = _menus_for(self._ruleset, state, revision)
        context = LoggedContext(reader, under(state, None), menus=menus)
        context.run(run_under(self._ruleset.step, self._ruleset, revision))
        return rolls_in(told).keys() <= rolls_in(context.lines).keys()
