"""Tokens follow the rules' moves, and those in a hold follow one another."""

from collections.abc import Iterator

from py_rules.vtt.links import Link, LinkedBout
from py_rules.vtt.tokens import Snapshot, Snapshots
from py_rules.vtt.writes import Write


def move_writes(bout: LinkedBout, snapshots: Snapshots, *, moves_tokens: bool) -> Iterator[Write]:
    spots = {
        link.token: spot for link in bout.links.values() if (spot := snapshots[link.token].spot)
    }
    dragged = {
        fighter.id: (spots[link.token][0] - link.spot[0], spots[link.token][1] - link.spot[1])
        for link, fighter in bout.linked()
        if link.spot and spots.get(link.token, link.spot) != link.spot
    }
    for token, spot in spots.items():
        link, fighter = bout.links[token], bout.fighter_at(token)
        leaders = () if fighter and fighter.id in dragged else bout.token_status(link).held_with
        drag = next((dragged[each] for each in leaders if each in dragged), (0, 0))
        shifted = _shifted(bout, link, snapshots[token])
        goal = [
            round(spot[axis] + drag[axis] + shifted[axis] - link.shifted[axis]) for axis in (0, 1)
        ]
        is_moved = moves_tokens and (any(drag) or shifted != link.shifted)
        link.spot, link.shifted = [*goal] if is_moved else spot, shifted
        if is_moved:
            yield {"kind": "move", "token": token, "x": goal[0], "y": goal[1]}


def _shifted(bout: LinkedBout, link: Link, snapshot: Snapshot) -> list[float]:
    """Return how far the rules have moved a fighter since the start, in pixels.

    The total is rounded, not each move, so that tokens do not drift.
    """
    fighter = bout.fighter_at(link.token)
    lines = (line for passage in bout.history.replay.passages[:-1] for line in passage.lines)
    shifts = [s for line in lines if (s := line.shift) and fighter and fighter.id in s.fighters]
    feet = (sum(each.east_ft for each in shifts), -sum(each.north_ft for each in shifts))
    step = snapshot.square_px or 1
    return [round(each * snapshot.pixels_per_foot / step) * step for each in feet]
