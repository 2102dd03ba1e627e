"""Fighter sheets from Foundry VTT actors, whether live or exported."""

from py_rules.importing.actors.registry import find_system, read_actor
from py_rules.importing.actors.system import Equipped, HealthPaths, Reading, System, Wielded

__all__ = ["Equipped", "HealthPaths", "Reading", "System", "Wielded", "find_system", "read_actor"]
