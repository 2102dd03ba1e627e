"""Which books of monsters suit each ruleset."""

from typing import NamedTuple

from py_rules.engine.fields import Values
from py_rules.games.dnd5e.form import EDITION
from py_rules.games.registry import game_of


class Book(NamedTuple):
    file: str
    """Its path within `py_rules/bestiary/`. The build writes those under `built/`."""
    source: str
    """For each sheet that names no source of its own."""


OLD_SCHOOL = (
    Book("built/ose.json", "OSE SRD"),
    Book("built/field-guides.json", "Basic Fantasy Field Guides"),
)
THIRD = (Book("own/dnd35.json", "3.5 SRD"),)
PATHFINDER = (Book("own/pathfinder1.json", "Pathfinder RPG Bestiary"),)
FIFTH = {
    "2024": (Book("built/srd52.json", "SRD 5.2"), Book("own/srd52.json", "SRD 5.2")),
    "2014": (Book("built/srd51.json", "SRD 5.1"),),
}
EVERY_BOOK = (*FIFTH["2024"], *FIFTH["2014"], *PATHFINDER, *THIRD, *OLD_SCHOOL)
_BY_RULESET = {
    **dict.fromkeys(("adnd-revised", "adnd-classic", "disarm", "arm-wrestling"), OLD_SCHOOL),
    **dict.fromkeys(("d20-streamlined", "d20-srd"), THIRD),
    "pathfinder-1e": PATHFINDER,
}


def books_for(ruleset: str, options: Values) -> tuple[Book, ...]:
    """Return the books of a ruleset's game and edition. One of no known game has them all."""
    ruleset = game_of(ruleset)
    if ruleset == "dnd-5e":
        return FIFTH[EDITION.get(options)]
    return _BY_RULESET.get(ruleset, EVERY_BOOK)
