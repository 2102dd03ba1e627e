"""The heap under the streamlined rules, in which one who only hangs on counts as grappled."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.dnd35.heap import HeapPosition
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.conditions import CLINGING, GRAPPLED, PINNED
from py_rules.melee.conditions import Condition, ConditionType, Ends
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import AnyState

KEPT_GRAB = "kept grab"


@dataclass(frozen=True, kw_only=True)
class Position(HeapPosition):
    pin_type: ClassVar[ConditionType] = PINNED
    pin_ends: ClassVar[Ends] = Ends.SOURCE_TURN_STARTS

    def implied(self, fighter: str) -> Iterator[Condition]:
        if self.is_grappled(fighter):
            yield Condition(GRAPPLED, fighter)
        if carrier := self.carrier_of(fighter):
            yield Condition(CLINGING, fighter, carrier)

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapples.involving(fighter) or self.carrier_of(fighter))

    @property
    def owes_upkeep(self) -> bool:
        return bool(self.carrier_of(self.turn.fighter)) and KEPT_GRAB not in self.turn.notes

    def clinging(self, hold: Hold) -> Self:
        position = super().clinging(hold)
        return position.noting(KEPT_GRAB) if hold.holder == self.turn.fighter else position

    def opening_turn(self, state: AnyState, narrator: Narrator) -> Self:
        position = self.with_pin_run_out(state.fighters, narrator, rules.P1)
        return super(Position, position).opening_turn(state, narrator)

    def canonical_hold(self, hold: Hold) -> Hold:
        return super().canonical_hold(hold._replace(limb=""))


Fight: TypeAlias = State[D20Fighter, Position]
