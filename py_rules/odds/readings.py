"""How often each reading of a roll comes up."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, product, starmap
from math import gcd, prod
from typing import Any, TypeAlias

from py_rules.engine.bands import Banded
from py_rules.engine.questions import AgainstFirst, ByMargin, Roll, Tie
from py_rules.odds.work import TooMuchError

MOST_COMBINATIONS = 20_000
_MOST_ADDITIONS = 200_000

Counts: TypeAlias = Sequence[tuple[Any, int]]
Check: TypeAlias = tuple[int, int, int]
"""(count, sides, bonus)"""
Shape: TypeAlias = tuple[tuple[Check, ...], Callable[..., Any]]
"""All of a roll that its odds depend on."""


def shape_of(roll: Roll[Any]) -> Shape:
    return tuple([(c.dice.count, c.dice.sides, c.bonus) for c in roll.dice_rolls]), roll.read


def count_readings(shape: Shape) -> Counts:
    """Return each reading with its weight. Ties that are rolled again are left out."""
    throws, read = shape
    if isinstance(read, ByMargin) and throws[0][1] == throws[1][1]:
        # A die taken away is as a die added, less one more than its sides.
        (count, sides, bonus), (rivals, _, rivals_bonus) = throws
        margin = count + rivals, sides, bonus - rivals_bonus - rivals * (sides + 1)
        throws, read = (margin,), read.read
    counts: dict[Any, int] = {}
    for group in _groups([totals_of(*throw) for throw in throws], read):
        totals, ways = zip(*(zip(*each, strict=True) for each in group), strict=True)
        for reading, weight in zip(
            starmap(read, product(*totals)), map(prod, product(*ways)), strict=True
        ):
            counts[reading] = counts.get(reading, 0) + weight
    counts.pop(Tie.AGAIN, None)
    common = gcd(*counts.values())
    return tuple((reading, count // common) for reading, count in counts.items())


readings = lru_cache(maxsize=2048)(count_readings)


@lru_cache(maxsize=64)
def totals_of(count: int, sides: int, bonus: int) -> Counts:
    if count * count * sides > _MOST_ADDITIONS:
        raise TooMuchError("dice")
    ways = [1]
    for _ in range(count):
        sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [upper - lower for lower, upper in zip(sums, sums[sides:], strict=False)]
    return tuple(enumerate(ways, count + bonus))


def _groups(totals: list[Counts], read: Callable[..., Any]) -> list[list[Counts]]:
    """Group the totals that are known to read alike, so that one can stand for the rest."""
    if isinstance(read, Banded):
        groups = [[_banded(each, read) for each in totals]]
    elif isinstance(read, AgainstFirst):
        groups = [
            [[first], *(_compared(each, first[0]) for each in totals[1:])] for first in totals[0]
        ]
    else:
        groups = [totals]
    if sum(prod(map(len, group)) for group in groups) > MOST_COMBINATIONS:
        raise TooMuchError("dice")
    return groups


def _compared(totals: Counts, first: int) -> Counts:
    return _alike(totals, lambda total: (total > first) - (total < first))


def _banded(totals: Counts, read: Banded[Any]) -> Counts:
    starts = sorted(start for start, _ in read.rows)
    return _alike(totals, lambda total: bisect_right(starts, total))


def _alike(totals: Counts, kind: Callable[[int], int]) -> Counts:
    kinds: dict[int, tuple[int, int]] = {}
    for total, ways in totals:
        key = kind(total)
        kinds[key] = total, ways + kinds.get(key, (0, 0))[1]
    return tuple(kinds.values())
