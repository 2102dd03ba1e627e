"""Solving `x = constants + rows · x` for sparse rows of chances, in fractions or floats."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, TypeAlias

Number: TypeAlias = Any
"""A `Fraction` or a `float`, which mypy has no common type for."""

_ENDLESS = 1e-13

Gather: TypeAlias = Callable[[Sequence[Any]], Sequence[Any]]


def gather(places: Sequence[int]) -> Gather:
    """Return a getter like `itemgetter`'s, except that it always gives a sequence."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


class Elimination:
    """Unknowns are substituted away from the last to the first."""

    def __init__(self, size: int) -> None:
        self._uses: list[list[tuple[int, Number]]] = [[]] * size
        self._scales: list[Number] = [0] * size
        self._rest: list[list[tuple[int, Number]]] = [[]] * size
        self.is_endless = False
        """Whether play can be caught in a loop with no way out. Such a loop is worth 0."""
        self.work = 0

    def eliminate(self, rows: Sequence[Mapping[int, Number]]) -> Iterator[float]:
        rest = self._rest
        for index in reversed(range(len(rows))):
            row, uses = dict(rows[index]), []
            while row and (later := max(row)) > index:
                weight = row.pop(later)
                uses.append((later, weight))
                self.work += len(rest[later])
                for earlier, share in rest[later]:
                    row[earlier] = row.get(earlier, 0) + weight * share
            leaving = 1 - row.pop(index, 0)
            is_trap = leaving < _ENDLESS if isinstance(leaving, float) else not leaving
            self.is_endless |= is_trap
            scale = 0 if is_trap else 1 if leaving == 1 else 1 / leaving
            self._uses[index], self._scales[index] = uses, scale
            rest[index] = [(earlier, share * scale) for earlier, share in row.items()]
            yield 1 - index / len(rows)

    def solve(self, constants: Sequence[Number]) -> list[Number]:
        values = list(constants)
        for index in reversed(range(len(values))):
            value = values[index]
            for later, weight in self._uses[index]:
                value += weight * values[later]
            values[index] = value * self._scales[index]
        for index, rest in enumerate(self._rest):
            for earlier, share in rest:
                values[index] += share * values[earlier]
        return values
