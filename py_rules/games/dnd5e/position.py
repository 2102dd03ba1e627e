"""How 5e reads the holds: only the one who is held is grappled."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import TurnPosition
from py_rules.games.dnd5e.conditions import CLINGING, GRAPPLED, RESTRAINED
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import Hold, HoldKind, Holds
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import Tally

GRIPS = (HoldKind.GRAPPLE, HoldKind.ENGULF)
"""The holds that a victim can escape from, and a holder let go of."""
EXHAUSTION, FROM_INSIDE, FIRST_HIT = "exhaustion", "from-inside", "first-hit"
"""The names of this game's counts. The last two are for one turn."""


@dataclass(frozen=True, kw_only=True)
class Position(TurnPosition):
    down_at: ClassVar[int] = 0
    grappled_type, clinging_type = GRAPPLED, CLINGING

    @property
    def nets(self) -> Holds:
        return self.holds.of_kind(HoldKind.TETHER)

    def grips_on(self, fighter: str) -> list[Hold]:
        return [hold for hold in self.holds.on(fighter) if hold.kind in GRIPS]

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapples.on(fighter) or self.stored(fighter, GRAPPLED))

    def moving_with(self, fighter: str) -> Sequence[str]:
        return sorted({hold.target for hold in self.grapples.by(fighter)})

    def restrains(self, hold: Hold) -> bool:
        return any(each.hold == hold for each in self.stored(hold.target, RESTRAINED))

    def recording(self, hold: Hold, holder: Combatant) -> Self:
        position, attack = super().recording(hold, holder), holder.attack_named(hold.limb)
        is_restraining = hold.kind is HoldKind.GRAPPLE and attack and attack.restrains
        if is_restraining or hold.kind is HoldKind.TETHER:
            return position.adding(Condition(RESTRAINED, hold.target, hold.holder, hold))
        return position

    def letting_go(self, holder: str, victim: str) -> Self:
        return self.ending(hold for hold in self.grips_on(victim) if hold.holder == holder)

    def opening_turn(self, state: AnyState, narrator: Narrator) -> Self:
        position = super().opening_turn(state, narrator)
        if not self.tallies:
            return position
        lasting = (each for each in self.tallies if each[0].name not in {FROM_INSIDE, FIRST_HIT})
        return replace(position, tallies=frozenset(lasting))


Fight: TypeAlias = State[FifthFighter, Position]


def this_turn(state: Fight, name: str, fighter: str, detail: str = "") -> Tally:
    """Name a count that lasts a turn. A table that tells of no turns may still call the rounds."""
    return Tally(name, fighter, f"{detail} {state.round}" if state.is_melee else detail)


def exhaustion(state: Fight, fighter: FifthFighter) -> int:
    own = (EXHAUSTION, fighter.id)
    return sum(n for each, n in state.position.tallies if (each.name, each.fighter) == own)


def spare_hands(state: Fight, fighter: FifthFighter) -> int:
    """Return how many hands hold neither a thing nor a foe."""
    holding = sum(not hold.limb for hold in state.position.grapples.by(fighter.id))
    return hands.free_hands(state, fighter) - holding
