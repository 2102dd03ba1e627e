"""Who holds and pins whom, and with what in their hands."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.state import State
from py_rules.games.adnd.fighter import AdndFighter, Gear


class Phase(StrEnum):
    APART = "apart"
    CAUGHT = "caught"
    """The grab has hit, and the opening contest is still to come."""
    HELD = "held"


class Status(StrEnum):
    READY = "ready"
    """Will be in the grapple as soon as there is one."""
    IN = "in"
    OUT = "out"
    DOWN = "down"


class Condition(StrEnum):
    NO_INITIATIVE = "no-initiative"
    SURPRISED = "surprised"
    HINDERED = "hindered"
    ADRIFT = "adrift"
    PRONE = "prone"
    WEAPON_ARM_PINNED = "weapon-arm-pinned"
    OFF_ARM_PINNED = "off-arm-pinned"
    GIVEN_ROOM = "given-room"
    SENT_AWAY = "sent-away"
    OUTMATCHED = "outmatched"


GRAPPLE_CONDITIONS = frozenset(
    {Condition.PRONE, Condition.WEAPON_ARM_PINNED, Condition.OFF_ARM_PINNED, Condition.GIVEN_ROOM}
)


@dataclass(frozen=True)
class Member:
    id: str
    gear: Gear = field(hash=False)  # Slow to hash, and it seldom tells positions apart.
    status: Status = Status.READY
    conditions: frozenset[Condition] = frozenset()


Pair: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Position:
    members: tuple[Member, ...]
    """In the order of joining, which decides who is crowded out."""
    attacker: str
    phase: Phase = Phase.APART
    pins: frozenset[Pair] = frozenset()
    """(pinner, victim)"""
    loosened: frozenset[Pair] = frozenset()
    """(constrictor, victim), while the constrictor must hit again."""
    winners: frozenset[str] = frozenset()
    """The sides that won the last contest."""

    def member(self, fighter: str) -> Member:
        for member in self.members:
            if member.id == fighter:
                return member
        raise KeyError(fighter)

    def has(self, fighter: str, condition: Condition) -> bool:
        return condition in self.member(fighter).conditions

    def is_in(self, fighter: str) -> bool:
        return self.member(fighter).status is Status.IN

    def is_pinned(self, fighter: str) -> bool:
        return any(victim == fighter for _, victim in self.pins)

    def pinned_by(self, fighter: str) -> list[str]:
        return [member.id for member in self.members if (fighter, member.id) in self.pins]

    def marking(self, fighter: str, condition: Condition, *, on: bool = True) -> "Position":
        member = self.member(fighter)
        conditions = member.conditions | {condition} if on else member.conditions - {condition}
        return self._with(replace(member, conditions=conditions))

    def equipping(self, fighter: str, gear: Gear) -> "Position":
        return self._with(replace(self.member(fighter), gear=gear))

    def pinning(self, pinner: str, victim: str) -> "Position":
        """A pinned fighter can hold nobody else down."""
        return replace(self, pins=self.releasing(victim).pins | {(pinner, victim)})

    def releasing(self, pinner: str) -> "Position":
        return replace(self, pins=frozenset(pin for pin in self.pins if pin[0] != pinner))

    def unpinning(self, victim: str) -> "Position":
        return replace(self, pins=frozenset(pin for pin in self.pins if pin[1] != victim))

    def entering(self, fighter: str) -> "Position":
        others = tuple(member for member in self.members if member.id != fighter)
        return replace(self, members=(*others, replace(self.member(fighter), status=Status.IN)))

    def without(self, fighter: str, status: Status) -> "Position":
        """Outside the grapple, with every hold by or on them gone."""
        member = self.member(fighter)
        conditions = member.conditions - GRAPPLE_CONDITIONS
        return replace(
            self._with(replace(member, status=status, conditions=conditions)),
            pins=frozenset(pin for pin in self.pins if fighter not in pin),
            loosened=frozenset(pair for pair in self.loosened if fighter not in pair),
        )

    def _with(self, changed: Member) -> "Position":
        members = tuple(changed if each.id == changed.id else each for each in self.members)
        return replace(self, members=members)


Fight: TypeAlias = State[AdndFighter, Position]


def fighters_with(state: Fight, status: Status, side: str | None = None) -> list[AdndFighter]:
    found = [state.fighters[each.id] for each in state.position.members if each.status is status]
    return found if side is None else [fighter for fighter in found if fighter.side == side]


def grapplers(state: Fight, side: str | None = None) -> list[AdndFighter]:
    return fighters_with(state, Status.IN, side)
