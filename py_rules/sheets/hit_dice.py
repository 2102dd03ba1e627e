"""A monster's Hit Dice, as a sheet writes them."""

import re
from dataclasses import dataclass

from py_rules.engine.prose import quoted


@dataclass(frozen=True)
class HitDice:
    count: float
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "HitDice":
        """Read `4+1`, `1-1`, `5*`, `3d8+3` or `1/2`."""
        compact = re.sub(r"\s*([-+/])\s*", r"\1", text.lower().replace("*", "").strip())
        if compact in {"1/2", "½", "0.5", ".5"}:
            return cls(0.5)
        if compact in {"1/4", "¼", "0.25", ".25"}:
            return cls(0.25)
        match = re.fullmatch(r"([1-9]\d?)(?:d8)?([+-]\d{1,2})?", compact, re.ASCII)
        if not match:
            raise ValueError(f"must be Hit Dice such as 3, 4+1, 1-1 or 1/2, not {quoted(text)}")
        dice = cls(int(match[1]), int(match[2] or 0))
        if dice.count > 1 and -dice.plus > dice.count:
            raise ValueError(f"{quoted(text)} looks like a range; give this one's Hit Dice")
        return dice

    def __str__(self) -> str:
        if self.count < 1:
            return f"1/{round(1 / self.count)}"
        return f"{self.count}{self.plus:+}" if self.plus else str(self.count)

    @property
    def average_hit_points(self) -> int:
        return max(1, int(4.5 * self.count) + self.plus)
