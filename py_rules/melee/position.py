"""The holds and conditions of a fight. Each game adds what else it has to remember."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Refusal
from py_rules.engine.state import State
from py_rules.melee.conditions import NO_CONDITIONS, Condition, Conditions, ConditionType, Ends
from py_rules.melee.holds import NO_HOLDS, Hold, Holds


@dataclass(frozen=True, kw_only=True)
class HoldsPosition:
    """Saves store a position by its fields' names and types, so a change needs a migration."""

    holds: Holds = NO_HOLDS
    conditions: Conditions = NO_CONDITIONS

    def implied(self, fighter: str) -> Iterable[Condition]:  # noqa: ARG002
        """Return the conditions that this game reads off the holds, such as grappled."""
        return ()

    def conditions_on(self, fighter: str) -> Sequence[Condition]:
        return (*self.implied(fighter), *self.conditions.on(fighter))

    def has(self, fighter: str, kind: ConditionType) -> bool:
        return any(each.type is kind for each in self.conditions_on(fighter))

    def with_holds(self, holds: Holds) -> Self:
        """Replace the holds, and end every condition that depended on a lost one."""
        conditions = self.conditions
        ended = [
            each
            for each in conditions
            if (each.hold and each.hold not in holds.involving(each.hold.target))
            or (each.ends is Ends.WHEN_FREE and not holds.involving(each.fighter))
        ]
        if ended:
            conditions = Conditions(conditions.difference(ended))
        return replace(self, holds=holds, conditions=conditions)

    def holding(self, hold: Hold) -> Self:
        return self if hold in self.holds else replace(self, holds=Holds((*self.holds, hold)))

    def ending(self, holds: Iterable[Hold]) -> Self:
        return self.with_holds(self.holds.without(holds))

    def adding(self, *conditions: Condition) -> Self:
        return replace(self, conditions=Conditions(self.conditions.union(conditions)))

    def lifting(self, conditions: Iterable[Condition]) -> Self:
        left = self.conditions.difference(conditions)
        if len(left) == len(self.conditions):
            return self
        return replace(self, conditions=Conditions(left))

    def clearing(self, fighter: str, *kinds: ConditionType) -> Self:
        """Lift a fighter's conditions of these types, whatever their source."""
        return self.lifting(each for each in self.conditions.on(fighter) if each.type in kinds)

    def expiring(self, moment: Ends, fighter: str = "") -> list[Condition]:
        """Return the conditions that end at a moment of a fighter's turn, or of the round."""
        due = [each for each in self.conditions.in_order if each.ends is moment]
        if moment is Ends.OWN_TURN_ENDS:
            return [each for each in due if each.fighter == fighter]
        return [each for each in due if moment is Ends.ROUND_ENDS or each.source == fighter]


H = TypeVar("H", bound=HoldsPosition)


def condition_modifiers(
    state: State[Any, H], fighter: str, roll: str, other: str | None = None
) -> tuple[Modifier, ...]:
    """Return what a fighter's conditions add to a roll. One type counts once."""
    by_type = {each.type: each for each in state.position.conditions_on(fighter)}
    terms: list[Modifier] = []
    for kind, condition in by_type.items():
        if kind.modifiers and roll in kind.modifiers:
            terms += kind.modifiers[roll](state, condition, other)
    return nonzero(*terms)


def condition_refusal(state: State[Any, H], fighter: str, option_kind: str) -> Refusal | None:
    """Return the chief reason that a fighter's conditions give against a kind of option."""
    for each in sorted(state.position.conditions_on(fighter), key=lambda c: -c.type.severity):
        if each.type.refusal and (refusal := each.type.refusal(state, each, option_kind)):
            return refusal
    return None
