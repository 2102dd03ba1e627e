"""Who holds whom. In 5e only the one who is held is grappled."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.state import State
from py_rules.games.d20.turns.holds import HoldsPosition
from py_rules.games.d20.turns.position import Fighters
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.melee.switches import Marks, Switches

PRONE, INCAPACITATED = "prone", "incapacitated"
ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"


class Hold(NamedTuple):
    holder: str
    victim: str
    attack: str = ""
    """The natural attack that holds, or nothing for a hand."""
    restrains: bool = False


@dataclass(frozen=True)
class Position(HoldsPosition[Hold]):
    down_at: ClassVar[int] = 0

    conditions: Marks = frozenset()

    @property
    def has_holds(self) -> bool:
        return bool(self.holds)

    def is_grappled(self, fighter: str) -> bool:
        return any(hold.victim == fighter for hold in self.holds)

    def is_restrained(self, fighter: str) -> bool:
        return any(hold.restrains for hold in self.holds_on(fighter))

    def held_with(self, fighter: str) -> tuple[str, ...]:
        return tuple(hold.victim for hold in self.holds_by(fighter))

    def is_in_a_hold(self, fighter: str) -> bool:
        return any(fighter in hold[:2] for hold in self.holds)

    def has(self, fighter: str, condition: str) -> bool:
        return (fighter, condition) in self.conditions

    def holding(self, hold: Hold) -> Self:
        return replace(self, holds=self.letting_go(hold.holder, hold.victim).holds | {hold})

    def letting_go(self, holder: str, victim: str) -> Self:
        return replace(self, holds=frozenset(h for h in self.holds if h[:2] != (holder, victim)))

    def without(self, fighter: str, fighters: Fighters) -> Self:  # noqa: ARG002
        return replace(self, holds=frozenset(h for h in self.holds if fighter not in h[:2]))

    def with_conditions(self, conditions: Marks) -> Self:
        holds = frozenset(h for h in self.holds if (h.holder, INCAPACITATED) not in conditions)
        return replace(self, conditions=conditions, holds=holds)

    def lying(self, fighter: str, *, is_prone: bool) -> Self:
        mark = {(fighter, PRONE)}
        return self.with_conditions(self.conditions | mark if is_prone else self.conditions - mark)


Fight: TypeAlias = State[FifthFighter, Position]

SWITCHES = Switches[Position](
    {
        ADVANTAGE: "Advantage on checks and saves",
        DISADVANTAGE: "Disadvantage on checks and saves",
        PRONE: "Prone",
        INCAPACITATED: "Incapacitated",
    },
    lambda position: position.conditions,
    Position.with_conditions,
)
