"""Running a log through its ruleset, up to the open question.

A step changes the state only when it completes. A ruling made part-way through one is applied
to the state that the step began with, and the step is then played again with the answers that
still fit. So a rule never sees the state change under it.
"""

from dataclasses import dataclass

from py_rules.engine.errors import TussleError
from py_rules.engine.limits import MOST_ENTRIES
from py_rules.engine.story import Line
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Entry, Log, Ruled, Step
from py_rules.play.logged_context import LoggedContext, PauseError, Reader, StoryWriter, Waiting
from py_rules.play.rulings import apply_ruling
from py_rules.play.setup import Setup


@dataclass(frozen=True)
class Checkpoint:
    """Where a step begins. It depends only on the entries before `index`."""

    index: int
    at: Step
    state: AnyState


@dataclass(frozen=True)
class Passage:
    """What was told in one step."""

    at: Step
    lines: tuple[Line, ...]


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
    state: AnyState
    waiting: Waiting

    @classmethod
    def of(cls, setup: Setup, log: Log = ()) -> "Replay":
        return _run(setup.ruleset, log, [Checkpoint(0, Step(1), setup.state)], [])

    @property
    def at(self) -> Step:
        return self.checkpoints[-1].at

    @property
    def story(self) -> list[str]:
        return [line.text for passage in self.passages for line in passage.lines]

    def spliced(self, keep: int, tail: Log = ()) -> "Replay":
        """The first `keep` entries and then `tail`. Steps that ended earlier are not replayed."""
        steps = len(self.checkpoints)
        while self.checkpoints[steps - 1].index > keep:
            steps -= 1
        checkpoints, passages = list(self.checkpoints[:steps]), list(self.passages[: steps - 1])
        return _run(self.ruleset, self.log[:keep] + tail, checkpoints, passages)

    def extended(self, *entries: Entry) -> "Replay":
        if len(self.log) + len(entries) > MOST_ENTRIES:
            raise TussleError("log", f"a bout holds {MOST_ENTRIES:,} entries; start another")
        try:
            return self.spliced(len(self.log), entries)
        except MisfitError as error:
            raise error.cause from None


def _run(
    ruleset: AnyRuleset, log: Log, checkpoints: list[Checkpoint], passages: list[Passage]
) -> Replay:
    while True:
        start = checkpoints[-1]
        reader, writer = Reader(log, start.index, start.at), StoryWriter()
        try:
            state, waiting = _play_step(ruleset, start.state, reader, writer)
        except TussleError as error:
            raise MisfitError(reader.index, error) from None
        passages.append(Passage(start.at, tuple(writer.lines)))
        if waiting is not None:
            return Replay(ruleset, log, tuple(checkpoints), tuple(passages), state, waiting)
        is_same_round = state.round == start.at.round
        at = Step(state.round, start.at.part + 1 if is_same_round else 1)
        checkpoints.append(Checkpoint(reader.index, at, state))


def _play_step(
    ruleset: AnyRuleset, state: AnyState, reader: Reader, writer: StoryWriter
) -> tuple[AnyState, Waiting | None]:
    """Returns no `Waiting` if the step was completed."""
    while True:
        context, waiting = LoggedContext(reader, state), Waiting()
        if state.ending:
            reader.answers.clear()
        else:
            try:
                after = ruleset.step(state, context)
            except PauseError as pause:
                waiting = pause.waiting
            else:
                writer.lines += context.lines
                return after, None
        entry = reader.peek()
        if entry is None:
            writer.lines += context.lines
            return state, waiting
        if not isinstance(entry, Ruled):
            raise TussleError("question", "nothing is being asked: the bout is over")
        state = apply_ruling(ruleset, state, entry.ruling, entry.values, writer)
        reader.index += 1
