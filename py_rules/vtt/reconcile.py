"""One pass at making bouts and tokens agree. The host writes, looks again, and asks for another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from py_rules.play import outside
from py_rules.vtt import health, marks
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.movement import move_writes
from py_rules.vtt.sheets import remember_edits
from py_rules.vtt.tokens import Snapshots
from py_rules.vtt.writes import Write


def reconcile(
    bouts: Sequence[LinkedBout], snapshots: Snapshots, *, moves_tokens: bool
) -> list[Write]:
    writes = _health_writes(bouts, snapshots)
    if writes:
        # Until these are made, an actor's hit points say nothing about the outside.
        return writes
    for bout in bouts:
        _take_in(bout, snapshots)
    wanted: defaultdict[str, set[str]] = defaultdict(set)
    for bout in bouts:
        for link in bout.links.values():
            wanted[link.actor] |= marks.wanted_marks(bout, link, snapshots[link.token])
    for bout in bouts:
        for link in bout.links.values():
            if (snapshot := snapshots[link.token]).has_actor:
                writes += marks.mark_writes(bout, link, snapshot, wanted[link.actor])
                writes += marks.weapon_writes(bout, link, snapshot)
        writes += move_writes(bout, snapshots, moves_tokens=moves_tokens)
        writes += remember_edits(bout)
    # A ruling that was just taken in may have hurt someone.
    return writes + _health_writes(bouts, snapshots)


def _health_writes(bouts: Sequence[LinkedBout], snapshots: Snapshots) -> list[Write]:
    by_actor: dict[str, Write] = {}
    for bout in bouts:
        for link in bout.links.values():
            pools = health.Pools.of(bout, snapshots[link.token])
            health.confirm(link, pools)
            # Two writes to one actor, planned from one look at it, would overwrite each other.
            if link.actor not in by_actor and (write := health.next_write(bout, link, pools)):
                by_actor[link.actor] = write
    return list(by_actor.values())


def _take_in(bout: LinkedBout, snapshots: Snapshots) -> None:
    if bout.is_closing:
        return
    kept = tuple(entry for entry in bout.history.kept if not outside.is_copy(entry))
    if kept != bout.history.kept:
        bout.history = replace(bout.history, kept=kept)
    for link, fighter in list(bout.linked()):
        health.copy_from_outside(bout, fighter, snapshots[link.token])
    for link in bout.links.values():
        snapshot = snapshots[link.token]
        if snapshot.has_actor and marks.wanted_marks(bout, link, snapshot):
            marks.rule_on_removed_icons(bout, link, snapshot)
