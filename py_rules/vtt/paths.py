"""Where the host finds a game system's values."""

from typing import TypedDict

from py_rules.importing.actors import System
from py_rules.vtt import health


class Paths(TypedDict):
    """Paths on an actor. One that starts with `settings.` is in the system's world settings.

    `live` are sent with an actor's data, and `watched` with each snapshot. `settings` are the
    world settings that choose the rules. `health` has where hit points are read and written.
    `switches` has the boolean behind each condition that has one.
    `checks` has the kind and key of each roll that the system is asked to make.
    """

    live: list[str]
    watched: list[str]
    settings: list[str]
    equipped: str | None
    health: list[str]
    switches: dict[str, str]
    checks: list[tuple[str, str]]


def paths(system: System) -> Paths:
    usual, variant = system.health, system.health_variant
    pools = usual.paths if usual else []
    if variant:
        pools += [*variant.paths.paths, *variant.switches.values(), "type"]
    bonuses = [path for check in system.checks.values() for path in check.bonus]
    switches = dict(system.switches)
    watched = (*pools, health.RECEIPTS, *system.wound_switches, *system.skewed_paths)
    return {
        "live": list(dict.fromkeys((*system.live_paths, *pools, *bonuses))),
        "watched": list(dict.fromkeys((*watched, *switches.values()))),
        "settings": list(system.settings),
        "equipped": system.equipped.path if system.equipped else None,
        "health": [usual.value, usual.offset or usual.value] if usual else [],
        "switches": switches,
        "checks": list(dict.fromkeys((each.kind, each.key) for each in system.checks.values())),
    }
