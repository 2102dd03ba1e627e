"""The heap as the book has it, with holds at −20 and pins that can silence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self, TypeAlias

from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.conditions import CLINGING
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.limbs import is_further_victim, leaves_it_free
from py_rules.games.dnd35.heap import HeapPosition
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.conditions import (
    GRAPPLED,
    HAS_PINNED,
    LIGHT_HOLD,
    PINNED,
    PINNING,
    SILENCED,
)
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.holds import Hold, HoldKind, Holds
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import switched

BEGAN_GRAPPLING = "began grappling"


@dataclass(frozen=True, kw_only=True)
class Position(HeapPosition):
    grappled_type, clinging_type, pin_type = GRAPPLED, CLINGING, PINNED
    pin_ends = Ends.SOURCE_TURN_ENDS

    def implied(self, fighter: str) -> Iterator[Condition]:
        yield from super().implied(fighter)
        if self.pinned_by(fighter) and self.is_grappled(fighter):
            yield Condition(PINNING, fighter)

    def is_grappled(self, fighter: str) -> bool:
        is_in = bool(self.grapples.involving(fighter)) and not self.stored(fighter, LIGHT_HOLD)
        return is_in or fighter in self.holds.carried

    @property
    def stale_pins(self) -> list[str]:
        """Those whom the acting fighter pinned in an earlier turn, and has not pinned again."""
        pinner = self.turn.fighter
        return [] if self.stored(pinner, HAS_PINNED) else self.pinned_by(pinner)

    def grappling(self, hold: Hold, *, is_light: bool = False) -> Self:
        """Add a hold. It ends any −20 of either fighter, but the holder has one if `is_light`."""
        position = super().grappling(hold).clearing(hold.target, LIGHT_HOLD)
        return switched(position, hold.holder, LIGHT_HOLD, on=is_light)

    def recording(self, hold: Hold, holder: Combatant) -> Self:
        if hold.kind is HoldKind.GRAPPLE and hold.limb:
            is_light = is_further_victim(self, hold) or bool(self.stored(holder.id, LIGHT_HOLD))
            is_spared = leaves_it_free(holder, hold.limb) and not self.is_grappled(holder.id)
            return self.grappling(hold, is_light=is_light or is_spared)
        return super().recording(hold, holder)

    def pinning(self, pinner: str, victim: str) -> Self:
        position = super().pinning(pinner, victim).clearing(victim, LIGHT_HOLD)
        return position.adding(Condition(HAS_PINNED, pinner, pinner, ends=Ends.SOURCE_TURN_STARTS))

    def with_holds(self, holds: Holds) -> Self:
        return super().with_holds(holds).tidied()

    def releasing(self, pinner: str) -> Self:
        return super().releasing(pinner).tidied()

    def unpinning(self, victim: str) -> Self:
        return super().unpinning(victim).tidied()

    def tidied(self) -> Self:
        """End silence along with the last pin, and the −20 along with the last grapple."""
        return self.lifting(
            each
            for each in self.conditions
            if (each.type is SILENCED and not self.is_pinned(each.fighter))
            or (each.type is LIGHT_HOLD and not self.grapples.involving(each.fighter))
        )

    def opening_turn(self, state: AnyState, narrator: Narrator) -> Self:
        position = super().opening_turn(state, narrator)
        is_grappling = self.grapples.involving(self.turn.fighter)
        return position.noting(BEGAN_GRAPPLING) if is_grappling else position

    def closing_turn(self, state: AnyState, narrator: Narrator) -> Self:
        if self.stale_pins:
            self.tell_of_pins_running_out(state.fighters, narrator, rules.P1)
            return self.releasing(self.turn.fighter)
        return self.clearing(self.turn.fighter, HAS_PINNED)

    def end_turn_warning(self) -> str:
        return "A pin that is not won again runs out." if self.stale_pins else ""


Fight: TypeAlias = State[D20Fighter, Position]
