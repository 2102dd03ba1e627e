"""Each game's monsters, as fighter files. docs/bestiary.md says where they come from.

A browser installs this package, apart from the rules, at the first search.
"""

import json
from functools import cache
from pathlib import Path

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values
from py_rules.games.bestiaries import Book, books_for
from py_rules.importing.search import Listing, listing
from py_rules.sheets.sheet import SOURCE


def monsters(ruleset: str, options: Values) -> list[Listing]:
    """Return the monsters of a ruleset's game and edition, ready to be searched."""
    return [each for book in books_for(ruleset, options) for each in _load(book)]


@cache
def _load(book: Book) -> list[Listing]:
    path = Path(__file__).parent / book.file
    if not path.is_file():
        raise TussleError("bestiary", "has not been built; run `make bestiary` in the checkout")
    found = []
    for sheet in json.loads(path.read_text("utf-8")):
        words = sheet.pop("words", "")
        found.append(listing(sheet, sheet.setdefault(SOURCE.name, book.source), words))
    return found
