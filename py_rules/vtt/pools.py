"""An actor's hit points, and what a wound or its undoing makes of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from py_rules.importing.actors import HealthPaths, System
from py_rules.vtt.tokens import Snapshot


@dataclass(frozen=True)
class Pools:
    paths: HealthPaths
    now: Mapping[str, int]
    """By path, each pool that the actor has."""
    full: int | None
    floor: int | None

    @classmethod
    def of(cls, system: System, snapshot: Snapshot) -> "Pools | None":
        paths, number = system.health_of(snapshot.values.get), snapshot.number
        if paths is None or number(paths.value) is None:
            return None
        pools = (paths.value, paths.temporary, paths.nonlethal, paths.reserve)
        full = number(paths.full) if number(paths.ceiling) is None else number(paths.ceiling)
        floor = number(paths.lowest) if isinstance(paths.lowest, str) else paths.lowest
        return cls(paths, {path: number(path) or 0 for path in pools if path}, full or None, floor)

    def at(self, path: str | None) -> int:
        return self.now.get(path or "", 0)

    @property
    def total(self) -> int:
        return sum(map(self.at, (self.paths.value, self.paths.temporary, self.paths.reserve)))

    @property
    def excess(self) -> int:
        """How far hit points are above full, which some sheets allow."""
        return 0 if self.full is None else max(0, self.at(self.paths.value) - self.full)

    def floored(self, value: int) -> int:
        return value if self.floor is None else max(self.floor, value)

    def plus(self, changes: Mapping[str, int]) -> "Pools":
        """Add to the pools, with no regard for their limits."""
        return replace(self, now={p: now + changes.get(p, 0) for p, now in self.now.items()})

    def remade(self, changes: Mapping[str, int]) -> "Pools":
        """Make erased changes again. Temporary hit points that both writers spent are gone once."""
        pools, temporary = self.plus(changes), self.paths.temporary
        short = min(0, pools.at(temporary) - min(0, self.at(temporary)))
        return pools.plus({self.paths.value: short, temporary or "": -short})

    def limited(self, start: "Pools", excess: int) -> "Pools":
        """Keep within the system's limits, or as far outside them as `start` already was."""
        path, values = self.paths.value, {p: max(0, now) for p, now in self.now.items()}
        value, was = self.at(path), start.at(path)
        if self.full is not None:
            value = min(value, max(was, self.full + excess))
        values[path] = max(value, min(was, self.floored(value)))
        return replace(self, now=values)

    def changes_for(self, hit_points: int, nonlethal: int) -> dict[str, int]:
        """Return what a wound changes, by path. Temporary hit points go first."""
        paths = self.paths
        value = self.at(self.paths.value)
        damage = max(0, -hit_points)
        if paths.reserve and nonlethal > 0:
            # Nonlethal damage only drains the first pool, and takes 1 from the second after that.
            ahead = value + self.at(paths.temporary) - damage
            damage += min(nonlethal, ahead) if ahead > 0 else 1
        absorbed = min(max(0, self.at(paths.temporary)), damage)
        lost = value - min(value, self.floored(value - damage + absorbed))
        room = hit_points if self.full is None else self.full - value
        changes = {
            paths.value: max(0, min(hit_points, room)) - lost,
            paths.temporary: -absorbed,
            paths.reserve: -min(self.at(paths.reserve), damage - absorbed - lost),
            paths.nonlethal: max(nonlethal, -self.at(paths.nonlethal)),
        }
        return {path: change for path, change in changes.items() if path and change}

    def stored(self, start: "Pools", snapshot: Snapshot) -> dict[str, int]:
        """Return the values that differ from `start`, in the form that the system stores them."""
        paths, full = self.paths, snapshot.number(self.paths.full) or 0
        values = {path: now for path, now in self.now.items() if now != start.at(path)}
        if paths.value in values and paths.offset:
            values[paths.offset] = values.pop(paths.value) - full
        if paths.value in values and paths.is_unsaved and full:
            values[paths.full] = full
        return values
