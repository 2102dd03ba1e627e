"""A ruleset in which fighters hold one another."""

# ruff: noqa: ARG002 (some methods are defaults, for a ruleset to replace)

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from py_rules.engine.questions import Narrator
from py_rules.engine.state import F, State
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.maneuvers import Maneuver
from py_rules.melee.position import H
from py_rules.melee.ruleset import Ruleset


class GrapplingRuleset(Ruleset[F, H]):
    """Its bouts and its melees play the same maneuvers."""

    hold_kinds: tuple[HoldKind, ...] = (HoldKind.GRAPPLE,)

    @property
    @abstractmethod
    def maneuvers(self) -> Sequence[Maneuver[F, H, Any]]:
        """All that a fighter can try, in the order of a menu."""

    def with_maneuvers(self, maneuvers: Sequence[Maneuver[F, H, Any]]) -> Self:
        """Return the same ruleset with another list of maneuvers."""
        kind = type(self)
        changed = type(kind.__name__, (kind,), {"maneuvers": tuple(maneuvers)})
        copy: Self = object.__new__(changed)
        # What the original has worked out and kept may rest on its own list.
        own = vars(self).items()
        vars(copy).update(e for e in own if not isinstance(getattr(kind, e[0], 0), cached_property))
        return copy

    def limbs(self, fighter: F) -> Sequence[str]:
        """Name the natural attacks that take hold. `record-hold` uses the first, unless told."""
        return ()

    def usual_holds(self, fighter: F) -> Sequence[tuple[str, HoldKind]]:
        """Return each limb with the kind of hold that it takes. A stomach's limb is empty."""
        return [(limb, HoldKind.GRAPPLE) for limb in self.limbs(fighter)]

    @abstractmethod
    def record_hold(self, state: State[F, H], hold: Hold, narrator: Narrator) -> State[F, H]:
        """Add a hold that was taken at the table, with its riders, but no roll and no damage.

        The caller has checked that both fighters are up, and has told of the hold. Raise
        `TussleError` only for a hold that this game has no way to play.
        """

    def end_holds(
        self, state: State[F, H], holds: Sequence[Hold], narrator: Narrator
    ) -> State[F, H]:
        """End holds that the referee says are over. The caller has told of it."""
        return state.at(state.position.ending(holds))
