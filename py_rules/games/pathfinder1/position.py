"""Who controls whom. A Pathfinder grapple has one holder and one who is held."""

from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.turns.holds import HoldsPosition
from py_rules.games.d20.turns.position import Fighters, Pair
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.melee.switches import Marks, Switches

FLAT_FOOTED, STUNNED, HELPLESS = "flat-footed", "stunned", "incapacitated"


class Hold(NamedTuple):
    holder: str
    victim: str
    is_pin: bool = False
    limb: str = ""
    """The natural attack that holds at −20, if it is that kind of hold."""
    is_new: bool = True
    """Taken in the turn that is being played."""
    is_kept: bool = True
    """If not, it lapses when the holder's turn ends."""

    @property
    def is_light(self) -> bool:
        """Whether it is held at −20, by one who is not grappled."""
        return bool(self.limb)


@dataclass(frozen=True)
class Position(HoldsPosition[Hold]):
    ropes: frozenset[Pair] = frozenset()
    """(who tied them, who is tied)"""
    aid: frozenset[Pair] = frozenset()
    """(helper, the one helped)"""
    conditions: Marks = frozenset()

    @property
    def has_holds(self) -> bool:
        return bool(self.holds or self.ropes)

    def tied_by(self, victim: str) -> str | None:
        return next((tier for tier, tied in self.ropes if tied == victim), None)

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.tied_by(fighter)) or any(
            hold.victim == fighter or (hold.holder == fighter and not hold.is_light)
            for hold in self.holds
        )

    def is_pinned(self, fighter: str) -> bool:
        return bool(self.tied_by(fighter)) or any(hold.is_pin for hold in self.holds_on(fighter))

    def pinned_by(self, pinner: str) -> list[str]:
        return [hold.victim for hold in self.holds_by(pinner) if hold.is_pin]

    def held_with(self, fighter: str) -> tuple[str, ...]:
        linked = {each for hold in self.holds if fighter in hold[:2] for each in hold[:2]}
        return tuple(each for each in self.order if each in linked - {fighter})

    def cannot_act(self, fighter: str) -> str | None:
        return next((each for each in (HELPLESS, STUNNED) if self.has(fighter, each)), None)

    def has(self, fighter: str, condition: str) -> bool:
        return (fighter, condition) in self.conditions

    def holding(self, hold: Hold) -> Self:
        """In place of any hold that either has on the other."""
        others = {each for each in self.holds if set(each[:2]) != set(hold[:2])}
        return replace(self, holds=frozenset({*others, hold}))

    def letting_go(self, holder: str, victim: str) -> Self:
        return replace(self, holds=frozenset(h for h in self.holds if h[:2] != (holder, victim)))

    def tying(self, holder: str, victim: str) -> Self:
        ropes = self.untying(victim).ropes | {(holder, victim)}
        holds = frozenset(h for h in self.letting_go(holder, victim).holds if h.holder != victim)
        return replace(self, holds=holds, ropes=ropes)

    def untying(self, victim: str) -> Self:
        return replace(self, ropes=frozenset(rope for rope in self.ropes if rope[1] != victim))

    def unpinning(self, victim: str) -> Self:
        holds = frozenset(h._replace(is_pin=False) if h.victim == victim else h for h in self.holds)
        return replace(self.untying(victim), holds=holds)

    def without(self, fighter: str, fighters: Fighters) -> Self:  # noqa: ARG002
        holds = frozenset(hold for hold in self.holds if fighter not in hold[:2])
        return replace(self.untying(fighter), holds=holds)

    def unaided(self, fighter: str) -> Self:
        return replace(self, aid=frozenset(pair for pair in self.aid if pair[1] != fighter))

    def opening_turn(self, fighters: Fighters, narrator: Narrator) -> Self:  # noqa: ARG002
        actor = self.turn.fighter
        holds = frozenset(h._replace(is_new=False, is_kept=h.holder != actor) for h in self.holds)
        return replace(self, holds=holds, aid=frozenset(p for p in self.aid if p[0] != actor))

    def closing_turn(self, fighters: Fighters, narrator: Narrator) -> Self:
        lapsed = sorted(hold for hold in self.holds if not hold.is_kept)
        for hold in lapsed:
            holder, victim = fighters[hold.holder], fighters[hold.victim]
            narrator.tell(Line(f"{holder.name} does not keep the hold on {victim.name}.", rules.G2))
        return replace(self, holds=self.holds.difference(lapsed))


Fight: TypeAlias = State[PathfinderFighter, Position]

SWITCHES = Switches[Position](
    {FLAT_FOOTED: "Flat-footed", STUNNED: "Stunned", HELPLESS: "Incapacitated"},
    lambda position: position.conditions,
    lambda position, marks: replace(position, conditions=marks),
)
