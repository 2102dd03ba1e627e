"""One pass at making fights and tokens agree. The host writes, looks, and asks for another."""

from collections import defaultdict
from collections.abc import Sequence

from py_rules.vtt import health, marks, sending, sheets, skew
from py_rules.vtt.links import Linked, LinkedBout
from py_rules.vtt.movement import follow_moves
from py_rules.vtt.scenes import SceneMelee, lost_beside
from py_rules.vtt.tokens import Snapshots
from py_rules.vtt.weapons import follow_weapons, out_of_hand
from py_rules.vtt.writes import Write


def reconcile(fights: Sequence[Linked], snapshots: Snapshots, *, moves_tokens: bool) -> list[Write]:
    links = [(f, link, snapshots[link.token]) for f in fights for link in f.links.values()]
    for fight, link, snapshot in links:
        health.confirm(fight, link, snapshot)
        health.note_erased(fight, link, snapshot)
        if snapshot.has_actor:
            skew.measure(fight.system, link, marks.shown(fight.system, snapshot), snapshot.number)
    owed: set[str] = set()
    if writes := _health_writes(fights, snapshots, owed):
        # Until these are made, an actor's hit points say nothing about the outside.
        return writes
    for fight in fights:
        _take_in(fight, snapshots, owed)
    _share_losses([each for each in fights if isinstance(each, SceneMelee)], snapshots)
    wanted: defaultdict[str, set[str]] = defaultdict(set)
    for fight, link, snapshot in links:
        wanted[link.actor] |= marks.wanted_marks(fight, link, snapshot)
    for fight in fights:
        follow_moves(fight, snapshots, moves_tokens=moves_tokens)
        sheets.remember_edits(fight)
    for fight, link, snapshot in links:
        if snapshot.has_actor:
            if not fight.system.is_bare:
                writes += marks.mark_writes(fight, link, snapshot, wanted[link.actor])
            follow_weapons(fight, link, snapshot)
        writes += sending.due_writes(fight, link, snapshot)
    # A ruling that was just taken in may have hurt someone.
    return _health_writes(fights, snapshots, owed) + writes


def _health_writes(fights: Sequence[Linked], snapshots: Snapshots, owed: set[str]) -> list[Write]:
    """Plan one write for each actor that is not in `owed`, and add it there if it needs one."""
    writes: list[Write] = []
    for fight in fights:
        for link in fight.links.values():
            # Of two writes that were planned from one look at an actor, the second is stale.
            if link.actor not in owed:
                planned = health.plan(fight, link, snapshots[link.token])
                if planned is not None:
                    owed.add(link.actor)
                    writes += planned
    return writes


def _share_losses(melees: Sequence[SceneMelee], snapshots: Snapshots) -> None:
    """A scene may have a second melee, for disarms. A weapon that either drops is gone in both."""
    for melee in melees:
        found = ((t, out_of_hand(melee, link, snapshots[t])) for t, link in melee.links.items())
        melee.dropped = {token: weapons for token, weapons in found if weapons}
    for melee in melees:
        if melee.is_live:
            sheets.follow_losses(melee, lost_beside(melee, melees))


def _take_in(fight: Linked, snapshots: Snapshots, owed: set[str]) -> None:
    if fight.is_closing:
        return
    if isinstance(fight, LinkedBout):
        fight.drop_kept_copies()
    for link, fighter in list(fight.linked()):
        health.copy_from_outside(fight, fighter, snapshots[link.token], is_owed=link.actor in owed)
    for link in fight.links.values():
        marks.take_in(fight, link, snapshots[link.token])
