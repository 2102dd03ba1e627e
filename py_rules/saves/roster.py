"""The user's own fighters. `docs/formats.md` describes the saved form."""

from collections.abc import Iterable, Sequence

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Json, Rows, Values, check
from py_rules.engine.limits import MOST_FIGHTERS, check_size
from py_rules.engine.prose import plural
from py_rules.play.entries import compact
from py_rules.saves.items import Item
from py_rules.saves.reading import HEADER, read_document
from py_rules.sheets.sheet import check_sheet

FORMAT = "tussle-roster"
VERSION = 1
FIGHTERS = Rows("fighters", "fighters", most=MOST_FIGHTERS, required=True)


def checked_sheets(values: Values) -> list[Json]:
    sheets = []
    for index, raw in enumerate(FIGHTERS.get(values)):
        with inside(f"fighters[{index}]"):
            sheets.append(check_sheet(raw))
    return sheets


def load(text: object) -> list[Json]:
    document = read_document(text, FORMAT, VERSION)
    check((*HEADER, FIGHTERS), document)
    return checked_sheets(document)


def merged(roster: Sequence[Json], newcomers: Iterable[Json]) -> list[Json]:
    """Add sheets to a roster, leaving out any that is already there with the same numbers."""
    sheets = list({compact(sheet): sheet for sheet in (*roster, *newcomers)}.values())
    if len(sheets) > MOST_FIGHTERS:
        problem = f"holds {MOST_FIGHTERS:,} fighters, and this would make {len(sheets):,}"
        raise TussleError("roster", problem, label="The roster")
    return sheets


def roster_item(sheets: Sequence[Json]) -> Item:
    text = compact({"format": FORMAT, "version": VERSION, "fighters": sheets})
    check_size(text, "roster")
    return Item("roster", "Roster", f"{plural(len(sheets), 'fighter')}.", text, "roster")
