"""An actor or an item, read without trusting its shape."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from py_rules.engine.fields import folded
from py_rules.importing.reading.printed import LONGEST_PROSE, one_line, without_markup

MOST_ITEMS = 2000
MARKS = "marks"
"""Where the host lists the conditions that a live actor shows."""


@dataclass(frozen=True)
class Document:
    data: object

    def at(self, path: str) -> object:
        """Return the value at a dotted path, or `None`."""
        value = self.data
        for key in path.split("."):
            value = value.get(key) if isinstance(value, Mapping) else None
        return value

    def first(self, *paths: str) -> object:
        return next((value for path in paths if (value := self.at(path)) is not None), None)

    def text(self, path: str) -> str:
        value = self.at(path)
        return one_line(value[:200]) if isinstance(value, str) else ""

    def long_text(self, path: str) -> str:
        """Return a description as it is stored, with its markup."""
        value = self.at(path)
        return value[:LONGEST_PROSE] if isinstance(value, str) else ""

    def whole(self, path: str) -> int | None:
        value = self.at(path)
        if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,6}", value.strip(), re.ASCII):
            return int(value)
        if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e6:
            return int(value) if value == int(value) else None
        return None

    def prose(self, *paths: str) -> str:
        found = (self.at(path) for path in paths)
        texts = (without_markup(each) for each in found if isinstance(each, str))
        return ". ".join(filter(None, texts))[:LONGEST_PROSE]

    def entries(self, path: str) -> list["Document"]:
        """Return the list at a path.

        Foundry's forms often save one as an object with numbered keys.
        """
        value = self.at(path)
        found = list(value.values()) if isinstance(value, Mapping) else value
        return [Document(each) for each in found[:MOST_ITEMS]] if isinstance(found, list) else []

    def items(self, *types: str) -> list["Document"]:
        wanted = set(map(folded, types))
        return [item for item in self.entries("items") if folded(item.text("type")) in wanted]

    @property
    def name(self) -> str:
        return self.text("name")

    def texts(self, path: str) -> list[str]:
        return [each.data[:200] for each in self.entries(path) if isinstance(each.data, str)]

    @property
    def marks(self) -> set[str]:
        """An actor's conditions, as the host lists them, or else as the actor stores them."""
        if self.at(MARKS) is not None:
            return set(self.texts(MARKS))
        places = (self.at("system.conditions"), self.at("system.attributes.conditions"))
        switches = (
            each for place in places if isinstance(place, Mapping) for each in place.items()
        )
        return {name for name, is_on in switches if is_on is True}

    @property
    def is_character(self) -> bool:
        return self.at("type") == "character"
