"""How a side came out of a contest (C10)."""

from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple


class Lead(IntEnum):
    """All that the rules need to know of a margin."""

    BEHIND = 0
    LEVEL = 1
    AHEAD = 2
    OVER_FIVE = 3
    TEN_OR_MORE = 4

    @classmethod
    def of(cls, margin: int) -> "Lead":
        return cls(bisect_right((0, 1, 6, 10), margin))


class Result(NamedTuple):
    succeeded: bool
    lead: Lead
