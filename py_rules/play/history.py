"""Undo, redo and amendment, as pure changes to a log."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from py_rules.engine.errors import TussleError
from py_rules.engine.story import Line
from py_rules.games.corrections import KEPT_RULINGS
from py_rules.melee.procedure import AnyState
from py_rules.play import outside
from py_rules.play.entries import Allowed, Chosen, Entry, Log, Rolled, Ruled, Step
from py_rules.play.logged_context import StoryWriter
from py_rules.play.replay import MisfitError, Replay
from py_rules.play.rulings import apply_ruling
from py_rules.play.steps import under

_KEPT_FOR_LATER = Line("These rulings are kept for when play reaches them.", by_referee=True)


@dataclass(frozen=True)
class Edit:
    """The way back to another version: keep `keep` entries, then add `tail`."""

    keep: int
    tail: Log = ()
    kept: Log = ()


class Preview(NamedTuple):
    """The kept rulings as they will be told, and the state with their effect on hit points."""

    state: AnyState
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class History:
    replay: Replay
    kept: Log = ()
    """Entries set aside by a rewind. Each rejoins the log when play reaches it, if it fits."""
    undos: tuple[Edit, ...] = ()
    redos: tuple[Edit, ...] = ()

    def adding(self, *entries: Entry) -> "History":
        return self.changed_from(
            len(self.replay.log), *_reuse(self.replay.extended(*entries), self.kept)
        )

    def as_one_step_from(self, earlier: "History") -> "History":
        """Make all that was added since `earlier` a single undo."""
        way_back = Edit(len(earlier.replay.log), kept=earlier.kept)
        return replace(self, undos=(*earlier.undos, way_back))

    def undone(self) -> "History":
        if not self.undos:
            raise TussleError("undo", "there is nothing to undo")
        edit, undos = self.undos[-1], self.undos[:-1]
        try:
            replay = self.replay.spliced(edit.keep, edit.tail)
        except MisfitError:
            # The step was played under rules that asked other questions, so all of it goes.
            edit = Edit(self.replay.step_start(edit.keep), kept=edit.kept)
            replay = self.replay.spliced(edit.keep)
            undos = tuple(takewhile(lambda each: each.keep < edit.keep, undos))
        # What a later rewind set aside is still waiting.
        kept = edit.kept + _missing(self.kept, edit.kept + edit.tail)
        return History(replay, kept, undos, (*self.redos, self._way_back(edit.keep)))

    def redone(self) -> "History":
        if not self.redos:
            raise TussleError("redo", "there is nothing to redo")
        edit = self.redos[-1]
        replay = self.replay.spliced(edit.keep, edit.tail)
        return History(replay, edit.kept, (*self.undos, self._way_back(edit.keep)), self.redos[:-1])

    @cached_property
    def preview(self) -> Preview:
        """Keep in sight what an undo has set aside, so that nobody enters it a second time."""
        replay, writer = self.replay, StoryWriter()
        state = replay.state
        for entry in self.kept:
            if isinstance(entry, Ruled) and not outside.is_copy(entry):
                told = StoryWriter()
                with suppress(TussleError):
                    if KEPT_RULINGS.applies(under(state, entry.revision)):
                        state = apply_ruling(
                            replay.ruleset, state, entry.ruling, entry.values, told
                        )
                        writer.lines += told.lines
        if state is replay.state:
            return Preview(state, ())
        shown = replace(
            replay.state, hit_points=state.hit_points, nonlethal_damage=state.nonlethal_damage
        )
        return Preview(shown, (_KEPT_FOR_LATER, *writer.lines))

    @property
    def dropped(self) -> int:
        """How many choices and rulings the last change left no place for."""
        edit = self.undos[-1] if self.undos and not self.redos else Edit(0)
        wanted = tuple(each for each in edit.tail + edit.kept if isinstance(each, Chosen | Ruled))
        return len(_missing(wanted, self.replay.log[edit.keep :] + self.kept)) if wanted else 0

    @property
    def last_roll(self) -> Rolled | None:
        return next((each for each in reversed(self.replay.log) if isinstance(each, Rolled)), None)

    def undone_keeping_dice(self) -> "History":
        """Go back to the start of the last step with dice. Its choices are asked again."""
        if self.last_roll is None:
            raise TussleError("keep_dice", "no dice have been rolled yet")
        keep, later = self._cut(self.last_roll.at)
        unchosen = tuple(entry for entry in later if not isinstance(entry, Chosen | Allowed))
        replay, kept = _reuse(self.replay.spliced(keep), unchosen)
        undos = list(self.undos)
        while undos and undos[-1].keep >= keep:
            undos.pop()
        # The step's own rulings are back in the log, and each can be undone.
        undos += (Edit(index, kept=kept) for index in range(keep, len(replay.log)))
        return History(replay, kept, tuple(undos), (*self.redos, self._way_back(keep)))

    def without_kept_dice(self) -> "History":
        rulings = tuple(entry for entry in self.kept if isinstance(entry, Ruled))
        if rulings == self.kept:
            raise TussleError("kept", "no dice are being kept")
        return self.changed_from(len(self.replay.log), self.replay, rulings)

    def rewound(self, at: Step) -> "History":
        """Go back to a step's first question. `amended` then plays on from there."""
        keep, later = self._cut(at)
        replay = self.replay.spliced(keep)
        for entry in later:
            if isinstance(entry, Ruled) and entry.at == at:
                replay = _fitted(replay, entry)
        rest = tuple(each for each in later if not (isinstance(each, Ruled) and each.at == at))
        return History(replay, rest)

    def amended(self, at: Step, changed: "History") -> "History":
        """Adopt a change made to `rewound(at)`, and play all that followed again."""
        return self.changed_from(self._cut(at)[0], *_reuse(changed.replay, changed.kept))

    def _cut(self, at: Step) -> tuple[int, Log]:
        log = self.replay.log
        keep = next((index for index, entry in enumerate(log) if entry.at >= at), len(log))
        return keep, log[keep:] + self.kept

    def _way_back(self, keep: int) -> Edit:
        return Edit(keep, self.replay.log[keep:], self.kept)

    def changed_from(self, keep: int, replay: Replay, kept: Log) -> "History":
        """Adopt a replay that shares the first `keep` entries, as one undo."""
        return History(replay, kept, (*self.undos, self._way_back(keep)))


def _missing(entries: Log, among: Log) -> Log:
    """Return the entries that are not in `among`, ignoring which step each is at."""
    left = Counter(repr(replace(each, at=Step(1))) for each in among)
    missing = []
    for entry in entries:
        left[key := repr(replace(entry, at=Step(1)))] -= 1
        if left[key] < 0:
            missing.append(entry)
    return tuple(missing)


def _fitted(replay: Replay, entry: Entry) -> Replay:
    with suppress(TussleError):
        return replay.extended(replace(entry, at=replay.at))
    return replay


def _reuse(replay: Replay, kept: Log) -> tuple[Replay, Log]:
    waiting = list(kept)
    while True:
        if (index := _next_due(replay, waiting)) is not None:
            replay = _fitted(replay, waiting.pop(index))
        elif not replay.state.ending:
            return replay, tuple(entry for entry in waiting if entry.at >= replay.at)
        elif later := [entry.at for entry in waiting if isinstance(entry, Ruled)]:
            # The bout now ends sooner, but later healing, or a second attempt, still counts.
            waiting = [_moved(each, later[0], replay.at) for each in waiting if each.at >= later[0]]
        else:
            return replay, ()


def _moved(entry: Entry, old: Step, new: Step) -> Entry:
    parts = new.part - old.part if entry.at.round == old.round else 0
    return replace(entry, at=Step(entry.at.round + new.round - old.round, entry.at.part + parts))


def _next_due(replay: Replay, kept: list[Entry]) -> int | None:
    asked = {question.key for question in replay.waiting.open}
    for index, entry in enumerate(kept):
        if isinstance(entry, Ruled):
            if entry.at <= replay.at:
                return index
        elif entry.at == replay.at and entry.question in asked:
            return index
    return None
