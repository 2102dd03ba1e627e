"""Dice notation. Nothing here rolls: faces always come from outside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from py_rules.engine.fields import Whole
from py_rules.engine.prose import quoted

MOST_DICE = 1000
MOST_SIDES = 1000


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read `2d4+1`, `d6`, a fixed `3`, or a range as old books print it, `2-8`."""
        compact = re.sub(r"\s*([-+d])\s*", r"\1", text.lower()).replace("d%", "d100")
        if match := re.fullmatch(r"(\d{0,4})d(\d{1,4})([+-]\d{1,4})?", compact, re.ASCII):
            dice = cls(int(match[1] or 1), int(match[2]), int(match[3] or 0))
        elif match := re.fullmatch(r"(\d{1,3})-(\d{1,3})", compact, re.ASCII):
            dice = cls._spanning(int(match[1]), int(match[2]))
        elif re.fullmatch(r"\d{1,4}", compact, re.ASCII):
            return cls(0, 0, int(compact))
        else:
            raise ValueError(f"must be dice such as 1d6, 2d4+1 or 2-8, not {quoted(text)}")
        if not (1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES):
            raise ValueError(
                f"must be 1 to {MOST_DICE:,} dice of 2 to {MOST_SIDES:,} sides, not {quoted(text)}"
            )
        return dice

    @classmethod
    def _spanning(cls, low: int, high: int) -> "Dice":
        """Return the usual dice that span a range with the least plus: 3-12 is 3d4, not 1d10+2."""
        for count in range(low, 0, -1):
            sides, left = divmod(high - low + count, count)
            if not left and (sides in {4, 6, 8, 10, 12, 20} or (count == 1 and sides in {2, 3})):
                return cls(count, sides, low - count)
        raise ValueError(f"no usual dice give {low}-{high}; write them out, such as 2d4+1")

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.plus

    @property
    def bare(self) -> str:
        """Return the dice without their plus, such as `2d4`."""
        return f"{self.count}d{self.sides}"

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.bare}{self.plus:+}" if self.plus else self.bare

    def read_faces(self, faces: Sequence[object], label: str) -> tuple[int, ...]:
        face = Whole("faces", f"{label} (d{self.sides})", 1, self.sides)
        if len(faces) != self.count:
            raise face.error(f"needs {self.count} for {self.bare}, not {len(faces)}")
        # Percentile dice show 100 as 00.
        shown = (100 if self.sides == 100 and raw == "00" else raw for raw in faces)
        return tuple(face.get({"faces": raw}) for raw in shown)


D20 = Dice(1, 20)
D100 = Dice(1, 100)
