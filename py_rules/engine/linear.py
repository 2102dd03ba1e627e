"""Solving `x = constants + rows · x` for sparse rows of chances, in fractions or floats."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import chain
from operator import add, itemgetter, mul
from typing import Any, TypeAlias

Number: TypeAlias = Any
"""A `Fraction` or a `float`, which mypy has no common type for."""

_ENDLESS = 1e-13
_LONG_ROW = 12

Gather: TypeAlias = Callable[[Sequence[Any]], Sequence[Any]]
_Addition: TypeAlias = tuple[int, int, Number]
"""One unknown, and the other of which it gains a share."""


def gather(places: Sequence[int]) -> Gather:
    """Return a getter like `itemgetter`'s, except that it always gives a sequence."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


class SparseRows:
    """A matrix to multiply by many vectors. Short rows of one length are worked out together."""

    def __init__(self, rows: Sequence[Mapping[int, float]]) -> None:
        by_length: dict[int, list[int]] = {}
        for index, row in enumerate(rows):
            by_length.setdefault(min(len(row), _LONG_ROW), []).append(index)
        empty, long = by_length.pop(0, []), by_length.pop(_LONG_ROW, [])
        self._zeros = [0.0] * len(empty)
        self._long = [(gather(list(rows[each])), list(rows[each].values())) for each in long]
        self._short: list[list[tuple[Gather, Sequence[float]]]] = []
        for indexes in by_length.values():
            places = zip(*(rows[each] for each in indexes), strict=True)
            weights = zip(*(rows[each].values() for each in indexes), strict=True)
            self._short.append(list(zip(map(gather, places), weights, strict=True)))
        order = [*empty, *long, *chain(*by_length.values())]
        self._in_order = gather(sorted(range(len(order)), key=order.__getitem__))

    def times(self, values: Sequence[float]) -> Sequence[float]:
        sums = self._zeros + [
            sum(map(mul, weights, found(values))) for found, weights in self._long
        ]
        for terms in self._short:
            columns = [map(mul, weights, found(values)) for found, weights in terms]
            sums += reduce(partial(map, add), columns)
        return self._in_order(sums)


class Elimination:
    """Unknowns are substituted away from the last to the first."""

    def __init__(self, size: int) -> None:
        self._uses: list[dict[int, Number]] = [{}] * size
        self._scales: list[Number] = [0] * size
        self._rest: list[list[_Addition]] = [[]] * size
        self._first: list[list[_Addition]] = [[]] * size
        self.work = 0

    @property
    def is_endless(self) -> bool:
        """Whether play can be caught in a loop with no way out. Such a loop is worth 0."""
        return not all(self._scales)

    def eliminate(
        self, rows: Sequence[Mapping[int, Number]], changed: Collection[int] | None = None
    ) -> Iterator[float]:
        """Given the rows that have `changed` since last time, it redoes only what rests on them."""
        rest, stale = self._rest, set[int]()
        for index in reversed(range(len(rows))):
            if changed is not None and index not in changed and stale.isdisjoint(self._uses[index]):
                continue
            row, uses = dict(rows[index]), {}
            while row and (later := max(row)) > index:
                weight = uses[later] = row.pop(later)
                self.work += len(rest[later])
                for _, earlier, share in rest[later]:
                    row[earlier] = row.get(earlier, 0) + weight * share
            leaving = 1 - row.pop(index, 0)
            is_trap = leaving < _ENDLESS if isinstance(leaving, float) else not leaving
            scale = 0 if is_trap else 1 if leaving == 1 else 1 / leaving
            self._uses[index], self._scales[index] = uses, scale
            first = self._first[index] = [(index, each, n) for each, n in uses.items()]
            if scale != 1:
                first.append((index, index, scale - 1))
            before = rest[index]
            rest[index] = [(index, each, n * scale) for each, n in row.items()]
            if changed is not None and before != rest[index]:
                stale.add(index)
            yield 1 - index / len(rows)

    def solve(self, constants: Sequence[Number]) -> list[Number]:
        values = list(constants)
        for index, other, share in chain(*reversed(self._first), *self._rest):
            values[index] += share * values[other]
        return values
