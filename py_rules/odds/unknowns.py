"""Dice that are rolled without being looked at.

A rule is handed an `Unknown` in place of a number. It can add it to others and take it off hit
points, and nothing branches. When it makes a comparison that could go either way, the step is run
once for each answer, and each run notes the `Bound` that it has supposed. The dice are counted
afterwards, to find how likely those bounds are.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import inf, prod
from operator import index
from typing import NamedTuple, TypeAlias

from py_rules.odds.readings import MOST_COMBINATIONS, Counts
from py_rules.odds.work import TooMuchError

_MOST_ADDITIONS = 10 * MOST_COMBINATIONS


class UndecidedError(Exception):
    """An unknown number was looked at where no run can branch."""


@dataclass(eq=False, slots=True)
class _Roll:
    unknowns: "Unknowns"
    order: int
    counts: Counts
    total: int


Terms: TypeAlias = tuple[tuple[_Roll, int], ...]
"""Rolls, in order, each with the number that it is multiplied by."""
Number: TypeAlias = "int | Unknown"


class Bound(NamedTuple):
    """That a sum of rolls lies between two limits. One of them is infinite."""

    terms: Terms
    low: float
    high: float


class Unknown:
    """A whole number that is a constant plus some rolls.

    It hashes by its formula and not by its value, so no table can be looked up with it.
    """

    __slots__ = ("high", "low", "plus", "terms")

    def __init__(self, terms: Terms, plus: int, low: int, high: int) -> None:
        self.terms, self.plus = terms, plus
        self.low, self.high = low, high

    def __add__(self, other: Number) -> Number:
        if isinstance(other, int):
            return Unknown(self.terms, self.plus + other, self.low + other, self.high + other)
        if not isinstance(other, Unknown):
            return int(self) + other
        times = dict(self.terms)
        for roll, more in other.terms:
            times[roll] = times.get(roll, 0) + more
        return _unknown(times.items(), self.plus + other.plus)

    def __mul__(self, other: Number) -> Number:
        if not isinstance(other, int):
            return int(self) * other
        return _unknown(((roll, n * other) for roll, n in self.terms), self.plus * other)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Number:
        return 0 - self

    def __sub__(self, other: Number) -> Number:
        return self + -other

    def __rsub__(self, other: int) -> Number:
        if not isinstance(other, int):
            return other - int(self)
        terms = tuple([(roll, -times) for roll, times in self.terms])
        return Unknown(terms, other - self.plus, other - self.high, other - self.low)

    def __le__(self, other: Number) -> bool:
        if isinstance(other, Unknown):
            return self - other <= 0
        if not self.low <= other < self.high:
            return other >= self.high
        if self.terms[0][1] < 0:
            # A sum and its negative are one question.
            return not -self <= -other - 1
        return self.terms[0][0].unknowns.is_at_most(self.terms, index(other) - self.plus)

    def __lt__(self, other: Number) -> bool:
        return self <= other - 1

    def __gt__(self, other: Number) -> bool:
        return not self <= other

    def __ge__(self, other: Number) -> bool:
        return not self <= other - 1

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Unknown) and self.terms == other.terms:
            return self.plus == other.plus
        return isinstance(other, int | Unknown) and self <= other and self >= other

    def __hash__(self) -> int:
        # Python hashes -1 and -2 alike, and telling two formulas apart would then branch.
        return hash((2 * self.plus, *[(roll, 2 * times) for roll, times in self.terms]))

    def __bool__(self) -> bool:
        return self.low > 0 or self.high < 0 or self != 0

    def __abs__(self) -> Number:
        return self if self >= 0 else -self

    def __floordiv__(self, other: Number) -> int:
        if (divisor := index(other)) <= 0:
            return int(self) // divisor
        low, high = self.low // divisor, self.high // divisor
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self < (middle + 1) * divisor else (middle + 1, high)
        return low

    def __index__(self) -> int:
        return self // 1

    def __mod__(self, other: Number) -> int:
        return int(self) % index(other)

    def __truediv__(self, other: float) -> float:
        return int(self) / other

    def __format__(self, _: str) -> str:
        """Return the formula, since nobody reads the story, and a key must tell two apart."""
        return repr(self)

    def __repr__(self) -> str:
        return f"<{self.plus} + {[(roll.order, times) for roll, times in self.terms]}>"


def _unknown(terms: Iterable[tuple[_Roll, int]], plus: int) -> Number:
    kept = sorted((each for each in terms if each[1]), key=lambda each: each[0].order)
    low = high = plus
    for roll, times in kept:
        least, most = times * roll.counts[0][0], times * roll.counts[-1][0]
        low, high = low + min(least, most), high + max(least, most)
    return Unknown(tuple(kept), plus, low, high) if kept else plus


class _Spread(NamedTuple):
    """How often a sum of rolls comes to each total."""

    low: int
    ways: list[int]
    below: list[int]
    """For each total, and one more, the ways to come to less."""

    def between(self, low: float, high: float) -> int:
        first, last = max(0, low - self.low), min(len(self.ways), high - self.low + 1)
        return self.below[int(last)] - self.below[int(first)] if first < last else 0


Facts: TypeAlias = frozenset[Hashable]
"""What a run has noted. All but its bounds are ignored here."""


class Unknowns:
    """The rolls of one step, and what has been counted about them."""

    def __init__(self) -> None:
        self.decide: Callable[[Bound, Bound], bool] | None = None
        """While a rule runs, supposes one of two opposite bounds, and says if it is the first."""
        self._numbers: dict[Hashable, Number] = {}
        self._spreads: dict[tuple[Terms, _Roll | None], _Spread] = {}
        self._chances: dict[Facts, Fraction] = {frozenset(): Fraction(1)}
        self._means: dict[tuple[Facts, Number], Fraction] = {}

    def rolled(self, key: str, counts: Counts) -> Number:
        """Return the number that a roll of this step comes to, given each one's weight."""
        number = self._numbers.get((key, counts))
        if number is None:
            roll = _Roll(self, len(self._numbers), sorted(counts), sum(n for _, n in counts))
            number = _unknown([(roll, 1)], 0) if len(counts) > 1 else counts[0][0]
            self._numbers[key, counts] = number
        return number

    def is_at_most(self, terms: Terms, limit: int) -> bool:
        if self.decide is None:
            raise UndecidedError
        return self.decide(Bound(terms, -inf, limit), Bound(terms, limit + 1, inf))

    def possible(self, facts: Facts, bound: Bound, opposite: Bound) -> list[Bound]:
        """Return those of two opposite bounds that can hold together with these facts."""
        whole, first = self.chance(facts), self.chance(facts | {bound})
        self._chances[facts | {opposite}] = whole - first
        return [bound, opposite] if 0 < first < whole else [bound if first else opposite]

    def chance(self, facts: Facts) -> Fraction:
        chance = self._chances.get(facts)
        if chance is None:
            chance = self._chances[facts] = self._count(facts, None)
        return chance

    def mean(self, facts: Facts, number: Number) -> Fraction:
        """Return a number's mean, counting it as 0 where it is less or the facts do not hold."""
        if not isinstance(number, Unknown):
            return max(0, number) * self.chance(facts)
        mean = self._means.get((facts, number))
        if mean is None:
            given = facts | {Bound(number.terms, -number.plus, inf)} if number.low < 0 else facts
            mean = number.plus * self.chance(given)
            mean += sum(times * self._count(given, roll) for roll, times in number.terms)
            self._means[facts, number] = mean
        return mean

    def _count(self, facts: Facts, counted: _Roll | None) -> Fraction:
        """Return the chance of the facts, or else the mean of a roll that is 0 unless they hold.

        Only the rolls that several sums share are gone through, total by total.
        """
        limits: dict[Terms, tuple[float, float]] = {((counted, 1),): (-inf, inf)} if counted else {}
        for fact in facts:
            if isinstance(fact, Bound):
                low, high = limits.get(fact.terms, (-inf, inf))
                limits[fact.terms] = max(low, fact.low), min(high, fact.high)
        uses: dict[_Roll, list[int]] = {}
        for place, terms in enumerate(limits):
            for roll, times in terms:
                uses.setdefault(roll, [0] * len(limits))[place] = times
        shared = {roll: tuple(row) for roll, row in uses.items() if row.count(0) < len(row) - 1}
        rests = [
            (self._spread(tuple(each for each in terms if each[0] not in shared), counted), *limit)
            for terms, limit in limits.items()
        ]
        found = 0
        for totals, ways in self._together(shared, len(limits), counted).items():
            fitting = ways
            for had, (rest, low, high) in zip(totals, rests, strict=True):
                fitting *= rest.between(low - had, high - had)
            found += fitting
        return Fraction(found, prod(roll.total for roll in uses))

    def _together(
        self, shared: dict[_Roll, tuple[int, ...]], sums: int, counted: _Roll | None
    ) -> dict[tuple[int, ...], int]:
        """Return how often the shared rolls add each set of totals to the sums."""
        alike: dict[tuple[int, ...], list[tuple[_Roll, int]]] = {}
        for roll, row in shared.items():
            alike.setdefault(row, []).append((roll, 1))
        found = {(0,) * sums: 1}
        for row, terms in alike.items():
            spread, before, found = self._spread(tuple(terms), counted), found, {}
            if len(before) * len(spread.ways) > MOST_COMBINATIONS:
                raise TooMuchError("dice")
            for total, ways in enumerate(spread.ways, spread.low):
                for totals, so_far in before.items():
                    after = tuple([had + n * total for had, n in zip(totals, row, strict=True)])
                    found[after] = found.get(after, 0) + so_far * ways
        return found

    def _spread(self, terms: Terms, counted: _Roll | None) -> _Spread:
        """The ways of the `counted` roll are multiplied by what it comes to."""
        if not terms:
            return _Spread(0, [1], [0, 1])
        key = terms, counted if any(roll is counted for roll, _ in terms) else None
        if key not in self._spreads:
            rest, (roll, times) = self._spread(terms[:-1], counted), terms[-1]
            least, most = sorted((times * roll.counts[0][0], times * roll.counts[-1][0]))
            if len(rest.ways) * (most - least) > _MOST_ADDITIONS:
                raise TooMuchError("dice")
            ways = [0] * (len(rest.ways) + most - least)
            for value, count in roll.counts:
                weight = count * value if roll is counted else count
                for place, so_far in enumerate(rest.ways, times * value - least):
                    ways[place] += so_far * weight
            self._spreads[key] = _Spread(rest.low + least, ways, [0, *accumulate(ways)])
        return self._spreads[key]
