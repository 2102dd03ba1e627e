"""A context that rolls its own dice and keeps no log, for bouts that nobody watches."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Any, TypeVar, cast

from py_rules.engine.questions import (
    Answers,
    Choice,
    DiceRoll,
    InSecret,
    Pick,
    Question,
    Roll,
    RuleContext,
    Tie,
)
from py_rules.engine.story import Line

T = TypeVar("T")


def first_legal(choice: Choice) -> Pick:
    return Pick(next(option for option in choice.options if not option.refusal))


def repicked(choice: Choice, pick: Pick) -> Pick:
    """Return the same pick from a menu that may be worded differently."""
    name, target = pick.option.id, pick.option.target
    for option in choice.options:
        if option.id == name and option.target == target:
            return pick if option is pick.option else Pick(option, pick.values)
    return first_legal(choice)


class RollingContext(RuleContext):
    is_heard = False

    def __init__(
        self,
        rng: Random,
        choose: Callable[[Choice], Pick] = first_legal,
        given: Answers | None = None,
        known: dict[Hashable, Any] | None = None,
    ) -> None:
        """`known` keeps the results of lasting parts that asked nothing."""
        self._rng = rng
        self._choose = choose
        self._given = given or {}
        self._known, self._asked = known, 0

    def part(self, key: Hashable, play: Callable[[RuleContext], T], *, lasting: bool = False) -> T:
        if not lasting or self._known is None:
            return play(self)
        if key in self._known:
            return cast("T", self._known[key])
        asked, result = self._asked, play(self)
        if asked == self._asked:
            self._known[key] = result
        return result

    def tell(self, line: Line) -> None:
        """Nobody is listening."""

    def ask(self, question: Question[T]) -> T:
        self._asked += 1
        if isinstance(question, Roll):
            return cast("T", self._roll(question))
        if isinstance(question, InSecret):
            return cast("T", tuple(map(self.ask, question.choices)))
        choice = cast("Choice", question)
        pick = self._given.get(choice.key)
        return cast("T", repicked(choice, pick) if pick else self._choose(choice))

    def _roll(self, roll: Roll[Any]) -> object:
        reading: object = self._given.get(roll.key, Tie.AGAIN)
        while reading is Tie.AGAIN:
            reading = roll.read(*map(self._total, roll.dice_rolls))
        return reading

    def _total(self, dice_roll: DiceRoll) -> int:
        total, dice = dice_roll.bonus, dice_roll.dice
        for _ in range(dice.count):
            total += self._rng.randint(1, dice.sides)
        return total
