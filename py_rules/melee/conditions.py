"""Conditions and effects. Each is a value with its source and its end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from py_rules.engine.citations import UNCITED, Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal
from py_rules.engine.state import State
from py_rules.melee.holds import Hold

ModifierSource: TypeAlias = Callable[[State[Any, Any], "Condition", str | None], Iterable[Modifier]]
"""Given the state, the condition and the other fighter in the roll, if there is one."""


@dataclass(frozen=True, eq=False)
class ConditionType:
    """What a condition does in one game."""

    name: str
    """A lower-case word. Saves hold it, so a new name needs a migration."""
    label: str
    rule: Rule = UNCITED
    _: KW_ONLY
    modifiers: Mapping[str, ModifierSource] | None = None
    """What it adds, by the game's name for the roll or the number."""
    refusal: Callable[[State[Any, Any], "Condition", str], Refusal | None] | None = None
    """Why its bearer cannot take an option of the given kind."""
    severity: int = 0
    """If several conditions refuse an option, the most severe one gives the reason."""
    adjective: str = ""
    """How its bearer is described, if the label is a noun: "raging" for Rage."""
    is_bookkeeping: bool = False
    """Whether it only helps the rules remember, and so is left out of the API's `conditions`."""


class Ends(StrEnum):
    WHEN_LIFTED = "when-lifted"
    WHEN_FREE = "when-free"
    """When its bearer is left in no hold."""
    SOURCE_TURN_STARTS = "source-turn-starts"
    SOURCE_TURN_ENDS = "source-turn-ends"
    OWN_TURN_ENDS = "own-turn-ends"
    ROUND_ENDS = "round-ends"


class Condition(NamedTuple):
    """A condition that one fighter has."""

    type: ConditionType
    fighter: str
    source: str = ""
    """The fighter who caused it. It is empty for the referee, or for nobody in particular."""
    hold: Hold | None = None
    """The hold that it rides on, and ends with."""
    ends: Ends = Ends.WHEN_LIFTED


class Conditions(frozenset[Condition]):
    """Conditions, indexed on first use. Queries answer in a fixed order, as a story needs."""

    def on(self, fighter: str) -> Sequence[Condition]:
        return self._by_fighter.get(fighter, ())

    def of_type(self, kind: ConditionType) -> Sequence[Condition]:
        return self._by_type.get(kind, ())

    def bearers(self, kinds: tuple[ConditionType, ...]) -> frozenset[str]:
        """Return the fighters who have a condition of any of these types."""
        found = self._bearers.get(kinds)
        if found is None:
            found = frozenset([each.fighter for each in self if each.type in kinds])
            self._bearers[kinds] = found
        return found

    @cached_property
    def riding(self) -> "Conditions":
        """Those that ride on a hold."""
        return Conditions([each for each in self if each.hold])

    @cached_property
    def _bearers(self) -> dict[tuple[ConditionType, ...], frozenset[str]]:
        return {}

    @cached_property
    def in_order(self) -> Sequence[Condition]:
        return sorted(self, key=lambda c: (c.fighter, c.type.name, c.source, c.hold or (), c.ends))

    @cached_property
    def _by_fighter(self) -> Mapping[str, Sequence[Condition]]:
        index: dict[str, list[Condition]] = {}
        for condition in self.in_order:
            index.setdefault(condition.fighter, []).append(condition)
        return index

    @cached_property
    def _by_type(self) -> Mapping[ConditionType, Sequence[Condition]]:
        index: dict[ConditionType, list[Condition]] = {}
        for condition in self.in_order:
            index.setdefault(condition.type, []).append(condition)
        return index


NO_CONDITIONS = Conditions()
