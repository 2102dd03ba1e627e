"""The record of what a bout has really done to each token, so that it can be reversed."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from py_rules.engine.fields import Json
from py_rules.engine.state import Fighter
from py_rules.importing.actors import System
from py_rules.melee.procedure import AnyState
from py_rules.melee.token_status import HOLDS, TokenStatus
from py_rules.play.history import History
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup
from py_rules.sheets.sheet import TOKEN
from py_rules.vtt.tokens import Caller


@dataclass
class Link:
    token: str
    actor: str
    read: Json
    """The sheet as the actor gave it. It is never read again, since our own icons can skew it."""
    weapons: dict[str, str]
    """Item ids, by how the sheet writes each weapon."""
    notes: list[str]
    edits: Json = field(default_factory=dict)
    wounds: list[Json] = field(default_factory=list)
    """For each change that the bout asked for, its `key` and what was `made` of it by path."""
    pending: Json | None = None
    """A write that was sent, and the values `before` it. Saved first, so a crash loses nothing."""
    marks_seen: list[str] = field(default_factory=list)
    marks_added: list[str] = field(default_factory=list)
    marks_waived: list[str] = field(default_factory=list)
    dropped: dict[str, bool] = field(default_factory=dict)
    """For each item that the bout has dropped, whether we unequipped it."""
    spot: list[float] | None = None
    shifted: list[float] = field(default_factory=lambda: [0, 0])


@dataclass
class LinkedBout:
    name: str
    system: System
    setup: Setup
    history: History
    links: dict[str, Link] = field(default_factory=dict)
    """By token. One stays when its join is undone, until all that it did is reversed."""
    cards: dict[str, int] = field(default_factory=dict)
    """A checksum of each step's chat card."""
    round_offset: int | None = None
    """The combat tracker's round, less ours."""
    is_closing: bool = False

    @property
    def state(self) -> AnyState:
        return self.history.replay.state

    @property
    def is_live(self) -> bool:
        return not (self.state.ending or self.is_closing)

    def fighter_at(self, token: str) -> Fighter | None:
        fighters = self.state.fighters.values()
        return next((each for each in fighters if each.sheet.get(TOKEN.name) == token), None)

    def linked(self) -> Iterator[tuple[Link, Fighter]]:
        for link in self.links.values():
            if fighter := self.fighter_at(link.token):
                yield link, fighter

    def token_status(self, link: Link) -> TokenStatus:
        fighter = self.fighter_at(link.token)
        found = self.setup.ruleset.token_status(self.state, fighter) if fighter else TokenStatus()
        if self.is_live:
            return found
        marks = {mark: order for mark, order in found.marks.items() if mark not in HOLDS}
        return TokenStatus(marks, found.dropped)

    def seat(self, caller: Caller, *, shows_npcs: bool) -> Seat:
        plays = [fighter.id for link, fighter in self.linked() if link.token in caller.tokens]
        seat = Seat.of(self.state, None if caller.is_referee else plays)
        return seat.seeing_npcs() if shows_npcs else seat
