"""Every way that a round's dice can read, found once by running its rule.

Which dice are rolled, and the swing that they come to, depend only on how the earlier ones read.
So one list serves every pair of wrestlers, and only the dice's chances differ.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar, cast

from py_rules.engine.bands import Banded
from py_rules.engine.odds_model import kind_of
from py_rules.engine.questions import AtLeast, Question, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling.position import Contest, Match, wrestlers
from py_rules.games.adnd.arm_wrestling.pushes import swing_of

T = TypeVar("T")


class Reading(NamedTuple):
    """How one wrestler's die read."""

    roll: str
    wrestler: int
    value: object


class Flow(NamedTuple):
    pushes: tuple[Reading, ...]
    saves: tuple[Reading, ...]
    swing: int


def clean_flows(state: Contest, match: Match) -> Iterator[Flow]:
    """List the ways for a round to go without a foul, when each adds the bonus to their push."""
    adds = dict.fromkeys(wrestlers(state, match), True)
    scripts: list[list[object]] = [[]]
    known: dict[Hashable, Any] = {}
    for script in scripts:
        reader = Reader(match, script, known)
        try:
            swing = swing_of(state, match, adds, reader)
        except _UnreadError as unread:
            scripts += [[*script, each] for each in _readings(unread.roll)]
        else:
            if swing is not None:
                yield Flow(tuple(reader.pushes), tuple(reader.saves), swing)


def _readings(roll: Roll[Any]) -> Sequence[object]:
    """List all that a roll can read as, whatever is added to it."""
    if isinstance(roll.read, Banded):
        rows = dict.fromkeys(row for _, row in roll.read.rows)
        return list(product(rows, repeat=len(roll.dice_rolls)))
    # The only other roll names a foul that has been called already.
    return (True, False) if isinstance(roll.read, AtLeast) else [roll.read(1)]


class _UnreadError(Exception):
    def __init__(self, roll: Roll[Any]) -> None:
        self.roll = roll


class Reader(RuleContext):
    """Answers each roll from a script, and stops the rule at the first that goes beyond it."""

    is_heard = False

    def __init__(
        self, match: Match, script: Sequence[object] = (), known: dict[Hashable, Any] | None = None
    ) -> None:
        """`known` keeps the results of parts that asked nothing."""
        self._known = {} if known is None else known
        self._match, self._script = match, list(reversed(script))
        self.pushes: list[Reading] = []
        self.saves: list[Reading] = []

    def tell(self, line: Line) -> None:
        """Nobody is listening."""

    def part(self, key: Hashable, play: Callable[[RuleContext], T], *, lasting: bool = False) -> T:  # noqa: ARG002
        if key in self._known:
            return cast("T", self._known[key])
        left, result = len(self._script), play(self)
        if left == len(self._script):
            self._known[key] = result
        return result

    def ask(self, question: Question[T]) -> T:
        roll = cast("Roll[T]", question)
        if not self._script:
            raise _UnreadError(roll)
        answer = self._script.pop()
        is_push = isinstance(roll.read, Banded)
        values = cast("Sequence[object]", answer) if is_push else [answer]
        for die, value in zip(roll.dice_rolls, values, strict=True):
            reading = Reading(
                kind_of(die.key), self._match.wrestlers.index(str(die.fighter)), value
            )
            (self.pushes if is_push else self.saves).append(reading)
        return cast("T", answer)
