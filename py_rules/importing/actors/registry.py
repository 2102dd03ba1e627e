"""The game systems that can be read. A new one is a module beside this file and an entry here."""

from dataclasses import replace

from py_rules.engine.fields import Values
from py_rules.importing.actors.ars import ARS
from py_rules.importing.actors.basic_fantasy import BASIC_FANTASY
from py_rules.importing.actors.d35e import D35E
from py_rules.importing.actors.dnd5e import DND5E
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.fighter_files import FIGHTER_FILES
from py_rules.importing.actors.ose import OSE
from py_rules.importing.actors.pf1 import PF1
from py_rules.importing.actors.pf2e import PF2E
from py_rules.importing.actors.system import Reading, System, Wielded
from py_rules.importing.reading.draft import Draft
from py_rules.sheets.sheet import check_sheet

SYSTEMS = {
    system.id: system
    for system in (ARS, OSE, replace(OSE, id="ose-dev"), BASIC_FANTASY, D35E, PF1, DND5E, PF2E)
}


def find_system(system_id: str) -> System:
    """Return the system with this id. An unknown system reads only an actor's name."""
    if system_id == FIGHTER_FILES.id:
        return FIGHTER_FILES
    return SYSTEMS.get(system_id) or System(system_id)


def exporting_system(actor: Values) -> System:
    """Return the system that an exported actor names, or else the one whose shape it has."""
    document = Document(actor)
    stamps = ("_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system")
    if named := next(filter(None, map(document.text, stamps)), None):
        return SYSTEMS.get(named[:40]) or System(named[:40])
    for system in SYSTEMS.values():
        if all(document.at(path) is not None for path in system.telltales):
            return system
    return System("")


def read_actor(actor: Values, system: System) -> Reading:
    """Read a sheet that every ruleset can play. What is unusable is left out, to be estimated."""
    draft, weapons = draft_actor(actor, system)
    document = Document(actor)
    left_out = tuple(system.left_out(document)) if system.left_out else ()
    paths = (path for check in system.checks.values() for path in check.bonus)
    bonuses = {path: now for path in paths if (now := document.whole(path)) is not None}
    return Reading(check_sheet(draft.sheet), weapons, tuple(draft.notes), left_out, bonuses)


def draft_actor(actor: Values, system: System) -> tuple[Draft, tuple[Wielded, ...]]:
    document = Document(actor)
    draft = Draft(document.at("name"))
    if health := system.health_of(document.at):
        now = document.at(health.value)
        full = document.first(health.ceiling or "", health.full)
        if health.reserve and isinstance(now, int) and isinstance(full, int):
            reserve = document.whole(health.reserve) or 0
            now, full = now + reserve, full + reserve
        # Compendium monsters hold zeroes until their hit points are rolled.
        if (now, full) != (0, 0):
            draft.put_health(now, full)
    return draft, system.read(document, draft) if system.read else ()
