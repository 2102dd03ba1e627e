"""Icons and weapons. Each is derived from the bout; an icon taken off by hand is a ruling."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from py_rules.engine.errors import TussleError
from py_rules.importing.actors import System
from py_rules.melee.token_status import TokenCondition
from py_rules.play import commands
from py_rules.vtt.links import Link, LinkedBout
from py_rules.vtt.tokens import Snapshot
from py_rules.vtt.writes import Write


def condition_paths(system: System) -> dict[TokenCondition, str]:
    """Return the actor's switch for each condition, if the system's icons follow switches."""
    return {
        mark: f"{system.condition_path}.{mark}" for mark in TokenCondition if system.condition_path
    }


def _shown(system: System, snapshot: Snapshot) -> set[str]:
    paths = condition_paths(system)
    return (
        {mark for mark in paths if snapshot.values.get(paths[mark])}
        if paths
        else set(snapshot.marks)
    )


def rule_on_removed_icons(bout: LinkedBout, link: Link, snapshot: Snapshot) -> None:
    for mark in sorted(set(link.marks_seen) - _shown(bout.system, snapshot)):
        if order := bout.token_status(link).marks.get(TokenCondition(mark)):
            with suppress(TussleError):
                entry = commands.ruling_entry(bout.history.replay, order.ruling, order.values)
                bout.history = bout.history.adding(entry)
        if mark in bout.token_status(link).marks:
            link.marks_waived.append(mark)


def wanted_marks(bout: LinkedBout, link: Link, snapshot: Snapshot) -> set[str]:
    is_out = snapshot.is_gone or snapshot.is_defeated
    return set() if is_out else set(bout.token_status(link).marks)


def mark_writes(
    bout: LinkedBout, link: Link, snapshot: Snapshot, wanted_anywhere: Collection[str]
) -> Iterator[Write]:
    """Yield the writes that make a token's icons match the bout.

    `wanted_anywhere` includes the icons of the actor's other bouts and other linked tokens.
    """
    shown, wanted = _shown(bout.system, snapshot), wanted_marks(bout, link, snapshot)
    link.marks_waived = sorted(wanted.intersection(link.marks_waived))
    missing = wanted - shown - set(link.marks_waived)
    link.marks_seen = sorted(wanted & shown)
    link.marks_added = sorted(shown.intersection(link.marks_added) | missing)
    stale = set(link.marks_added).difference(wanted_anywhere)
    paths = condition_paths(bout.system)
    switches = {mark: mark in missing for mark in TokenCondition if mark in missing | stale}
    if paths and switches:
        values = {paths[mark]: is_on for mark, is_on in switches.items()}
        yield {"kind": "values", "token": link.token, "values": values}
    else:
        for mark, is_on in switches.items():
            yield {"kind": "mark", "token": link.token, "mark": mark, "on": is_on}


def weapon_writes(bout: LinkedBout, link: Link, snapshot: Snapshot) -> Iterator[Write]:
    """Yield each drop of a weapon once, so that one picked up again by hand stays in hand."""
    flag = bout.system.equipped
    if flag is None:
        return
    dropped = {
        link.weapons[text] for text in bout.token_status(link).dropped if text in link.weapons
    }
    for item in sorted(dropped ^ link.dropped.keys()):
        is_in_hand = snapshot.equipped.get(item) == flag.on
        if item in dropped:
            link.dropped[item] = is_due = is_in_hand
        else:
            is_due = link.dropped.pop(item) and not is_in_hand
        if is_due and item in snapshot.equipped:
            values = {flag.path: flag.off if item in dropped else flag.on}
            yield {"kind": "item", "token": link.token, "item": item, "values": values}
