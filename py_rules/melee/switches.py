"""Conditions that the referee turns on and off, for a ruleset that keeps them as a flat set."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias

from py_rules.engine.fields import Flag, Select, Values
from py_rules.engine.questions import Narrator
from py_rules.engine.state import F, Fighter, P, State
from py_rules.engine.story import Line
from py_rules.melee.procedure import Ruling, Shortcut, fighter_field, named_fighter

Marks: TypeAlias = frozenset[tuple[str, str]]
"""(fighter, condition)"""

ON = Flag("on", "On", default=True)


def marked_line(fighter: Fighter, label: str, *, on: bool) -> Line:
    name = f"“{label.lower()}”"
    change = f"marks {fighter.name} as {name}" if on else f"lifts {name} from {fighter.name}"
    return Line(f"The referee {change}.", by_referee=True)


def switch(fighter: Fighter, condition: str, label: str, *, is_on: bool) -> Shortcut:
    values = {"fighter": fighter.id, "condition": str(condition), "on": not is_on}
    return Shortcut(label, "condition", values, is_on)


@dataclass(frozen=True)
class Switches(Generic[P]):
    labels: Mapping[str, str]
    marks_of: Callable[[P], Marks]
    with_marks: Callable[[P, Marks], P]

    def ruling(self, state: State[F, P]) -> Ruling[F, P]:
        fields = (fighter_field(list(state.fighters.values())), self._field, ON)
        return Ruling("condition", "Condition", fields, self._apply)

    def shortcut(self, position: P, fighter: Fighter, condition: str, label: str = "") -> Shortcut:
        is_on = (fighter.id, condition) in self.marks_of(position)
        return switch(fighter, condition, label or self.labels[condition], is_on=is_on)

    def badges(self, position: P, fighter: Fighter) -> list[str]:
        marks = self.marks_of(position)
        return [label for name, label in self.labels.items() if (fighter.id, name) in marks]

    @property
    def _field(self) -> Select:
        choices = tuple((str(name), label) for name, label in self.labels.items())
        return Select("condition", "Condition", choices, required=True)

    def _apply(self, state: State[F, P], values: Values, narrator: Narrator) -> State[F, P]:
        fighter, name, on = named_fighter(state, values), self._field.get(values), ON.get(values)
        narrator.tell(marked_line(fighter, self.labels[name], on=on))
        marks, mark = self.marks_of(state.position), {(fighter.id, name)}
        return state.at(self.with_marks(state.position, marks | mark if on else marks - mark))
