"""Who holds whom. Every game reads its grapples from this one graph."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple


class HoldKind(StrEnum):
    GRAPPLE = "grapple"
    CLING = "cling"
    """The holder hangs on to a larger target, and is carried. The target is not grappled."""
    ATTACH = "attach"
    """A hit has latched on, and the target carries the holder."""
    TETHER = "tether"
    """Ropes or a strand, which hold the target without tying up the holder."""
    SWALLOW = "swallow"
    """The target is inside the holder, out of everyone's reach."""
    ENGULF = "engulf"
    """The holder covers the target, and carries it."""


INSIDE = frozenset({HoldKind.SWALLOW, HoldKind.ENGULF})


class Hold(NamedTuple):
    """One fighter's hold on another."""

    holder: str
    target: str
    limb: str = ""
    """The name of the natural attack that holds. It is empty for a hold by hand."""
    kind: HoldKind = HoldKind.GRAPPLE

    @property
    def fighters(self) -> tuple[str, str]:
        return self.holder, self.target

    @property
    def is_rope(self) -> bool:
        """Whether it is ropes or a net, which no limb has to keep."""
        return self.kind is HoldKind.TETHER and self.limb in {"", "net"}

    @property
    def is_special(self) -> bool:
        """Whether it is a kind of hold that only a monster takes."""
        return self.kind not in {HoldKind.GRAPPLE, HoldKind.CLING} and not self.is_rope

    @property
    def carries(self) -> str | None:
        """The fighter whom it puts inside the other, or attaches to the other."""
        if self.kind is HoldKind.ATTACH:
            return self.holder
        return self.target if self.kind in INSIDE else None

    def other(self, fighter: str) -> str:
        """Return the fighter at the other end of the hold."""
        return self.target if fighter == self.holder else self.holder


class Holds(tuple[Hold, ...]):
    """Holds, oldest first. They are indexed on first use, so no query scans them all."""

    def __hash__(self) -> int:
        # A tuple works its hash out anew each time, and holds are the key of many a look-up.
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def involving(self, fighter: str) -> Sequence[Hold]:
        return self._by_fighter.get(fighter, ())

    def by(self, holder: str) -> list[Hold]:
        return [hold for hold in self.involving(holder) if hold.holder == holder]

    def on(self, target: str) -> list[Hold]:
        return [hold for hold in self.involving(target) if hold.target == target]

    def find(self, holder: str, target: str) -> Hold | None:
        """Return the oldest hold that one fighter has on another."""
        return next((hold for hold in self.on(target) if hold.holder == holder), None)

    def find_all(self, holder: str, target: str) -> list[Hold]:
        """Return every hold that one fighter has on another."""
        return [hold for hold in self.on(target) if hold.holder == holder]

    def between(self, one: str, another: str) -> list[Hold]:
        """Return the holds that either fighter has on the other."""
        return [hold for hold in self.involving(another) if hold.other(another) == one]

    def of_kind(self, kind: HoldKind) -> "Holds":
        return self._by_kind.get(kind, NO_HOLDS)

    def without(self, ended: Iterable[Hold]) -> "Holds":
        gone = set(ended)
        return Holds(hold for hold in self if hold not in gone)

    @cached_property
    def groups(self) -> tuple[tuple[str, ...], ...]:
        """Each set of fighters that holds connect, starting from its oldest hold's target."""
        found: list[tuple[str, ...]] = []
        seen: set[str] = set()
        for hold in self:
            if hold.target not in seen:
                found.append(tuple(self._distances(hold.target)))
                seen.update(found[-1])
        return tuple(found)

    @cached_property
    def carried(self) -> frozenset[str]:
        """Those who are inside another fighter, or attached to one."""
        return frozenset(filter(None, (hold.carries for hold in self)))

    def group_of(self, fighter: str) -> tuple[str, ...]:
        """Return all who are connected to a fighter, the fighter too; or nobody, if free."""
        return self._groups_by_fighter.get(fighter, ())

    def opponents(self, fighter: str) -> list[str]:
        """Return the fighters who are an odd number of holds away, and so oppose this one."""
        return [each for each, steps in self._distances(fighter).items() if steps % 2]

    def _distances(self, start: str) -> dict[str, int]:
        distances, queue = {start: 0}, [start]
        for fighter in queue:
            for hold in self.involving(fighter):
                if (neighbour := hold.other(fighter)) not in distances:
                    distances[neighbour] = distances[fighter] + 1
                    queue.append(neighbour)
        return distances

    @cached_property
    def _by_fighter(self) -> Mapping[str, Sequence[Hold]]:
        index: dict[str, list[Hold]] = {}
        for hold in self:
            for fighter in hold.fighters:
                index.setdefault(fighter, []).append(hold)
        return index

    @cached_property
    def _by_kind(self) -> Mapping[HoldKind, "Holds"]:
        kinds = {hold.kind for hold in self}
        if len(kinds) == 1:
            return dict.fromkeys(kinds, self)
        return {kind: Holds(hold for hold in self if hold.kind is kind) for kind in kinds}

    @cached_property
    def _groups_by_fighter(self) -> Mapping[str, tuple[str, ...]]:
        return {fighter: group for group in self.groups for fighter in group}


NO_HOLDS = Holds()
