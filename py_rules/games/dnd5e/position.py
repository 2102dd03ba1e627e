"""How 5e reads the holds: only the one who is held is grappled."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.state import State
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import TurnPosition
from py_rules.games.dnd5e.conditions import CLINGING, GRAPPLED, RESTRAINED
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import Hold, HoldKind, Holds
from py_rules.sheets.attacks import NaturalAttack


@dataclass(frozen=True, kw_only=True)
class Position(TurnPosition):
    down_at: ClassVar[int] = 0
    grappled_type, clinging_type = GRAPPLED, CLINGING

    net_damage: frozenset[tuple[Hold, int]] = frozenset()

    @property
    def nets(self) -> Holds:
        return self.holds.of_kind(HoldKind.TETHER)

    def damage_to(self, net: Hold) -> int:
        return dict(self.net_damage).get(net, 0)

    def with_net_damage(self, net: Hold, taken: int) -> Self:
        return replace(self, net_damage=frozenset({**dict(self.net_damage), net: taken}.items()))

    def with_holds(self, holds: Holds) -> Self:
        position = super().with_holds(holds)
        if not self.net_damage:
            return position
        return replace(position, net_damage=frozenset(e for e in self.net_damage if e[0] in holds))

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapples.on(fighter))

    def moving_with(self, fighter: str) -> Sequence[str]:
        return sorted({hold.target for hold in self.grapples.by(fighter)})

    def restrains(self, hold: Hold) -> bool:
        return any(each.hold == hold for each in self.stored(hold.target, RESTRAINED))

    def recording(self, hold: Hold, holder: Combatant) -> Self:
        position, attack = super().recording(hold, holder), holding_attack(holder, hold)
        is_restraining = hold.kind is HoldKind.GRAPPLE and attack and attack.restrains
        if is_restraining or hold.kind is HoldKind.TETHER:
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
