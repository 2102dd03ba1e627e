"""The holds and conditions of a fight. Each game adds what else it has to remember."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Refusal
from py_rules.engine.state import State
from py_rules.melee.conditions import NO_CONDITIONS, Condition, Conditions, ConditionType, Ends
from py_rules.melee.holds import INSIDE, NO_HOLDS, Hold, HoldKind, Holds
from py_rules.melee.tallies import Due, Tally


@dataclass(frozen=True, kw_only=True)
class HoldsPosition:
    """Saves store a position by its fields' names and types, so a change needs a migration."""

    holds: Holds = NO_HOLDS
    conditions: Conditions = NO_CONDITIONS
    tallies: frozenset[tuple[Tally, int]] = frozenset()
    """Every count that is not 0."""
    dues: tuple[Due, ...] = ()
    """What has fallen due and is not yet played, oldest first."""

    def implied(self, fighter: str) -> Iterable[Condition]:  # noqa: ARG002
        """Return the conditions that this game reads off the holds, such as grappled."""
        return ()

    def conditions_on(self, fighter: str) -> Sequence[Condition]:
        return (*self.implied(fighter), *self.conditions.on(fighter))

    def has(self, fighter: str, kind: ConditionType) -> bool:
        return any(each.type is kind for each in self.conditions_on(fighter))

    def with_holds(self, holds: Holds) -> Self:
        """Replace the holds, and end every condition, count and due that rode on a lost one."""
        conditions = self.conditions
        ended = [
            each
            for each in conditions
            if (each.hold and each.hold not in holds.involving(each.hold.target))
            or (each.ends is Ends.WHEN_FREE and not holds.involving(each.fighter))
        ]
        if ended:
            conditions = Conditions(conditions.difference(ended))
        if not (self.tallies or self.dues):
            return replace(self, holds=holds, conditions=conditions)
        tallies = frozenset(e for e in self.tallies if not e[0].hold or e[0].hold in holds)
        dues = tuple(each for each in self.dues if each.hold in holds)
        return replace(self, holds=holds, conditions=conditions, tallies=tallies, dues=dues)

    def inside_of(self, fighter: str) -> Hold | None:
        """Return the hold by which a fighter is swallowed or engulfed."""
        if fighter not in self.holds.carried:
            return None
        return next((hold for hold in self.holds.on(fighter) if hold.kind in INSIDE), None)

    def swallower_of(self, fighter: str) -> str | None:
        swallows = self.holds.of_kind(HoldKind.SWALLOW)
        return next((hold.holder for hold in swallows if hold.target == fighter), None)

    def count(self, tally: Tally) -> int:
        return next((amount for each, amount in self.tallies if each == tally), 0)

    def counts(self, name: str, fighter: str) -> dict[str, int]:
        """Return a fighter's counts of one name, by their details."""
        own = (e for e in self.tallies if (e[0].name, e[0].fighter) == (name, fighter))
        return dict(sorted((tally.detail, amount) for tally, amount in own))

    def with_count(self, tally: Tally, amount: int) -> Self:
        others = frozenset(each for each in self.tallies if each[0] != tally)
        return replace(self, tallies=others | {(tally, amount)} if amount else others)

    def counting(self, tally: Tally, more: int) -> Self:
        return self.with_count(tally, self.count(tally) + more)

    def falling_due(self, *dues: Due) -> Self:
        """Add what is due. What the table has left unplayed since last turn is not doubled."""
        return replace(self, dues=tuple(dict.fromkeys((*self.dues, *dues)))) if dues else self

    def dues_between(self, source: str, victim: str) -> list[Due]:
        return [each for each in self.dues if (each.source, each.victim) == (source, victim)]

    def without_dues(self, played: Sequence[Due]) -> Self:
        return replace(self, dues=tuple(each for each in self.dues if each not in played))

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
        ended = [each for each in self.conditions if each.type in kinds and each.fighter == fighter]
        return self.lifting(ended) if ended else self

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
    conditions = state.position.conditions_on(fighter)
    if not conditions:
        return ()
    by_type = {each.type: each for each in conditions}
    terms: list[Modifier] = []
    for kind, condition in by_type.items():
        if kind.modifiers and roll in kind.modifiers and kind.name not in state.replaced_conditions:
            terms += kind.modifiers[roll](state, condition, other)
    return nonzero(*terms)


def condition_refusal(state: State[Any, H], fighter: str, option_kind: str) -> Refusal | None:
    """Return the chief reason that a fighter's conditions give against a kind of option."""
    conditions = state.position.conditions_on(fighter)
    if len(conditions) > 1:
        conditions = sorted(conditions, key=lambda each: -each.type.severity)
    for each in conditions:
        if each.type.refusal and (refusal := each.type.refusal(state, each, option_kind)):
            return refusal
    return None
