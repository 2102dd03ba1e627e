"""Conditions that the referee turns on and off."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from py_rules.engine.fields import Flag, Select, Values
from py_rules.engine.questions import Narrator
from py_rules.engine.state import F, Fighter, State
from py_rules.engine.story import Line
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import H, HoldsPosition
from py_rules.melee.procedure import Ruling, Shortcut, any_fighter, named_fighter

ON = Flag("on", "On", default=True)


def marked_line(fighter: Fighter, label: str, *, on: bool) -> Line:
    name = f"“{label.lower()}”"
    change = f"marks {fighter.name} as {name}" if on else f"lifts {name} from {fighter.name}"
    return Line(f"The referee {change}.", by_referee=True)


def switch(fighter: Fighter, condition: str, label: str, *, is_on: bool) -> Shortcut:
    values = {"fighter": fighter.id, "condition": str(condition), "on": not is_on}
    return Shortcut(label, "condition", values, is_on)


def switched(position: H, fighter: str, kind: ConditionType, *, on: bool) -> H:
    """Give a fighter a condition until it is lifted, or lift it whatever its source."""
    if not on:
        return position.clearing(fighter, kind)
    return position if position.has(fighter, kind) else position.adding(Condition(kind, fighter))


@dataclass(frozen=True)
class ConditionSwitches:
    """The `condition` ruling, with its one-tap switches and its badges."""

    types: Sequence[ConditionType]
    change: Callable[..., Any] = switched
    """It is called like `switched`. A game replaces it if a condition has consequences."""

    def ruling(self, state: State[F, H]) -> Ruling[F, H]:
        fields = (any_fighter(state), self._field, ON)
        return Ruling("condition", "Condition", fields, self._apply)

    def shortcut(
        self, position: HoldsPosition, fighter: Fighter, kind: ConditionType, label: str = ""
    ) -> Shortcut:
        return switch(fighter, kind.name, label or kind.label, is_on=position.has(fighter.id, kind))

    def shortcuts(self, position: HoldsPosition, fighter: Fighter) -> list[Shortcut]:
        return [self.shortcut(position, fighter, kind) for kind in self.types]

    def badges(self, position: HoldsPosition, fighter: Fighter) -> list[str]:
        return [kind.label for kind in self.types if position.has(fighter.id, kind)]

    def follow(
        self,
        state: State[F, H],
        fighter_id: str,  # noqa: ARG002
        kind: ConditionType,  # noqa: ARG002
        narrator: Narrator,  # noqa: ARG002
    ) -> State[F, H]:
        """Draw the consequences of a switch that has just changed, beyond the position."""
        return state

    @property
    def _field(self) -> Select:
        choices = tuple((kind.name, kind.label) for kind in self.types)
        return Select("condition", "Condition", choices, required=True)

    def _apply(self, state: State[F, H], values: Values, narrator: Narrator) -> State[F, H]:
        fighter = named_fighter(state, values)
        name = self._field.get(values)
        on = ON.get(values)
        kind = next(each for each in self.types if each.name == name)
        words = kind.adjective if on and kind.adjective else kind.label
        narrator.tell(marked_line(fighter, words, on=on))
        after = state.at(self.change(state.position, fighter.id, kind, on=on))
        if state.position.has(fighter.id, kind) == on:
            return after
        return self.follow(after, fighter.id, kind, narrator)
