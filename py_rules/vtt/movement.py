"""Tokens follow the rules' moves, and those in a hold follow one another."""

from collections.abc import Sequence

from py_rules.engine.story import Shift
from py_rules.vtt import sending
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.tokens import Snapshot, Snapshots

_MOVE = "move"


def follow_moves(fight: Linked, snapshots: Snapshots, *, moves_tokens: bool) -> None:
    """Move tokens as the fight has moved their fighters.

    A link keeps its token's spot only while it is in a hold, or on its way somewhere.
    """
    if not moves_tokens:
        for link in fight.links.values():
            link.spot = link.shifted = None
            sending.forget(link, _MOVE)
        return
    placed = [(link, spot) for link in fight.links.values() if (spot := snapshots[link.token].spot)]
    for link, spot in placed:
        is_resolved = sending.result(fight, link, _MOVE, snapshots[link.token]) is not None
        if _MOVE in link.due and (is_resolved or spot != link.spot):
            # Wherever our own move has left a token, nobody dragged it there.
            sending.forget(link, _MOVE)
            link.spot = spot
    dragged = {
        fighter.id: (spot[0] - link.spot[0], spot[1] - link.spot[1])
        for link, spot in placed
        if link.spot and spot != link.spot and (fighter := fight.fighter_at(link.token))
    }
    shifts, statuses = fight.tally.shifts, [fight.token_status(link) for link, _ in placed]
    held = {each for status in statuses for each in status.held_with}
    for (link, spot), status in zip(placed, statuses, strict=True):
        fighter = fight.fighter_at(link.token)
        who = fighter.id if fighter else ""
        leaders = () if who in dragged else status.held_with
        drag = next((dragged[each] for each in leaders if each in dragged), (0, 0))
        shifted = _shifted(shifts, who, snapshots[link.token])
        _move(link, spot, [drag[a] + shifted[a] - (link.shifted or shifted)[a] for a in (0, 1)])
        link.spot = spot if status.held_with or who in held or _MOVE in link.due else None
        link.shifted = shifted


def _move(link: Link, spot: Sequence[float], by: Sequence[float]) -> None:
    if any(by):
        start = link.due.get(_MOVE) or {"x": spot[0], "y": spot[1]}
        goal = {"x": round(start["x"] + by[0]), "y": round(start["y"] + by[1])}
        sending.make_once(link, _MOVE, {"kind": "move"} | goal)


def _shifted(shifts: Sequence[Shift], fighter: str, snapshot: Snapshot) -> list[float]:
    """Return how far the rules have moved a fighter since the start, in pixels.

    The total is rounded, not each move, so that tokens do not drift.
    """
    own = [each for each in shifts if fighter in each.fighters]
    feet = (sum(each.east_ft for each in own), -sum(each.north_ft for each in own))
    step = snapshot.square_px or 1
    return [round(each * snapshot.pixels_per_foot / step) * step for each in feet]
