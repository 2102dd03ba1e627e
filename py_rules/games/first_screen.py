"""The maneuvers that the first screen can start a bout with, besides a ruleset's own activity."""

from py_rules.melee.ruleset import Opening

DISARM = Opening("Disarm", "disarm", "Disarm")


def knocking_about(**labels: str) -> tuple[Opening, ...]:
    """Return openings by their labels.

    Each keyword is an option's id, with an underscore for its hyphen.
    """
    return tuple(
        Opening("Trip or shove", name.replace("_", "-"), label) for name, label in labels.items()
    )


SHOVES = knocking_about(shove="Shove prone", push="Shove away")
D20 = knocking_about(trip="Trip", bull_rush="Bull rush", overrun="Overrun", sunder="Sunder")
