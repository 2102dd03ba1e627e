"""What each step of a bout, or call of a melee, did that a token has to show."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from weakref import WeakKeyDictionary

from py_rules.engine.state import Fighter
from py_rules.engine.story import Injury, Shift
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import outside
from py_rules.play.entries import Entry, Ruled, Step
from py_rules.play.melee.history import MeleeHistory, Record
from py_rules.play.replay import Replay
from py_rules.play.steps import Passage
from py_rules.sheets.sheet import TOKEN


@dataclass(frozen=True)
class Wound:
    """What one step did to a fighter. Healing is a wound too."""

    key: str
    call: int
    """Its place in a melee's history, so that one which is folded away is not taken as undone."""
    hit_points: int
    nonlethal: int
    left: int
    fells: bool
    injuries: tuple[Injury, ...]


@dataclass(frozen=True)
class _Outcome:
    wounds: Mapping[str, Wound]
    """By fighter. What was copied in from outside is no wound."""
    edited: frozenset[tuple[str, str]]
    """Each fighter and field of a sheet that the referee changed."""


@dataclass(frozen=True)
class TokenChanges:
    """All that a fight has done to its tokens."""

    fighters: Mapping[str, Fighter]
    """By token."""
    wounds: Mapping[str, list[Wound]]
    """By fighter, those that can still be undone."""
    edited: frozenset[tuple[str, str]]
    settled: Sequence[Passage]

    @classmethod
    def of(
        cls, state: AnyState, steps: Sequence[_Outcome], settled: Sequence[Passage]
    ) -> "TokenChanges":
        fighters = {str(e.sheet.get(TOKEN.name)): e for e in reversed([*state.fighters.values()])}
        wounds: dict[str, list[Wound]] = {}
        for fighter, wound in (each for step in steps for each in step.wounds.items()):
            wounds.setdefault(fighter, []).append(wound)
        return cls(fighters, wounds, frozenset(e for step in steps for e in step.edited), settled)

    @cached_property
    def shifts(self) -> list[Shift]:
        return [line.shift for passage in self.settled for line in passage.lines if line.shift]


_outcomes: WeakKeyDictionary[Passage, _Outcome] = WeakKeyDictionary()
"""A passage lasts as long as its step is unchanged, so each step is looked at once."""


def of_bout(replay: Replay) -> TokenChanges:
    def read(index: int) -> _Outcome:
        start, following = replay.checkpoints[index], replay.checkpoints[index + 1 : index + 2]
        after, end = (following[0].state, following[0].index) if following else (replay.state, None)
        entries, passage = replay.log[start.index : end], replay.passages[index]
        return _outcome(replay.ruleset, start.state, after, entries, passage, at=start.at)

    settled = replay.passages[:-1]
    steps = [_kept(passage, partial(read, index)) for index, passage in enumerate(settled)]
    return TokenChanges.of(replay.state, [*steps, read(len(settled))], settled)


def of_melee(history: MeleeHistory) -> TokenChanges:
    def read(previous: Record, record: Record) -> _Outcome:
        before, after = previous.moment.state, record.moment.state
        at = record.entries[0].at
        return _outcome(
            history.ruleset,
            before,
            after,
            record.entries,
            record.passage,
            at=at,
            call=record.number,
        )

    records = history.records
    steps = [_kept(pair[1].passage, partial(read, *pair)) for pair in pairwise(records)]
    return TokenChanges.of(
        history.state, steps, [*history.folded, *(each.passage for each in records)]
    )


def _kept(passage: Passage, read: Callable[[], _Outcome]) -> _Outcome:
    if passage not in _outcomes:
        _outcomes[passage] = read()
    return _outcomes[passage]


def _outcome(
    ruleset: AnyRuleset,
    before: AnyState,
    after: AnyState,
    entries: Sequence[Entry],
    passage: Passage,
    *,
    at: Step,
    call: int = 0,
) -> _Outcome:
    own, wounds = ruleset.own_hit_points, {}
    healed, bruised = (from_outside(entries, each.name) for each in outside.AMOUNTS)
    for each, fighter in after.fighters.items():
        had = own(before, each) if each in before.fighters else fighter.hit_points
        left = own(after, each) - healed[each]
        nonlethal = after.nonlethal(each) - bruised[each] - before.nonlethal(each)
        change, nonlethal = left - had, nonlethal if ruleset.has_nonlethal else 0
        if change or nonlethal:
            by_us = after.hurt(each, healed[each])
            by_us = by_us.with_nonlethal(each, after.nonlethal(each) - bruised[each])
            told = (line.injury for line in passage.lines)
            injuries = tuple(injury for injury in told if injury and injury.fighter == each)
            key, fells = f"{at} {change:+} {nonlethal:+}", ruleset.is_down(by_us, each)
            wounds[each] = Wound(key, call, change, nonlethal, left, fells, injuries)
    edits = (e.values for e in entries if isinstance(e, Ruled) and e.ruling == "edit")
    edited = {
        (e["fighter"], name) for e in edits for name in e.get("changes") or e.get("sheet", ())
    }
    return _Outcome(wounds, frozenset(edited))


def from_outside(entries: Sequence[Entry], field: str) -> Counter[str]:
    """Return, by fighter, the total of one amount that these entries copied in."""
    totals: Counter[str] = Counter()
    for entry in entries:
        if isinstance(entry, Ruled) and outside.is_copy(entry):
            totals[entry.values["fighter"]] += entry.values.get(field, 0)
    return totals
