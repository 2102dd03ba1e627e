"""Pathfinder 2e. Tussle lacks its rules, but uses its Athletics and its own conditions."""

from py_rules.importing.actors.d20 import SIZE_NAMES
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.system import System, Wielded
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet

_ATHLETICS = "skills.athletics.mod"


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    draft.put(sheet.BONUS, actor.first(_ATHLETICS, "system.skills.athletics.base"))
    draft.put(
        sheet.SIZE, SIZE_NAMES.get(actor.text("size") or actor.text("system.traits.size.value"))
    )
    return ()


PF2E = System(
    "pf2e",
    telltales=("system.saves.fortitude", "system.traits.size.value"),
    read=_read,
    live_paths=(_ATHLETICS, "size"),
    shown_as={"pinned": "restrained"},
)
