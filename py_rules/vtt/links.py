"""A bout or a melee on a map, and the record of what it has really done to each token."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from py_rules.engine.fields import Json, Values
from py_rules.engine.state import Fighter
from py_rules.importing.actors import System
from py_rules.melee.presence import gone
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.melee.token_status import HOLDS, TokenCondition, TokenStatus
from py_rules.play import commands, outside
from py_rules.play.entries import Entry, Ruled
from py_rules.play.history import History
from py_rules.play.melee import commands as melee_commands
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup
from py_rules.play.steps import Asking
from py_rules.vtt import outcomes
from py_rules.vtt.outcomes import TokenChanges, Wound
from py_rules.vtt.tokens import Caller


@dataclass
class Link:
    token: str
    actor: str
    read: Json
    """The sheet as the actor last gave it, without what our own conditions do to it."""
    weapons: dict[str, str]
    """Item ids, by how the sheet writes each weapon."""
    notes: list[str]
    edits: Json = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    bonuses: dict[str, int] = field(default_factory=dict)
    """By path, the numbers behind the sheet's own rolls, as they were in `read`."""
    skew: Json | None = None
    """What the actor's conditions have done to its numbers. See `skew.py`."""

    sent: dict[str, list[int]] = field(default_factory=dict)
    """For each write that is under way, its serial number and how often it has been tried."""
    serial: int = 0
    due: Json = field(default_factory=dict)
    """Writes that are made once, and are sent until one of them resolves."""

    wounds: list[Json] = field(default_factory=list)
    """For each change that the fight asked for, its `key` and what was `made` of it by path."""
    pending: Json | None = None
    """A write of hit points that was sent. It is saved first, so that a crash loses nothing."""
    overwritten: dict[str, int] = field(default_factory=dict)
    """A change, ours or someone else's, that a crossing write erased. It has to be made again."""
    switched: list[str] = field(default_factory=list)
    """The switches, such as Dying, that the system set because of our wounds."""

    marks_seen: list[str] = field(default_factory=list)
    marks_added: list[str] = field(default_factory=list)
    marks_waived: list[str] = field(default_factory=list)
    marks_adopted: Json = field(default_factory=dict)
    """Icons that were there before the fight wanted them, each with the `latest` entry of then."""
    marks_brought: Json = field(default_factory=dict)
    """Likewise, conditions that the system set along with one of ours."""
    holders: list[str] = field(default_factory=list)
    """The actors that hold it, whose own cards may have put effects on it."""

    dropped: dict[str, bool] = field(default_factory=dict)
    """For each item that the fight has dropped, whether we unequipped it."""
    dropped_by: Json = field(default_factory=dict)
    """For each of those, the `latest` entry when it was dropped."""
    unlisted: list[str] = field(default_factory=list)
    """Those of them that the fight lost track of when the actor took up another weapon."""
    spot: list[float] | None = None
    shifted: list[float] | None = field(default_factory=lambda: [0.0, 0.0])


class Linked(ABC):
    """What bouts and melees have in common on a map."""

    name: str
    system: System
    links: dict[str, Link]
    """By token. One stays when its join is undone, until all that it did is reversed."""
    is_closing: bool
    history: object
    lost_elsewhere: Mapping[str, Sequence[str]] = MappingProxyType({})
    """By token, the weapons that the scene's other melee has taken from it. It is not stored."""
    _tallied: tuple[object, TokenChanges] | None = None

    @property
    @abstractmethod
    def ruleset(self) -> AnyRuleset: ...

    @property
    @abstractmethod
    def state(self) -> AnyState: ...

    @abstractmethod
    def read_tally(self) -> TokenChanges: ...

    @property
    @abstractmethod
    def open_steps(self) -> Sequence[Asking]: ...

    @abstractmethod
    def entries(self) -> Iterator[tuple[int, Entry]]:
        """Yield the log, latest first, with the number of each entry's call."""

    @abstractmethod
    def rule(self, ruling: str, values: Values) -> None:
        """Make a ruling that the referee can undo."""

    @abstractmethod
    def copy_in(self, values: Values) -> None:
        """Make the `outside` ruling, which has no undo step of its own."""

    @property
    def folded(self) -> int:
        """The number of the last call that can no longer be undone."""
        return -1

    @property
    def tally(self) -> TokenChanges:
        """It is kept until the history changes, since most passes are only for a token's move."""
        if self._tallied is None or self._tallied[0] is not self.history:
            self._tallied = self.history, self.read_tally()
        return self._tallied[1]

    def take_in(self, ruling: str, values: Values) -> None:
        """Make any ruling that has no undo step of its own."""
        who = values.get("fighter") or values.get("target") or next(iter(self.state.fighters))
        self.copy_in({"fighter": who, "cause": "changed", "ruling": ruling, "values": values})

    def latest(self) -> list[object] | None:
        """Name the latest entry, for `stands` to look for."""
        named = ([call, entry.text] for call, entry in self.entries() if not _copies_numbers(entry))
        return next(named, None)

    def stands(self, latest: Sequence[object] | None) -> bool:
        """Return whether an entry has not been undone."""
        if latest is None or int(str(latest[0])) <= self.folded:
            return True
        return any(entry.text == latest[1] for _, entry in self.entries())

    @property
    def is_live(self) -> bool:
        return not (self.state.ending or self.is_closing)

    def fighter_at(self, token: str) -> Fighter | None:
        return self.tally.fighters.get(token)

    def present_at(self, token: str) -> Fighter | None:
        """Return a token's fighter, unless they have left the melee."""
        fighter = self.fighter_at(token)
        return fighter if fighter and fighter.id not in gone(self.state) else None

    def linked(self) -> Iterator[tuple[Link, Fighter]]:
        for link in self.links.values():
            if fighter := self.fighter_at(link.token):
                yield link, fighter

    def wounds(self, link: Link) -> list[Wound]:
        fighter = self.fighter_at(link.token)
        return self.tally.wounds.get(fighter.id, []) if fighter else []

    def token_status(self, link: Link) -> TokenStatus:
        """Return what a token should show, under the names that the system has for it."""
        fighter = self.fighter_at(link.token)
        found = self.ruleset.token_status(self.state, fighter) if fighter else TokenStatus()
        marks = dict(found.marks)
        for ours, theirs in self.system.shown_as.items():
            if ours in marks:
                marks.pop(TokenCondition.GRAPPLED, None)
                marks[TokenCondition(theirs)] = marks.pop(TokenCondition(ours))
        if self.is_live:
            return replace(found, marks=marks)
        return TokenStatus({k: each for k, each in marks.items() if k not in HOLDS}, found.dropped)

    def seat(self, caller: Caller, *, shows_npcs: bool) -> Seat:
        plays = [fighter.id for link, fighter in self.linked() if link.token in caller.tokens]
        seat = Seat.of(self.state, None if caller.is_referee else plays)
        return seat.seeing_npcs() if shows_npcs else seat


def _copies_numbers(entry: Entry) -> bool:
    """Return whether an entry only copies in an actor's numbers."""
    values = entry.values if isinstance(entry, Ruled) else {}
    return outside.is_copy(entry) and values.get("ruling") in {None, "edit"}


@dataclass
class LinkedBout(Linked):
    name: str
    system: System
    setup: Setup
    history: History
    links: dict[str, Link] = field(default_factory=dict)
    cards: dict[str, int] = field(default_factory=dict)
    """A checksum of each step's chat card."""
    round_offset: int | None = None
    """The combat tracker's round, less ours."""
    is_closing: bool = False

    @property
    def ruleset(self) -> AnyRuleset:
        return self.setup.ruleset

    @property
    def state(self) -> AnyState:
        return self.history.replay.state

    def read_tally(self) -> TokenChanges:
        return outcomes.of_bout(self.history.replay)

    @property
    def open_steps(self) -> Sequence[Asking]:
        return (self.history.replay,)

    def entries(self) -> Iterator[tuple[int, Entry]]:
        return ((0, entry) for entry in reversed(self.history.replay.log))

    def rule(self, ruling: str, values: Values) -> None:
        entry = commands.ruling_entry(self.history.replay, ruling, values)
        self.history = self.history.adding(entry)

    def copy_in(self, values: Values) -> None:
        replay = self.history.replay
        entry = commands.ruling_entry(replay, outside.RULING, values)
        self.history = replace(self.history, replay=replay.extended(entry))

    def drop_kept_copies(self) -> None:
        """Drop the copied changes that an undo set aside, since they will be copied afresh."""
        kept = tuple(entry for entry in self.history.kept if not outside.is_copy(entry))
        if kept != self.history.kept:
            self.history = replace(self.history, kept=kept)


@dataclass
class LinkedMelee(Linked):
    name: str
    system: System
    history: MeleeHistory
    links: dict[str, Link] = field(default_factory=dict)
    is_closing: bool = False

    @property
    def ruleset(self) -> AnyRuleset:
        return self.history.ruleset

    @property
    def state(self) -> AnyState:
        return self.history.state

    def read_tally(self) -> TokenChanges:
        return outcomes.of_melee(self.history)

    @property
    def open_steps(self) -> Sequence[Asking]:
        return self.history.moment.steps

    @property
    def folded(self) -> int:
        return self.history.records[0].number

    def entries(self) -> Iterator[tuple[int, Entry]]:
        records = reversed(self.history.records)
        return ((record.number, entry) for record in records for entry in record.entries[::-1])

    def rule(self, ruling: str, values: Values) -> None:
        self.history = melee_commands.rule(self.history, ruling, values)

    def copy_in(self, values: Values) -> None:
        history = self.history
        entry = commands.ruling_at(self.ruleset, self.state, history.now, outside.RULING, values)
        self.history = history.appending(entry)
