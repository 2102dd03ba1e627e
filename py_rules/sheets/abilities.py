"""AD&D 1e Strength and Dexterity."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from py_rules.engine.bands import band
from py_rules.engine.prose import quoted

UNENCUMBERED_LB = 35
MOST_CARRIED_LB = 150


class _Row(NamedTuple):
    to_hit: int
    damage: int
    allowance_lb: int


_STRENGTH = {
    3: _Row(-3, -1, -35),
    4: _Row(-2, -1, -25),
    6: _Row(-1, 0, -15),
    8: _Row(0, 0, 0),
    12: _Row(0, 0, 10),
    14: _Row(0, 0, 20),
    16: _Row(0, 1, 35),
    17: _Row(1, 1, 50),
    18: _Row(1, 2, 75),
    19: _Row(3, 7, 450),
    20: _Row(3, 8, 500),
    21: _Row(4, 9, 600),
    22: _Row(4, 10, 750),
    23: _Row(5, 11, 900),
    24: _Row(6, 12, 1200),
    25: _Row(7, 14, 1500),  # This allowance is unverified.
}
_EXCEPTIONAL = {
    1: _Row(1, 3, 100),
    51: _Row(2, 3, 125),
    76: _Row(2, 4, 150),
    91: _Row(2, 5, 200),
    100: _Row(3, 6, 300),
}
_DEXTERITY_AC = {3: 4, 4: 3, 5: 2, 6: 1, 7: 0, 15: -1, 16: -2, 17: -3, 18: -4}
EXCEPTIONAL_SCORES = ("18/01", "18/51", "18/76", "18/91", "18/00")
"""The lowest score in each band of exceptional Strength."""


@dataclass(frozen=True, order=True)
class Strength:
    """A score, ordered so that 18 < 18/01 < 18/00 < 19. Scores off the table use its ends."""

    score: int
    percentile: int = 0

    @classmethod
    def parse(cls, text: str) -> "Strength":
        compact = re.sub(r"\s*([/(])\s*", "/", text).removesuffix(")").removesuffix("%")
        if match := re.fullmatch(r"18/(\d\d|100|[1-9])", compact, re.ASCII):
            return cls(18, int(match[1]) or 100)
        if re.fullmatch(r"[1-9]\d?", text, re.ASCII):
            return cls(int(text))
        raise ValueError(f"must be a score from 1 to 99, or 18/01 to 18/00, not {quoted(text)}")

    def __str__(self) -> str:
        return f"18/{self.percentile % 100:02}" if self.percentile else str(self.score)

    @cached_property
    def _row(self) -> _Row:
        if self.percentile:
            return band(_EXCEPTIONAL, self.percentile)
        return band(_STRENGTH, self.score)

    @property
    def tenths(self) -> int:
        """Return the full tens of exceptional Strength. Above 18 all count, so 19 beats 18/20."""
        return 10 if self.score > 18 else self.percentile // 10

    @property
    def to_hit(self) -> int:
        return self._row.to_hit

    @property
    def damage(self) -> int:
        return self._row.damage

    @property
    def ordinary_load_lb(self) -> int:
        return UNENCUMBERED_LB + self._row.allowance_lb

    @property
    def greatest_load_lb(self) -> int:
        return MOST_CARRIED_LB + self._row.allowance_lb

    def lift_lb(self, own_weight_lb: float) -> float:
        """Return the weight that can be lifted overhead."""
        if self.score < 18:
            return 10 * self.score
        points = self.percentile if self.score == 18 else 100
        extra = min(points, 50) + 4 * max(0, min(points, 90) - 50) + 8 * max(0, points - 90)
        lift = min(max(180, own_weight_lb) + extra, 2 * own_weight_lb)
        # The book stops at 18/00. Beyond it we never rate a lift below the greatest load.
        return lift if self.score == 18 else max(lift, self.greatest_load_lb)


def dexterity_ac_adjustment(dexterity: int) -> int:
    """Return Dexterity's change to armor class, in which negative is better."""
    return band(_DEXTERITY_AC, dexterity)


def dexterity_reaction(dexterity: int) -> int:
    return band({3: -3, 4: -2, 5: -1, 6: 0, 16: 1, 17: 2, 18: 3}, dexterity)
