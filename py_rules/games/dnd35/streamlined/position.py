"""The heap under the streamlined rules, in which one who only hangs on counts as grappled."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.dnd35.heap import HeapPosition
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.conditions import CLINGING, GRAPPLED, PINNED
from py_rules.melee.conditions import Ends
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import AnyState

KEPT_GRAB = "kept grab"


@dataclass(frozen=True, kw_only=True)
class Position(HeapPosition):
    grappled_type, clinging_type, pin_type = GRAPPLED, CLINGING, PINNED
    pin_ends = Ends.SOURCE_TURN_STARTS

    def is_grappled(self, fighter: str) -> bool:
        is_in = self.grapples.involving(fighter) or self.carrier_of(fighter)
        return bool(is_in) or fighter in self.holds.carried

    @property
    def owes_upkeep(self) -> bool:
        return bool(self.carrier_of(self.turn.fighter)) and KEPT_GRAB not in self.turn.notes

    def clinging(self, hold: Hold) -> Self:
        position = super().clinging(hold)
        return position.noting(KEPT_GRAB) if hold.holder == self.turn.fighter else position

    def opening_turn(self, state: AnyState, narrator: Narrator) -> Self:
        self.tell_of_pins_running_out(state.fighters, narrator, rules.P1)
        return super().opening_turn(state, narrator)


Fight: TypeAlias = State[D20Fighter, Position]
