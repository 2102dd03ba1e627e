"""A maneuver is one value, and a menu is made from a list of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Generic, TypeAlias, TypeVar

from py_rules.engine.citations import Rule
from py_rules.engine.fields import Values
from py_rules.engine.questions import Refusal
from py_rules.engine.state import F, P, State
from py_rules.engine.table_rules import TABLE_RULE, is_off
from py_rules.melee.presence import gone

A = TypeVar("A")
"""A game's own record of one way to try a maneuver: its label, cost, refusal and resolution."""

Targets: TypeAlias = Callable[[State[F, P], F, F | None], Iterable[F | None]]
"""Given the actor, and the target that the table has named if any, lists whom to offer it on."""


SWITCHED_OFF = Refusal("The table's own rules have this switched off", TABLE_RULE)


@dataclass(frozen=True)
class Maneuver(Generic[F, P, A]):
    """One thing that a fighter can try. A game may add fields, such as its cost."""

    id: str
    rule: Rule
    targets: Targets[F, P]
    offers: Callable[[State[F, P], F, Any], Iterable[A]]
    """Given the actor and one of `targets`, lists each way to try it, refused ones too."""
    part_of: str = field(default="", kw_only=True)
    """The maneuver that this is another way of doing, and is switched off with."""

    def switched_off(self, options: Values) -> Refusal | None:
        """Return the refusal of a maneuver that the table's rules switch off."""
        return SWITCHED_OFF if is_off(options, self.part_of or self.id) else None


M = TypeVar("M", bound=Maneuver[Any, Any, Any])


def no_target(_state: State[F, P], _actor: F, _named: F | None) -> tuple[None]:
    return (None,)


def other_sides(state: State[F, P], actor: F, named: F | None) -> list[F]:
    return [named] if named else [e for e in state.fighters.values() if e.side != actor.side]


def aimed(
    maneuvers: Sequence[M], state: State[F, P], actor: F, named: F | None = None
) -> Iterator[tuple[M, F | None]]:
    """List each maneuver with each of its targets, in the order of a menu.

    Neighbours that share their `targets` are listed target by target, so that all that can be done
    to one foe stands together.
    """
    left = gone(state)
    for targets, neighbours in groupby(maneuvers, lambda each: each.targets):
        group = list(neighbours)
        for target in targets(state, actor, named):
            if left and target and target.id in left:
                continue
            for maneuver in group:
                yield maneuver, target
