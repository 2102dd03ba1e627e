"""Following a write until it resolves. One that resolved is never made again."""

from collections.abc import Iterator
from typing import cast

from py_rules.engine.fields import Json
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.tokens import Snapshot
from py_rules.vtt.writes import Write

_TRIES = 2
"""After this many fail in a row, a write waits until something else changes in the world."""


def result(fight: Linked, link: Link, key: str, snapshot: Snapshot) -> Json | None:
    """Return what the host said of this write, or `None` unless it has resolved."""
    sent = link.sent.get(key)
    return snapshot.results.get(f"{fight.name} {sent[0]}") if sent else None


def next_id(fight: Linked, link: Link, key: str) -> str | None:
    """Return the id for another try, or `None` if this pass should leave the write alone."""
    serial, tries = link.sent.get(key, (0, 0))
    if tries == _TRIES:
        link.sent[key] = [serial, 0]
        return None
    link.serial += 1
    link.sent[key] = [link.serial, tries + 1]
    return f"{fight.name} {link.serial}"


def is_from(fight: Linked, write_id: str) -> bool:
    return write_id.startswith(f"{fight.name} ")


def make_once(link: Link, key: str, write: Json) -> None:
    """Have `due_writes` send a write, in place of any earlier one with this key."""
    link.due[key] = write
    link.sent.pop(key, None)


def forget(link: Link, key: str) -> None:
    link.due.pop(key, None)
    link.sent.pop(key, None)


def due_writes(fight: Linked, link: Link, snapshot: Snapshot) -> Iterator[Write]:
    for key, write in list(link.due.items()):
        if not snapshot.has_actor or result(fight, link, key, snapshot) is not None:
            forget(link, key)
        elif write_id := next_id(fight, link, key):
            yield cast("Write", write | {"token": link.token, "id": write_id})
