"""How 5e reads the holds: only the one who is held is grappled."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from py_rules.engine.state import State
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import TurnPosition
from py_rules.games.dnd5e.conditions import CLINGING, GRAPPLED, RESTRAINED
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.gear import NaturalAttack


@dataclass(frozen=True, kw_only=True)
class Position(TurnPosition):
    down_at: ClassVar[int] = 0
    grappled_type, clinging_type = GRAPPLED, CLINGING

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapples.on(fighter))

    def moving_with(self, fighter: str) -> Sequence[str]:
        return sorted({hold.target for hold in self.grapples.by(fighter)})

    def restrains(self, hold: Hold) -> bool:
        return any(each.hold == hold for each in self.stored(hold.target, RESTRAINED))

    def recording(self, hold: Hold, holder: Combatant) -> Self:
        position, attack = super().recording(hold, holder), holding_attack(holder, hold)
        if hold.kind is HoldKind.GRAPPLE and attack and attack.restrains:
            return position.adding(Condition(RESTRAINED, hold.target, hold.holder, hold))
        return position

    def taking(self, hold: Hold, holder: Combatant) -> Self:
        """Add a hold in place of any that the holder has on the same target."""
        return self.letting_go(hold.holder, hold.target).recording(hold, holder)


Fight: TypeAlias = State[FifthFighter, Position]


def holding_attack(holder: Combatant, hold: Hold) -> NaturalAttack | None:
    return next((each.natural for each in holder.natural if each.name == hold.limb), None)


def spare_hands(state: Fight, fighter: FifthFighter) -> int:
    """Return how many hands hold neither a thing nor a foe."""
    holding = sum(not hold.limb for hold in state.position.grapples.by(fighter.id))
    return hands.free_hands(state, fighter) - holding
