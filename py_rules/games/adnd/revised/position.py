"""Who holds and pins whom, and with what in their hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.state import State
from py_rules.games.adnd.fighter import AdndFighter, Gear
from py_rules.games.adnd.revised import conditions as c
from py_rules.games.adnd.revised.grapples import Grapple, Grapples, read_grapples
from py_rules.melee.conditions import Condition, ConditionType, Ends
from py_rules.melee.holds import INSIDE, NO_HOLDS, Hold, HoldKind, Holds
from py_rules.melee.position import HoldsPosition

_CARRIED = {HoldKind.CLING, HoldKind.ATTACH}
_ABSENT = (c.DOWN, c.OUT)
_INSIDE = {HoldKind.SWALLOW: c.SWALLOWED, HoldKind.ENGULF: c.ENGULFED}


class Turn(NamedTuple):
    """A turn that a fighter in a brawl has yet to finish (HB2)."""

    fighter: str
    attacks: tuple[str, ...]
    """The natural attacks that they have yet to make."""
    has_begun: bool = False
    option: str = ""
    """A grab that they have declared, and that waits for the turn of `target`."""
    target: str = ""
    is_allowed: bool = False
    """Whether the referee overruled a refusal of that grab."""


@dataclass(frozen=True, kw_only=True)
class Position(HoldsPosition):
    joined: tuple[str, ...]
    """Everyone, in the order of joining, which decides who is crowded out."""
    attacker: str = ""
    """The one who goes for the hold, in a bout of one grapple."""
    gear: frozenset[tuple[str, Gear]] = frozenset()
    """What fighters carry, wherever that has come to differ from their sheets."""
    severed: tuple[tuple[str, str], ...] = ()
    """A fighter and a limb, once for each limb that is cut off."""
    is_brawl: bool = False
    initiative: tuple[tuple[str, int], ...] | None = None
    """In a brawl, how many outrolled each fighter. It is `None` until this round's are rolled."""
    turns: tuple[Turn, ...] = ()

    @property
    def _grapples(self) -> Grapples:
        return read_grapples(self.holds, self.conditions.riding, self.joined)

    @property
    def grapples(self) -> Sequence[Grapple]:
        return self._grapples.all

    @property
    def has_a_formed_grapple(self) -> bool:
        return any(not grapple.is_opening for grapple in self.grapples)

    def grapples_of(self, fighter: str) -> Sequence[Grapple]:
        if not self.holds.involving(fighter):
            return ()
        return self._grapples.by_member.get(fighter, ())

    def shared(self, one: str, another: str) -> Grapple | None:
        """Return the grapple that both are in. One in which they are foes comes first."""
        both = [each for each in self.grapples_of(one) if another in each.members]
        return next((each for each in both if another in each.foes(one)), both[0] if both else None)

    def clinging(self, fighter: str) -> Hold | None:
        """Return the hold by which a fighter is carried."""
        return next((h for h in self.holds.by(fighter) if h.kind in _CARRIED), None)

    def clingers(self, carrier: str) -> list[Hold]:
        return [hold for hold in self.holds.on(carrier) if hold.kind in _CARRIED]

    def contents(self, monster: str) -> list[Hold]:
        return [hold for hold in self.holds.by(monster) if hold.kind in INSIDE]

    def implied(self, fighter: str) -> Iterator[Condition]:
        if any(not each.is_opening for each in self.grapples_of(fighter)):
            yield Condition(c.GRAPPLED, fighter)
        if hold := self.clinging(fighter):
            yield Condition(c.CLINGING, fighter, hold.target, hold)
        if hold := self.inside_of(fighter):
            yield Condition(_INSIDE[hold.kind], fighter, hold.holder, hold)

    def has(self, fighter: str, kind: ConditionType) -> bool:
        # Exact odds ask this very often, and seldom about what the holds imply.
        if (kind is c.GRAPPLED or kind is c.CLINGING) and self.holds.involving(fighter):
            return super().has(fighter, kind)
        return fighter in self.conditions.bearers((kind,))

    def is_pinned(self, fighter: str) -> bool:
        return self.has(fighter, c.PINNED)

    def is_present(self, fighter: str) -> bool:
        return fighter not in self.conditions.bearers(_ABSENT)

    def marking(self, fighter: str, kind: ConditionType, *, on: bool = True) -> "Position":
        if not on:
            return self.clearing(fighter, kind)
        if self.has(fighter, kind):
            return self
        ends = Ends.WHEN_LIFTED
        if kind in c.ENDING_WITH_THE_GRAPPLE and self.grapples_of(fighter):
            ends = Ends.WHEN_FREE
        elif kind in {c.NO_INITIATIVE, c.SURPRISED, c.HELD_BACK, c.ACTED, c.DIGESTED}:
            ends = Ends.ROUND_ENDS
        return self.adding(Condition(kind, fighter, ends=ends))

    def riding(self, kind: ConditionType, fighter: str, source: str) -> "Position":
        """Add a condition to a hold between two foes, who take hold if neither has."""
        grapple = self.shared(fighter, source)
        if grapple is None:
            return self
        hold = next((h for h in grapple.holds if {fighter, source} == set(h.fighters)), None)
        position = self
        if hold is None:
            hold = Hold(source, fighter)
            position = self.regrouped([grapple], [*grapple.holds, hold])
        return position.adding(Condition(kind, fighter, source, hold))

    def equipping(self, fighter: AdndFighter, gear: Gear) -> "Position":
        others = frozenset(each for each in self.gear if each[0] != fighter.id)
        return replace(self, gear=others if gear == fighter.gear else others | {(fighter.id, gear)})

    def leaving(self, grapple: Grapple, fighter: str) -> "Position":
        return self.regrouped([grapple], grapple.linked(grapple.holds, fighter))

    def ungrappled(self, fighter: str) -> "Position":
        """Take a fighter out of every grapple."""
        position = self.clearing(fighter, *c.ENDING_WITH_THE_GRAPPLE)
        while grapples := position.grapples_of(fighter):
            position = position.leaving(grapples[0], fighter)
        return position

    def freed(self, fighter: str, status: ConditionType | None = None) -> "Position":
        """End a fighter's holds, leaving them `OUT`, `DOWN` or free. One inside a monster stays."""
        position = self.ungrappled(fighter).clearing(fighter, c.OUT, c.DOWN)
        inside = position.inside_of(fighter)
        position = position.ending(h for h in position.holds.involving(fighter) if h != inside)
        return position.marking(fighter, status) if status else position

    def regrouped(self, old: Sequence[Grapple], *new: Sequence[Hold]) -> "Position":
        """Replace some grapples with others. Every change to a grapple's holds is made here."""
        # Several limbs on one victim are equal holds, so they are matched one by one.
        kept = list(self.holds)
        added = [hold for group in new for hold in group]
        for hold in (hold for grapple in old for hold in grapple.holds):
            (added if hold in added else kept).remove(hold)
        holds = Holds((*kept, *added)) if kept or added else NO_HOLDS
        before, after = (each.of_kind(HoldKind.GRAPPLE) for each in (self.holds, holds))
        entering = {each: None for h in added for each in h.fighters if not before.involving(each)}
        joined = (*(each for each in self.joined if each not in entering), *entering)
        moved = [r for each in old for r in each.riders(c.SEPARATE, *c.WINS, c.CONTESTED)]
        position = replace(self, joined=joined).lifting(moved).with_holds(holds)
        for member in [each for grapple in old for each in grapple.members]:
            if not after.involving(member):
                position = position.clearing(member, *c.ENDING_WITH_THE_GRAPPLE)
        for group in filter(None, new):
            position = position.adding(*_labels(Holds(group), after), *_kept(old, group[0]))
        return position


def _labels(group: Holds, everyone: Holds) -> Iterator[Condition]:
    """Label a grapple's holds for each member who is in another one too."""
    for member in group.groups[0]:
        own = group.involving(member)
        if len(own) < len(everyone.involving(member)):
            # Two fighters are foes in one grapple at most, so any foe will do as its name.
            yield from (Condition(c.SEPARATE, member, own[0].other(member), hold) for hold in own)


def _kept(old: Sequence[Grapple], first: Hold) -> Iterator[Condition]:
    """Carry what is known of a whole grapple over to one of its holds. A merger loses it (HL6)."""
    if len(old) == 1:
        for member in first.fighters:
            if member in old[0].members and (wins := old[0].wins(member)):
                yield Condition(c.WINS[wins - 1], member, hold=first)
        for each in old[0].riders(c.CONTESTED):
            yield each._replace(fighter=first.target, hold=first)


Fight: TypeAlias = State[AdndFighter, Position]


def fighters(state: Fight, ids: Sequence[str]) -> list[AdndFighter]:
    return [state.fighters[each] for each in ids]


def names_of(state: Fight, ids: Sequence[str]) -> str:
    return listed(state.fighters[each].name for each in ids)


def grapple_of(state: Fight, one: AdndFighter, another: AdndFighter) -> Grapple:
    """Return the grapple of two who are known to share one."""
    grapple = state.position.shared(one.id, another.id)
    if grapple is None:
        raise LookupError(f"{one.name} and {another.name} are in no grapple together")
    return grapple


def standing_ready(state: Fight, side: str | None = None) -> list[AdndFighter]:
    """Return the fighters of a bout who will join its grapple as soon as it forms."""
    position = state.position
    return [
        each
        for each in fighters(state, position.joined)
        if side in {None, each.side}
        and position.is_present(each.id)
        and not position.grapples_of(each.id)
    ]
