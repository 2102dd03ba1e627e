"""Reading a table whose rows are ranges."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def band(table: Mapping[int, T], key: float) -> T:
    """Each row is keyed by where it starts. The first row also covers all below it."""
    return table[max((start for start in table if start <= key), default=min(table))]
