"""The system of a host that has none, where each token carries a fighter file.

An actor there is its `sheet`, and the hit points that have since been `written` over the sheet's.
"""

from py_rules.engine.fields import as_object
from py_rules.importing.actors.dnd5e import DND5E
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.system import OLD_SCHOOL, HealthPaths, System, Wielded, contests
from py_rules.importing.reading.draft import Draft
from py_rules.sheets.sheet import HIT_POINTS, MAX_HIT_POINTS


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    draft.sheet |= as_object(actor.at("sheet"), "sheet")
    if (now := actor.whole(f"written.{HIT_POINTS.name}")) is not None:
        # A sheet cannot hold less than 1. The rest is copied in once the token has entered.
        draft.put_health(max(1, now), draft.get(MAX_HIT_POINTS) or draft.get(HIT_POINTS))
    return ()


FIGHTER_FILES = System(
    "fighter-files",
    grapple=OLD_SCHOOL,
    contests=contests("disarm"),
    contests_with={DND5E.grapple: DND5E.contests},
    read=_read,
    health=HealthPaths(HIT_POINTS.name, MAX_HIT_POINTS.name, None, nonlethal="nonlethal"),
    is_bare=True,
)
