"""A position for games in which each hold has one holder and one who is held."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from py_rules.games.d20.turns.position import TurnPosition

H = TypeVar("H", bound=tuple[Any, ...])
"""A game's own record of a hold. It starts with the holder and the victim."""


@dataclass(frozen=True)
class HoldsPosition(TurnPosition, Generic[H]):
    holds: frozenset[H] = frozenset()

    def holds_by(self, holder: str) -> list[H]:
        return sorted(hold for hold in self.holds if hold[0] == holder)

    def holds_on(self, victim: str) -> list[H]:
        return sorted(hold for hold in self.holds if hold[1] == victim)

    def hold(self, holder: str, victim: str) -> H | None:
        return next((hold for hold in self.holds if hold[:2] == (holder, victim)), None)
