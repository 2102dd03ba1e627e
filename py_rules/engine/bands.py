"""Finding a row in a table."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from py_rules.engine.fields import folded

T = TypeVar("T")


def band(table: Mapping[int, T], key: float) -> T:
    """Return the row that covers a number. Each is keyed by its start; the first has no floor."""
    starts = sorted(table)
    return table[starts[max(1, bisect_right(starts, key)) - 1]]


def by_ending(table: Mapping[str, T], name: str) -> T | None:
    """Return the row that a weapon's name ends with, so that a `silver dagger` is a dagger."""
    kind, _, variety = name.lower().replace("(", ",").partition(",")
    # A `wand of the whip` is no whip, but a `dagger of venom` is a dagger.
    kind = kind.split(" of ")[0]
    keys = _by_spelling(tuple(table))
    words = f"{variety} {kind}".split()
    endings = [folded("".join(words[start:])) for start in range(len(words))]
    spellings = (each for ending in endings for each in (ending, ending.removesuffix("s")))
    return next((table[keys[each]] for each in spellings if each in keys), None)


@lru_cache(maxsize=32)
def _by_spelling(keys: tuple[str, ...]) -> Mapping[str, str]:
    return {folded(key): key for key in keys}


@dataclass(frozen=True)
class Banded(Generic[T]):
    """Reads each of a roll's totals on one table."""

    rows: tuple[tuple[int, T], ...]

    def __call__(self, *totals: int) -> tuple[T, ...]:
        table = dict(self.rows)
        return tuple([band(table, total) for total in totals])
