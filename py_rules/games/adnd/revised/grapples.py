"""Reading grapples, and their two sides, off the graph of holds (J4, HL1)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from py_rules.games.adnd.revised.conditions import CAUGHT, PINS, SEPARATE, WINS
from py_rules.melee.conditions import Condition, Conditions, ConditionType
from py_rules.melee.holds import Hold, HoldKind, Holds


@dataclass(frozen=True, eq=False)
class Grapple:
    """Those who share one contest. Every hold in it runs between its two sides."""

    holds: tuple[Hold, ...]
    members: tuple[str, ...]
    """In the order of joining."""
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    """The side that has the oldest hold comes first."""
    conditions: tuple[Condition, ...]
    """Those that ride on its holds."""

    def side_of(self, member: str) -> tuple[str, ...]:
        return self.sides[member not in self.sides[0]]

    def foes(self, member: str) -> tuple[str, ...]:
        return self.sides[member in self.sides[0]]

    def riders(self, *kinds: ConditionType) -> list[Condition]:
        return [each for each in self.conditions if each.type in kinds]

    @cached_property
    def is_opening(self) -> bool:
        return bool(self.riders(CAUGHT))

    def wins(self, member: str) -> int:
        """Return how many contests in a row a member's side has just won."""
        for each in self.riders(*WINS):
            if each.fighter in self.side_of(member):
                return WINS.index(each.type) + 1
        return 0

    def is_pinned(self, member: str) -> bool:
        return any(pin.fighter == member for pin in self.riders(*PINS))

    def pinned_by(self, member: str) -> list[str]:
        victims = [pin.fighter for pin in self.riders(*PINS) if pin.source == member]
        return sorted(victims, key=self.members.index)

    def linked(self, holds: Sequence[Hold], *leaving: str) -> list[Hold]:
        """Return these holds without the leavers', and any more that keep the rest together."""
        first, second = ([each for each in side if each not in leaving] for side in self.sides)
        if not (first and second):
            return []
        holds = [each for each in holds if not set(each.fighters) & set(leaving)]
        linked = Holds(holds).group_of(second[0])
        for member in (*first, *second[1:]):
            if member not in linked:
                holds.append(Hold(member, second[0] if member in first else first[0]))
                linked = Holds(holds).group_of(second[0])
        return holds


class Grapples(NamedTuple):
    all: tuple[Grapple, ...]
    by_member: Mapping[str, Sequence[Grapple]]


_End: TypeAlias = tuple[str, str]
"""A fighter, and the label of one of their separate grapples."""


@lru_cache(maxsize=256)
def read_grapples(holds: Holds, conditions: Conditions, joined: tuple[str, ...]) -> Grapples:
    """Find each connected group of holds. Separate grapples do not connect at their creature."""
    labels = {(each.fighter, each.hold): each.source for each in conditions.of_type(SEPARATE)}

    def end(fighter: str, hold: Hold) -> _End:
        return fighter, labels.get((fighter, hold), "")

    links = [
        (hold, end(hold.holder, hold), end(hold.target, hold))
        for hold in holds.of_kind(HoldKind.GRAPPLE)
    ]
    neighbours: dict[_End, list[_End]] = {}
    for _, holder, target in links:
        neighbours.setdefault(holder, []).append(target)
        neighbours.setdefault(target, []).append(holder)
    riders: dict[Hold | None, list[Condition]] = {}
    for condition in conditions.in_order:
        riders.setdefault(condition.hold, []).append(condition)
    groups: list[tuple[dict[_End, bool], list[Hold]]] = []
    holds_at: dict[_End, list[Hold]] = {}
    for hold, holder, _ in links:
        if holder not in holds_at:
            groups.append((_two_sides(holder, neighbours), []))
            holds_at |= dict.fromkeys(*groups[-1])
        holds_at[holder].append(hold)
    found, by_member = [], dict[str, list[Grapple]]()
    for ends, own in groups:
        is_first = {fighter: side for (fighter, _), side in ends.items()}
        members = tuple(sorted(is_first, key=joined.index))
        first = tuple(each for each in members if is_first[each])
        second = tuple(each for each in members if not is_first[each])
        riding = tuple(each for hold in dict.fromkeys(own) for each in riders.get(hold, ()))
        found.append(Grapple(tuple(own), members, (first, second), riding))
        for member in members:
            by_member.setdefault(member, []).append(found[-1])
    return Grapples(tuple(found), by_member)


def _two_sides(start: _End, neighbours: Mapping[_End, Sequence[_End]]) -> dict[_End, bool]:
    """Return all who are connected to the start, and whether each is on its side."""
    sides, queue = {start: True}, [start]
    for end in queue:
        for neighbour in neighbours[end]:
            if neighbour not in sides:
                sides[neighbour] = not sides[end]
                queue.append(neighbour)
    return sides
