"""A table's own rules, as play reads them: lasting modifiers, maneuvers that are off, and dials.

They travel in a fight's options, so whatever is saved, replayed or solved has them too.
`play/table_rules.py` checks them on the way in, and leaves the key out if they change nothing.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, cast
from unicodedata import normalize

from py_rules.engine.citations import Rule
from py_rules.engine.fields import Field, Json, Values

T = TypeVar("T")

OPTION = "table_rules"
TABLE_RULE = Rule("Table", "Your table's rules", "")
MARK = "(table rule)"
_TELLS_APART = re.compile(r" (\d+|\(\d+\)|[ab])$")


def table_rules(options: Values) -> Json | None:
    return cast("Json | None", options.get(OPTION))


def odds_notes(options: Values) -> list[str]:
    """Return the note that marks figures as resting on a table's rules, if there are any."""
    rules = table_rules(options)
    return [f"These odds follow the table's own rules, “{rules['name']}”."] if rules else []


class Rewording(NamedTuple):
    """A phrase of a rule that a dial makes untrue."""

    rule: Rule
    old: str
    new: str | Callable[[Any], str]
    """A template for the dial's value, or a function of it."""

    def applied(self, text: str, value: object) -> str:
        new = self.new.format(value) if isinstance(self.new, str) else self.new(value)
        return text.replace(self.old, new)


@dataclass(frozen=True)
class Dial(Generic[T]):
    """One of a ruleset's main numbers. Its field's default is what the book says."""

    field: Field[T]
    rewordings: tuple[Rewording, ...] = ()

    def of(self, options: Values) -> T:
        rules, usual = table_rules(options), self.field.default
        return cast("T", rules["dials"].get(self.field.name, usual) if rules else usual)

    def is_turned(self, options: Values) -> bool:
        rules = table_rules(options)
        return rules is not None and self.field.name in rules["dials"]

    def marked(self, options: Values, words: str) -> str:
        """Return words that depend on this dial, marked as the table's own if it is turned."""
        return f"{words} {MARK}" if self.is_turned(options) else words

    def rewording(self, *more: Rewording) -> "Dial[T]":
        """Return a shared dial with the phrases that it changes in one ruleset."""
        return Dial(self.field, (*more, *self.rewordings))


def is_off(options: Values, maneuver: str) -> bool:
    rules = table_rules(options)
    return rules is not None and maneuver in rules["off"]


@lru_cache(maxsize=1024)
def is_named(wanted: str, name: str) -> bool:
    """Return whether a name is the one wanted. `Guard` also names `Guard 2` and `Guard (2)`."""
    wanted, name = (normalize("NFKC", each).casefold() for each in (wanted, name))
    return wanted in {name, _TELLS_APART.sub("", name)}


def modifiers_on(options: Values, names: Iterable[str]) -> list[Json]:
    """Return the table's modifiers that reach any of these fighters, each once."""
    rules, names = table_rules(options), list(names)
    return [
        each
        for each in (rules["modifiers"] if rules else ())
        if "fighter" not in each or any(is_named(each["fighter"], name) for name in names)
    ]
