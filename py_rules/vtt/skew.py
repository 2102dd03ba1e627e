"""What a system's own conditions, such as Grappled, do to an actor's numbers.

The rules count those conditions themselves, so an actor has to be read without them. Systems and
their releases differ in what they change, so that is measured: it is whatever changed at the
moment when such an icon came or went. A link's `skew` holds the `marks` and the `values` that were
last seen, the measured amounts (`by`), and whether those are `whole`. They are not whole for an
actor that has had such an icon since before it was first seen.
"""

from collections.abc import Callable, Collection

from py_rules.importing.actors import System
from py_rules.melee.token_status import TokenCondition
from py_rules.vtt.links import Link

_ALWAYS_COUNTED = (TokenCondition.GRAPPLED, TokenCondition.PINNED, TokenCondition.PRONE)
"""The rules know of any other condition only if they gave it."""


def measure(
    system: System, link: Link, shown: Collection[str], number: Callable[[str], int | None]
) -> None:
    if not system.skewed_paths:
        return
    marks = sorted(str(each) for each in {*_ALWAYS_COUNTED, *link.marks_added} if each in shown)
    values = {path: now for path in system.skewed_paths if (now := number(path)) is not None}
    last = link.skew or {"marks": marks, "values": values, "by": {}, "whole": False}
    by = last["by"] if marks else {}
    if marks and marks != last["marks"]:
        by = {p: by.get(p, 0) + now - last["values"].get(p, now) for p, now in values.items()}
    by = {path: amount for path, amount in by.items() if amount}
    link.skew = {"marks": marks, "values": values, "by": by, "whole": last["whole"] or not marks}


def amount(link: Link, path: str) -> int:
    return int(link.skew["by"].get(path, 0)) if link.skew else 0


def is_whole(link: Link) -> bool:
    return bool(link.skew and link.skew["whole"])
