"""Whose turn it is, what is left of it, and who holds whom."""

from dataclasses import dataclass
from typing import TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.state import State
from py_rules.fighters.d20 import D20Fighter

Pair: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Turn:
    fighter: str
    attacks: tuple[str, ...] = ()
    """For each one made, the natural attack's name, or nothing."""
    standard_used: bool = False
    moves: int = 0
    kept_grab: bool = False


@dataclass(frozen=True)
class Position:
    order: tuple[str, ...]
    turn: Turn
    grapples: tuple[tuple[str, ...], ...] = ()
    pins: frozenset[Pair] = frozenset()
    """(pinner, victim)"""
    grabs: frozenset[Pair] = frozenset()
    """(grabber, the one grabbed), for a grab without a hold."""
    contrary: frozenset[Pair] = frozenset()
    """(resister, actor), where a foe chooses to lose or an ally to resist."""
    reacted: frozenset[str] = frozenset()
    """Those who have had their attack of opportunity."""
    drawn: frozenset[tuple[str, int]] = frozenset()
    """(fighter, index among their weapons)"""
    down: frozenset[str] = frozenset()

    @property
    def has_holds(self) -> bool:
        return bool(self.grapples or self.grabs)

    def grapple_of(self, fighter: str) -> tuple[str, ...]:
        return next((members for members in self.grapples if fighter in members), ())

    def grabbed_by(self, grabber: str) -> str | None:
        return next((host for holder, host in self.grabs if holder == grabber), None)

    def is_pinned(self, fighter: str) -> bool:
        return any(victim == fighter for _, victim in self.pins)

    def pinned_by(self, pinner: str) -> list[str]:
        return [each for each in self.order if (pinner, each) in self.pins]

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapple_of(fighter) or self.grabbed_by(fighter))

    def is_engaged_with(self, fighter: str, another: str) -> bool:
        return another in self.grapple_of(fighter) or self.grabbed_by(fighter) == another

    def grappling(self, joiner: str, target: str) -> "Position":
        joined = tuple(
            dict.fromkeys(
                (*(self.grapple_of(target) or (target,)), *self.grapple_of(joiner), joiner)
            )
        )
        others = tuple(members for members in self.grapples if members[0] not in joined)
        grabs = frozenset(grab for grab in self.grabs if grab[0] not in joined)
        return replace(self, grapples=(*others, joined), grabs=grabs)

    def releasing(self, pinner: str) -> "Position":
        return replace(self, pins=frozenset(pin for pin in self.pins if pin[0] != pinner))

    def unpinning(self, victim: str) -> "Position":
        return replace(self, pins=frozenset(pin for pin in self.pins if pin[1] != victim))

    def pinning(self, pinner: str, victim: str) -> "Position":
        return replace(self, pins=self.releasing(victim).pins | {(pinner, victim)})

    def letting_go(self, grabber: str) -> "Position":
        return replace(self, grabs=frozenset(grab for grab in self.grabs if grab[0] != grabber))

    def with_turn(self, turn: Turn) -> "Position":
        return replace(self, turn=turn)


Melee: TypeAlias = State[D20Fighter, Position]


def leaving(state: Melee, fighter: str) -> Melee:
    """Out of their grapple. A grapple with only one side left in it breaks up."""
    position = state.position
    left = (tuple(each for each in members if each != fighter) for members in position.grapples)
    grapples = tuple(m for m in left if len({state.fighters[each].side for each in m}) > 1)
    held = {each for members in grapples for each in members}
    pins = frozenset(pin for pin in position.pins if held.issuperset(pin))
    return state.at(replace(position, grapples=grapples, pins=pins))


def standing(state: Melee) -> list[D20Fighter]:
    """All who can act, in turn order."""
    position = state.position
    return [state.fighters[each] for each in position.order if each not in position.down]


def in_grapple_with(state: Melee, fighter: D20Fighter) -> list[D20Fighter]:
    return [
        state.fighters[each] for each in state.position.grapple_of(fighter.id) if each != fighter.id
    ]


def resists(state: Melee, resister: D20Fighter, actor: D20Fighter) -> bool:
    return (resister.side != actor.side) != ((resister.id, actor.id) in state.position.contrary)


def weapon_index(state: Melee, fighter: D20Fighter) -> int | None:
    drawn = (index for who, index in state.position.drawn if who == fighter.id)
    return next(drawn, 0 if fighter.is_armed else None)


def is_down(state: Melee, fighter: str) -> bool:
    return state.passing(fighter) > state.hit_points[fighter]


def is_staggered(state: Melee, fighter: str) -> bool:
    return state.passing(fighter) == state.hit_points[fighter]
