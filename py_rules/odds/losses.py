"""Damage without a branch for each face of its dice.

Fighters are made too sturdy to fall, and each kind of damage roll is answered with a marker: a
power of two of its own. The rules subtract markers as they would any damage, so the hit points
that a fighter has lost say which rolls hurt them, and how often. The dice are added up later.
"""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import Any, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Roll
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.readings import MOST_COMBINATIONS, Counts, Shape, readings, shape_of
from py_rules.odds.work import TooMuchError

_PLAIN_BITS = 32
"""Room for damage that is no marker, such as a table's."""
_MARKER_BITS = 8
_MOST_MARKERS = 200
_STURDY = 1 << (_PLAIN_BITS + _MARKER_BITS * (_MOST_MARKERS + 1))

Joint: TypeAlias = tuple[list[tuple[int, int, int]], int]


def sturdy(state: AnyState) -> AnyState:
    return replace(state, hit_points=dict.fromkeys(state.fighters, _STURDY), nonlethal_damage={})


def reserve(ruleset: AnyRuleset, state: AnyState, fighter: str) -> int:
    """Return the damage that would fell this fighter. It is 1 in a game where nobody falls."""
    if ruleset.down_at is None:
        return 1
    nonlethal = state.nonlethal(fighter) if ruleset.has_nonlethal else 0
    return state.hit_points[fighter] - nonlethal - ruleset.down_at


def loss(ruleset: AnyRuleset, before: AnyState, after: AnyState, fighter: str) -> int:
    return max(0, net_loss(ruleset, before, after, fighter))


def net_loss(ruleset: AnyRuleset, before: AnyState, after: AnyState, fighter: str) -> int:
    """Return the damage that a fighter has taken, which is negative for one who has healed."""
    lost = before.hit_points[fighter] - after.hit_points[fighter]
    if ruleset.has_nonlethal:
        lost += after.nonlethal(fighter) - before.nonlethal(fighter)
    return lost


class Markers:
    def __init__(self) -> None:
        self._markers: dict[Shape, int] = {}
        self._spreads: dict[int, Counts] = {}
        self._joints: dict[tuple[int, int], Joint] = {}
        self._means: dict[int, Fraction] = {}

    def marker(self, roll: Roll[Any]) -> int:
        shape = shape_of(roll)
        if shape not in self._markers:
            if len(self._markers) == _MOST_MARKERS:
                raise TooMuchError("kinds of damage")
            self._markers[shape] = 1 << (_PLAIN_BITS + _MARKER_BITS * len(self._markers))
        return self._markers[shape]

    def spread(self, lost: int) -> Counts:
        """Return each amount of damage that a loss stands for, with its weight."""
        if lost not in self._spreads:
            plain, rolls = self._split(lost)
            amounts: Counts = [(plain, 1)]
            for roll in rolls:
                if len(amounts) * len(roll) > MOST_COMBINATIONS:
                    raise TooMuchError("dice")
                added: Counter[int] = Counter()
                for amount, ways in amounts:
                    for more, more_ways in roll:
                        added[amount + more] += ways * more_ways
                amounts = list(added.items())
            self._spreads[lost] = amounts
        return self._spreads[lost]

    def joint(self, first: int, second: int) -> Joint:
        """Return each pair of amounts that two fighters' losses stand for, and the total weight."""
        joint = self._joints.get((first, second))
        if joint is None:
            spreads = self.spread(first), self.spread(second)
            if len(spreads[0]) * len(spreads[1]) > MOST_COMBINATIONS:
                raise TooMuchError("dice")
            pairs = [(a, b, m * n) for (a, m), (b, n) in product(*spreads)]
            joint = self._joints[first, second] = pairs, sum(ways for _, _, ways in pairs)
        return joint

    def mean(self, lost: int) -> Fraction:
        if lost not in self._means:
            plain, rolls = self._split(lost)
            means = (
                Fraction(sum(amount * ways for amount, ways in roll), sum(ways for _, ways in roll))
                for roll in rolls
            )
            self._means[lost] = sum(means, Fraction(plain))
        return self._means[lost]

    def _split(self, lost: int) -> tuple[int, list[Counts]]:
        rolls = [
            readings(shape)
            for shape, marker in self._markers.items()
            for _ in range(lost // marker % (1 << _MARKER_BITS))
        ]
        return lost % (1 << _PLAIN_BITS), rolls
