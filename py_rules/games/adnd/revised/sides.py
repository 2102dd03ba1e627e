"""Several grapplers a side: crowding, and who rolls (J2, J3, J5)."""

from collections.abc import Sequence
from dataclasses import dataclass

from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import dials
from py_rules.games.adnd.revised.conditions import GIVEN_ROOM
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.sheets.creatures import size_rank


@dataclass(frozen=True)
class Side:
    key: str
    """Names its roll: a bout's side, or in a melee the fighter who rolls."""
    members: tuple[AdndFighter, ...]
    counted: tuple[AdndFighter, ...]
    """Those with room enough to add their weight and their +1."""
    principal: AdndFighter

    @property
    def weight_lb(self) -> float:
        return sum(fighter.body.weight_lb for fighter in self.counted)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(fighter.id for fighter in self.members)

    @property
    def name(self) -> str:
        return f"{self.principal.name}'s side" if len(self.members) > 1 else self.principal.name


def principal(members: Sequence[AdndFighter]) -> AdndFighter:
    return max(
        members, key=lambda each: (each.body.strength, -each.to_hit_ac10, each.body.weight_lb)
    )


def side_of(state: Fight, grapple: Grapple, member: str) -> Side:
    members = fighters(state, grapple.side_of(member))
    room = dials.ROOM.of(state.options) * sum(map(_bulk, fighters(state, grapple.foes(member))))
    counted: list[AdndFighter] = []
    for fighter in members:
        if not counted or _bulk(fighter) <= room:
            room -= _bulk(fighter)
            counted.append(fighter)
        elif state.position.has(fighter.id, GIVEN_ROOM):
            counted.append(fighter)
    roller = principal(members)
    return Side(
        roller.id if state.is_melee else roller.side, tuple(members), tuple(counted), roller
    )


def sides_of(state: Fight, grapple: Grapple) -> tuple[Side, Side]:
    """Return both sides, in the order that they roll."""
    first, second = (side_of(state, grapple, side[0]) for side in grapple.sides)
    return (first, second) if state.is_melee or first.key < second.key else (second, first)


def _bulk(fighter: AdndFighter) -> float:
    return 2.0 ** size_rank(fighter.body.size)


def crowded_out(state: Fight, grapple: Grapple) -> list[AdndFighter]:
    sides = sides_of(state, grapple)
    return [each for side in sides for each in side.members if each not in side.counted]
