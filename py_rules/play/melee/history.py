"""A melee's calls. One fighter's can be taken back while the others stand."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from py_rules.engine.errors import TussleError
from py_rules.engine.questions import DiceRoll
from py_rules.engine.story import Line
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Allowed, Chosen, Entry, Log, Rolled, Ruled, Step, question_id
from py_rules.play.melee import amending
from py_rules.play.melee.moments import AMEND, BEGIN, CORRECT, Call, Moment
from py_rules.play.setup import Setup
from py_rules.play.steps import Passage

CALLS_KEPT = 500
"""At least this many can be undone. Older ones fold into the state, `_FOLDED_AT_ONCE` at a time."""
_FOLDED_AT_ONCE = 100
MOST_FOLDED_STEPS = 20_000
_FORGOTTEN = Line("The story before this point is no longer kept.")


class Record:
    """One call, with what it told and where it left the melee."""

    def __init__(
        self,
        entries: Log,
        passage: Passage,
        involved: frozenset[str],
        read: Callable[[], Moment],
        number: int = 0,
    ) -> None:
        """The passage is at the round of the call, and the number of the latest attempt.

        `number` counts the calls up to this one, including those that are folded.
        """
        self.number = number
        self.entries, self.passage, self.involved, self._read = entries, passage, involved, read

    @cached_property
    def moment(self) -> Moment:
        return self._read()

    @property
    def attempts(self) -> int:
        return self.passage.at.part


@dataclass(frozen=True)
class Redo:
    """The way back from an undo: keep `keep` records, and then make these calls."""

    keep: int
    calls: tuple[Log, ...]
    kept: tuple[Rolled, ...] = ()


@dataclass(frozen=True)
class MeleeHistory:
    ruleset: AnyRuleset
    records: tuple[Record, ...]
    """The first stands for the set-up and all that has been folded, and cannot be undone."""
    folded: tuple[Passage, ...] = ()
    kept: tuple[Rolled, ...] = ()
    """Dice that an undo has set aside. Each is used again when its step asks for it."""
    redos: tuple[Redo, ...] = ()
    dropped: int = 0
    """How many choices and rulings the last change left no place for."""

    @classmethod
    def of(cls, setup: Setup) -> "MeleeHistory":
        moment = Moment(setup.ruleset, setup.state)
        start = Record((), Passage.of(Step(1, 0), ()), frozenset(), lambda: moment)
        return cls(setup.ruleset, (start,))

    @property
    def moment(self) -> Moment:
        return self.records[-1].moment

    @property
    def state(self) -> AnyState:
        return self.moment.state

    @property
    def now(self) -> Step:
        """Where a ruling stands in the log: after the latest attempt, and in no step."""
        return Step(self.records[-1].attempts, 0)

    @property
    def next_attempt(self) -> Step:
        return Step(self.records[-1].attempts + 1)

    @property
    def passages(self) -> list[Passage]:
        """Return the story: what is settled, and then what the open steps have told so far."""
        moment, now = self.moment, self.records[-1].passage.at
        open_lines = [moment.notes, *(step.progress.lines for step in moment.steps)]
        now = Step(moment.state.round, now.part)
        unfinished = (Passage.of(now, lines) for lines in open_lines)
        settled = (record.passage for record in self.records)
        return [each for each in (*self.folded, *settled, *unfinished) if each.texts]

    @property
    def story(self) -> list[str]:
        return [text for passage in self.passages for text in passage.texts]

    def adding(self, *entries: Entry) -> "MeleeHistory":
        call = Call(self.moment)
        for entry in entries:
            call.add(entry)
        return self.recording(call)

    def recording(self, call: Call) -> "MeleeHistory":
        """Add a call that was played from `moment`, and any kept dice that it asks for."""
        kept = list(self.kept)
        while due := next((each for each in kept if _is_asked(call.moment, each)), None):
            kept.remove(due)
            call.add(due)
        still_open = {step.at for step in call.moment.steps}
        left = tuple(each for each in kept if each.at in still_open)
        records = (*self.records, _record(call, self.records[-1]))
        history = MeleeHistory(self.ruleset, records, self.folded, left)
        is_long = len(records) > CALLS_KEPT + _FOLDED_AT_ONCE
        return history.folding(_FOLDED_AT_ONCE) if is_long else history

    def appending(self, entry: Entry) -> "MeleeHistory":
        """Add an entry to the last call, so that it is no step of its own for undo and redo."""
        call, last = Call(self.moment), self.records[-1]
        call.add(entry)
        moment = call.moment
        passage = Passage.of(last.passage.at, (*last.passage.lines, *call.lines))
        record = Record((*last.entries, entry), passage, last.involved, lambda: moment, last.number)
        return replace(self, records=(*self.records[:-1], record))

    def undone(
        self, fighter: str | None = None, stops_at: Callable[[Entry], bool] = lambda _: True
    ) -> "MeleeHistory":
        """Take back the last call, or the last that concerns one fighter.

        A call is passed over unless `stops_at` is true of one of its entries.
        """
        index = self._last(fighter, stops_at)
        if index is None:
            raise TussleError("undo", "there is nothing to undo")
        first = self.records[index].entries[0]
        calls = self._calls()
        del calls[index]
        if isinstance(first, Ruled) and first.ruling in {CORRECT, AMEND}:
            index = amending.take_back(calls, first, index, self.records[index].number)
        after = self._rewritten(index, calls, self.kept)
        # Ids go by order of arrival, so later calls would come to name the wrong fighters.
        # An arrival can also lose its side or its room, when a leaving or a return is undone.
        before, still = _joins(self.records[index:]), _joins(after.records[index:])
        if any(old is not new for old, new in zip(before, still, strict=False)):
            raise TussleError("undo", "others have joined since, so undo their joining first")
        return after

    def undone_keeping_dice(self, fighter: str | None = None) -> "MeleeHistory":
        """Go back to the start of the last step with dice. Its choices are asked again."""
        index = self._last(fighter, lambda entry: isinstance(entry, Rolled))
        if index is None:
            raise TussleError("keep_dice", "no dice have been rolled yet")
        at = next(e.at for e in reversed(self.records[index].entries) if isinstance(e, Rolled))
        calls = self._calls()
        answers = [e for call in calls for e in call if e.at == at and not isinstance(e, Ruled)]
        first = next(number for number, call in enumerate(calls) if answers[0] in call)
        calls[first:] = [tuple(e for e in call if e not in answers) for call in calls[first:]]
        dice = tuple(each for each in answers if isinstance(each, Rolled))
        return self._rewritten(first, calls, dice)

    def without(self, entries: Sequence[Entry]) -> "MeleeHistory":
        """Take these very entries out of their calls, and make the later calls again."""
        gone, calls = set(map(id, entries)), self._calls()
        first = next(index for index, call in enumerate(calls) if gone.intersection(map(id, call)))
        calls[first:] = [tuple(e for e in call if id(e) not in gone) for call in calls[first:]]
        return self._rewritten(first, calls, self.kept)

    def redone(self) -> "MeleeHistory":
        if not self.redos:
            raise TussleError("redo", "there is nothing to redo")
        redo = self.redos[-1]
        records, _ = _replayed(self.records[: redo.keep], redo.calls)
        return MeleeHistory(self.ruleset, records, self.folded, redo.kept, self.redos[:-1])

    def without_kept_dice(self) -> "MeleeHistory":
        if not self.kept:
            raise TussleError("kept", "no dice are being kept")
        return replace(self, kept=())

    def find_roll(self, name: object) -> Rolled | None:
        entries = (entry for record in reversed(self.records) for entry in record.entries[::-1])
        rolls = (entry for entry in entries if isinstance(entry, Rolled))
        return next((each for each in rolls if question_id(each.at, each.question) == name), None)

    def corrected(self, roll: Rolled, faces: Sequence[int]) -> "MeleeHistory":
        """Change the faces of an earlier roll, and play all that followed again."""
        calls, name = self._calls(), question_id(roll.at, roll.question)
        index = amending.put_faces(calls, name, faces) or len(calls)
        values = {"question": name, "was": list(roll.faces)}
        return self._changed(index, calls, Ruled(roll.at, CORRECT, values))

    def before(self, entry: Entry) -> "MeleeHistory":
        """Return the melee as it stood before the call that holds an entry."""
        return MeleeHistory(self.ruleset, self.records[: self._index_of(entry)], self.folded)

    def call_of(self, entry: Entry) -> Log:
        return self.records[self._index_of(entry)].entries

    def amended(self, roll: Rolled, ruling: Ruled) -> "MeleeHistory":
        """Put a ruling in just before an earlier roll, and play all that followed again."""
        calls, index = self._calls(), self._index_of(roll)
        calls.insert(index, (ruling,))
        return self._changed(index, calls, Ruled(roll.at, AMEND, {"added": ruling.text}))

    def _changed(self, index: int, calls: list[Log], mark: Ruled) -> "MeleeHistory":
        """Replay from a changed call, and end with a mark whose undo takes the change back."""
        after = self._rewritten(index, calls, self.kept)
        values = mark.values | {"fighters": sorted(self.records[index].involved)}
        if lost := amending.losses(calls[index:], after._calls()[index:]):  # noqa: SLF001 (its own class)
            values |= {"lost": lost, "number": after.records[-1].number + 1}
        return replace(after.adding(replace(mark, values=values)), dropped=after.dropped)

    def can_keep_dice(self) -> bool:
        return self._last(None, lambda entry: isinstance(entry, Rolled)) is not None

    def last_calls(self) -> dict[str, int]:
        """Return, for each fighter who has one to undo, the index of their last call."""
        return {each: index for index, call in enumerate(self.records) for each in call.involved}

    def _calls(self) -> list[Log]:
        return [record.entries for record in self.records]

    def _index_of(self, entry: Entry) -> int:
        calls = enumerate(self._calls())
        return next(index for index, call in calls if any(each is entry for each in call))

    def _last(self, fighter: str | None, is_wanted: Callable[[Entry], bool]) -> int | None:
        for index in range(len(self.records) - 1, 0, -1):
            record = self.records[index]
            is_theirs = fighter is None or fighter in record.involved
            if is_theirs and any(map(is_wanted, record.entries)):
                return index
        return None

    def _rewritten(self, keep: int, calls: list[Log], kept: tuple[Rolled, ...]) -> "MeleeHistory":
        records, dropped = _replayed(self.records[:keep], calls[keep:], is_changed=True)
        redo = Redo(keep, tuple(self._calls()[keep:]), self.kept)
        still_open = {step.at for step in records[-1].moment.steps}
        kept = tuple(each for each in kept if each.at in still_open)
        return MeleeHistory(self.ruleset, records, self.folded, kept, (*self.redos, redo), dropped)

    def folding(self, calls: int) -> "MeleeHistory":
        """Fold the oldest calls into the state. Their sentences stay, without the arithmetic."""
        old, last = self.records[: calls + 1], self.records[calls]
        told = (_without_arithmetic(record.passage) for record in old if record.passage.texts)
        folded = (*self.folded, *told)
        if len(folded) > MOST_FOLDED_STEPS:
            folded = folded[1 - MOST_FOLDED_STEPS :]
            folded = (Passage.of(folded[0].at, (_FORGOTTEN,)), *folded)
        moment = last.moment
        start = Record(
            (), Passage.of(last.passage.at, ()), frozenset(), lambda: moment, last.number
        )
        return replace(self, records=(start, *self.records[len(old) :]), folded=folded)


def _record(call: Call, previous: Record) -> Record:
    begun = (e.at.round for e in call.entries if isinstance(e, Ruled) and e.ruling == BEGIN)
    moment = call.moment
    at = Step(moment.state.round, max((previous.attempts, *begun)))
    passage = Passage.of(at, tuple(call.lines))
    return Record(
        tuple(call.entries), passage, frozenset(call.involved), lambda: moment, previous.number + 1
    )


def _replayed(
    start: Sequence[Record], calls: Iterable[Log], *, is_changed: bool = False
) -> tuple[tuple[Record, ...], int]:
    """Make calls again, leaving out entries that no longer fit. Count the choices and rulings."""
    records, dropped = list(start), 0
    for entries in calls:
        call = Call(records[-1].moment)
        for entry in entries:
            # Once the past is changed, a saved answer must not pass for one to a renamed question.
            if is_changed and not (isinstance(entry, Ruled) or _is_open(call.moment, entry)):
                continue
            with suppress(TussleError):
                call.add(entry)
        lost = [entry for entry in entries if entry not in call.entries]
        dropped += sum(isinstance(e, Chosen) or _is_ruling(e) for e in lost)
        if any(isinstance(entry, Chosen) for entry in lost) and len(lost) == len(entries) - 1:
            # Without its choice, an attempt would be left open with nothing tried.
            continue
        if call.entries:
            records.append(_record(call, records[-1]))
    return tuple(records), dropped


def _joins(records: Iterable[Record]) -> list[Entry]:
    entries = (entry for record in records for entry in record.entries)
    return [each for each in entries if isinstance(each, Ruled) and each.ruling == "join"]


def _is_ruling(entry: Entry) -> bool:
    return isinstance(entry, Ruled) and entry.ruling != BEGIN


def _is_open(moment: Moment, entry: Chosen | Allowed | Rolled) -> bool:
    steps = (step for step in moment.steps if step.at == entry.at)
    return any(each.key == entry.question for step in steps for each in step.waiting.open)


def _is_asked(moment: Moment, entry: Rolled) -> bool:
    return any(
        isinstance(each, DiceRoll) and (each.key, each.dice.bare) == (entry.question, entry.dice)
        for step in moment.steps
        if step.at == entry.at
        for each in step.waiting.open
    )


def _without_arithmetic(passage: Passage) -> Passage:
    return Passage.of(passage.at, [replace(line, breakdowns=()) for line in passage.lines])
