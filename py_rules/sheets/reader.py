"""Filling the gaps in a sheet, with a record of where each value came from."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from py_rules.engine.fields import Field, Values
from py_rules.engine.state import Source, Stat

T = TypeVar("T")


class SheetReader:
    def __init__(self, sheet: Values) -> None:
        self.sheet = sheet
        self.stats: dict[str, Stat] = {}

    def given(self, field: Field[T]) -> T | None:
        return field.find(self.sheet)

    def is_estimated(self, *fields: Field[Any]) -> bool:
        """Return whether any of these is a guess."""
        taken = (self.stats[field.name] for field in fields if field.name in self.stats)
        return any(stat.source is Source.ESTIMATED for stat in taken)

    def estimate(
        self, field: Field[T], guess: T, why: str, brief: Callable[[T], str] | None = None
    ) -> T:
        """Return the sheet's value, or else a guess."""
        return self._take(field, guess, Source.ESTIMATED, why, brief)

    def derive(
        self,
        field: Field[T],
        value: T,
        why: str,
        brief: Callable[[T], str] | None = None,
        *,
        from_estimate: bool = False,
    ) -> T:
        """Return the sheet's value, or else the tables'. One that rests on a guess is marked."""
        source = Source.ESTIMATED if from_estimate else Source.DERIVED
        return self._take(field, value, source, why, brief)

    def record(self, stat: Stat) -> None:
        self.stats[stat.field] = stat

    def _take(
        self, field: Field[T], value: T, source: Source, why: str, brief: Callable[[T], str] | None
    ) -> T:
        given = self.given(field)
        if given is not None:
            value, source, why = given, Source.GIVEN, ""
        shown = brief(value) if brief else ""
        self.stats[field.name] = Stat(field.name, field.stored(value), source, why, shown)
        return value


def showing(stats: Iterable[Stat], *fields: Field[Any]) -> tuple[Stat, ...]:
    """Return the same stats, with only these on the fighter's card."""
    names = {field.name for field in fields}
    return tuple(stat if stat.field in names else replace(stat, brief="") for stat in stats)
