"""What a bout's steps and a melee's have in common."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol
from weakref import WeakKeyDictionary

from py_rules.engine.copying import replace
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.games import corrections
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Chosen, Log, Rolled, Step
from py_rules.play.logged_context import LoggedContext, Reader, Waiting

CUT_SHORT = Line("That cuts short what was under way.", by_referee=True)
RULES_CHANGED = Line("The rules have changed since this was saved, so that step starts again.")


_older_fighters: WeakKeyDictionary[Fighter, dict[int | None, Fighter]] = WeakKeyDictionary()


class Asking(Protocol):
    """A step that waits for answers: a bout's latest, or one of a melee's open ones."""

    @property
    def ruleset(self) -> AnyRuleset: ...
    @property
    def state(self) -> AnyState: ...
    @property
    def at(self) -> Step: ...
    @property
    def waiting(self) -> Waiting: ...
    @property
    def fighters(self) -> Collection[str]:
        """Those whose numbers it may rest on."""

    def play(self, state: AnyState, context: RuleContext) -> AnyState: ...


class Passage:
    """What was told in one step. A saved one is decoded only when its `lines` are needed."""

    def __init__(self, at: Step, texts: Sequence[str], read: Callable[[], Sequence[Line]]) -> None:
        self.at, self.texts, self._read = at, texts, read

    @classmethod
    def of(cls, at: Step, lines: Sequence[Line]) -> "Passage":
        return cls(at, [line.text for line in lines], lambda: lines)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(self._read())


@dataclass(frozen=True)
class Progress:
    """How far an unfinished step has got. Its next run starts from this, not from the log."""

    answers: Mapping[str, Chosen | Rolled] = field(default_factory=dict)
    allowed: frozenset[tuple[str, str, str | None]] = frozenset()
    used: tuple[str, ...] = ()
    """The keys of the answers that its last run read. A ruling can leave others unread."""
    lines: tuple[Line, ...] = ()

    @classmethod
    def after(cls, reader: Reader, context: LoggedContext, told: Sequence[Line]) -> "Progress":
        lines = as_told(context.lines, told)
        return cls(dict(reader.answers), frozenset(reader.allowed), tuple(context.used), lines)

    def reader(self, at: Step, log: Log = (), index: int = 0) -> Reader:
        return Reader(log, index, at, dict(self.answers), set(self.allowed))

    def is_like(self, rerun: "Progress", lines: Sequence[Line]) -> bool:
        """Return whether a new run got just as far, though perhaps in other words."""
        return (len(self.used), len(self.lines)) == (len(rerun.used), len(lines))

    @property
    def has_dice(self) -> bool:
        return any(isinstance(entry, Rolled) for entry in self.answers.values())


def as_told(lines: Sequence[Line], told: Sequence[Line]) -> tuple[Line, ...]:
    """Return a run's lines, starting with those that were told before, in their old words."""
    return (*told, *lines[len(told) :])


def run_under(
    step: Callable[[AnyState, RuleContext], AnyState], ruleset: AnyRuleset, revision: int | None
) -> Callable[[AnyState, RuleContext], AnyState]:
    """Return a step that plays by an older revision, with fighters as it worked them out."""
    if revision in {None, corrections.REVISION}:
        return step

    def play(state: AnyState, context: RuleContext) -> AnyState:
        options = {**state.options, corrections.FIGHTER_REVISION: revision}
        then = {}
        for each in state.fighters.values():
            versions = _older_fighters.setdefault(each, {})
            if revision not in versions:
                versions[revision] = ruleset.fighter(each.sheet, each.id, each.side, options)
            then[each.id] = versions[revision]
        after = step(replace(state, fighters=then, revision=revision), context)
        return replace(after, fighters=state.fighters, revision=None)

    return play


def under(state: AnyState, revision: int | None) -> AnyState:
    """Return the state in which a ruling follows a revision of the rules. `None` is today's."""
    revision = None if revision == corrections.REVISION else revision
    return state if state.revision == revision else replace(state, revision=revision)
