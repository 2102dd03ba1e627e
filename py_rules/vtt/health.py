"""Hit points, kept in step both ways.

What the bout does is written to the actor, and reversed by what the write really changed. What
happens to the actor outside is copied into the bout. Those copies are made afresh after an undo,
so an undo never takes back a cleric's healing.
"""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import takewhile

from py_rules.engine.state import Fighter
from py_rules.importing.actors import HealthPaths
from py_rules.play import commands, outside
from py_rules.play.entries import Ruled, Step
from py_rules.play.replay import Replay
from py_rules.vtt.links import Link, LinkedBout
from py_rules.vtt.tokens import Snapshot
from py_rules.vtt.writes import ValuesWrite


@dataclass(frozen=True)
class Wound:
    """What one step did to a fighter. Healing is a wound too."""

    at: Step
    hit_points: int
    nonlethal: int
    left: int

    @property
    def key(self) -> str:
        return f"{self.at} {self.hit_points:+} {self.nonlethal:+}"


def _from_outside(replay: Replay, fighter: str, field: str) -> Counter[Step]:
    totals: Counter[Step] = Counter()
    for entry in replay.log:
        if (
            outside.is_copy(entry)
            and isinstance(entry, Ruled)
            and entry.values["fighter"] == fighter
        ):
            totals[entry.at] += entry.values.get(field, 0)
    return totals


def wounds(replay: Replay, fighter: Fighter) -> list[Wound]:
    healed, bruised = (_from_outside(replay, fighter.id, f.name) for f in outside.AMOUNTS)
    states = [*(each.state for each in replay.checkpoints), replay.state]
    found, has_nonlethal = [], replay.ruleset.has_nonlethal
    own = replay.ruleset.own_hit_points
    for checkpoint, after in zip(replay.checkpoints, states[1:], strict=True):
        if fighter.id not in after.fighters:
            continue
        at, before, left = checkpoint.at, checkpoint.state, own(after, fighter.id)
        is_new = fighter.id not in before.fighters
        had = after.fighters[fighter.id].hit_points if is_new else own(before, fighter.id)
        nonlethal = after.nonlethal(fighter.id) - before.nonlethal(fighter.id) - bruised[at]
        wound = Wound(at, left - had - healed[at], nonlethal if has_nonlethal else 0, left)
        if wound.hit_points or wound.nonlethal:
            found.append(wound)
    return found


@dataclass(frozen=True)
class Pools:
    """An actor's hit points."""

    paths: HealthPaths
    snapshot: Snapshot

    @classmethod
    def of(cls, bout: LinkedBout, snapshot: Snapshot) -> "Pools | None":
        paths = bout.system.health
        return cls(paths, snapshot) if paths and snapshot.number(paths.value) is not None else None

    @property
    def now(self) -> dict[str, int]:
        paths = (self.paths.value, self.paths.temporary, self.paths.nonlethal)
        return {path: self.snapshot.number(path) or 0 for path in paths if path}

    def at(self, path: str | None) -> int:
        return self.now.get(path or "", 0)

    def floored(self, value: int) -> int:
        lowest = self.paths.lowest
        floor = self.snapshot.number(lowest) if isinstance(lowest, str) else lowest
        return value if floor is None else max(floor, value)

    def changed(self, changes: dict[str, int]) -> dict[str, int]:
        """Return the values that these changes would alter, kept within the system's limits."""
        values = {path: max(0, now + changes.get(path, 0)) for path, now in self.now.items()}
        now, change = self.at(self.paths.value), changes.get(self.paths.value, 0)
        full = self.snapshot.number(self.paths.full) or now + change
        if change < 0:
            values[self.paths.value] = min(now, self.floored(now + change))
        else:
            values[self.paths.value] = max(now, min(now + change, full))
        return {path: value for path, value in values.items() if value != self.now[path]}

    def stored(self, values: dict[str, int]) -> dict[str, int]:
        """Return the values in the form that the system stores them."""
        paths = self.paths
        if not paths.offset or paths.value not in values:
            return values
        others = {path: value for path, value in values.items() if path != paths.value}
        return others | {
            paths.offset: values[paths.value] - (self.snapshot.number(paths.full) or 0)
        }

    def suffering(self, wound: Wound) -> dict[str, int]:
        change = wound.hit_points
        if change > 0:
            # Coming round from below the system's floor does not show until it is reached.
            change = self.floored(wound.left) - self.floored(wound.left - change)
        absorbed = min(self.at(self.paths.temporary), max(0, -change))
        return self.changed(
            {
                self.paths.value: change + absorbed,
                self.paths.temporary or "": -absorbed,
                self.paths.nonlethal or "": wound.nonlethal,
            }
        )


def confirm(link: Link, pools: Pools | None) -> None:
    """Record what the last write did. A write that changed nothing will be planned again."""
    pending, link.pending = link.pending, None
    if pending and pools and pools.now != pending["before"]:
        del link.wounds[pending["keep"] :]
        if pending["key"]:
            made = {path: now - pending["before"][path] for path, now in pools.now.items()}
            link.wounds.append({"key": pending["key"], "made": made})


def next_write(bout: LinkedBout, link: Link, pools: Pools | None) -> ValuesWrite | None:
    fighter = bout.fighter_at(link.token)
    asked = wounds(bout.history.replay, fighter) if fighter else []
    pairs = zip(link.wounds, asked, strict=False)
    keep = len(list(takewhile(lambda pair: pair[0]["key"] == pair[1].key, pairs)))
    reversal: Counter[str] = Counter()
    for undone in link.wounds[keep:]:
        reversal.subtract(undone["made"])
    if pools and (values := pools.changed(reversal)):
        link.pending = {"before": pools.now, "keep": keep, "key": None}
        return {"kind": "values", "token": link.token, "values": pools.stored(values)}
    del link.wounds[keep:]
    for wound in asked[keep:]:
        if pools and (values := pools.suffering(wound)):
            link.pending = {"before": pools.now, "keep": len(link.wounds), "key": wound.key}
            write: ValuesWrite = {
                "kind": "values",
                "token": link.token,
                "values": pools.stored(values),
            }
            if pools.paths.damage_method is None or wound.hit_points >= 0:
                return write
            return write | {"damage": [-wound.hit_points, *pools.paths.damage_method]}
        link.wounds.append({"key": wound.key, "made": {}})
    return None


def copy_from_outside(bout: LinkedBout, fighter: Fighter, snapshot: Snapshot) -> None:
    ruleset, state, history = bout.setup.ruleset, bout.state, bout.history
    cause = "gone" if snapshot.is_gone else "defeated" if snapshot.is_defeated else "changed"
    now, pools = state.hit_points[fighter.id], Pools.of(bout, snapshot)
    target, nonlethal = now - _from_outside(history.replay, fighter.id, "hit_points").total(), 0
    if pools:
        actual = pools.at(pools.paths.value) + pools.at(pools.paths.temporary)
        bonus = ruleset.bonus_hit_points(state, fighter.id)
        target = now if pools.floored(now - bonus) == actual else actual + bonus
        if ruleset.has_nonlethal and pools.paths.nonlethal:
            nonlethal = pools.at(pools.paths.nonlethal) - state.nonlethal(fighter.id)
    if ruleset.down_at is None:
        target, nonlethal = now, 0
    elif cause != "changed":
        target, nonlethal = min(now, ruleset.down_at), 0
    is_revival = ruleset.down_at is not None and now <= ruleset.down_at < target
    ends_it = cause != "changed" and ruleset.most_per_side == 1
    if is_revival or (bout.is_live and (target != now or nonlethal or ends_it)):
        amounts = {"hit_points": target - now, "nonlethal": nonlethal}
        values = {"fighter": fighter.id, "cause": cause} | amounts
        entry = commands.ruling_entry(history.replay, outside.RULING, values)
        bout.history = replace(history, replay=history.replay.extended(entry))
