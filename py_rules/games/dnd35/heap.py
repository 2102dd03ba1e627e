"""How D&D 3.5 reads the holds: all who are connected make one heap, in which some pin."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias, TypeVar

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import Fighters, TurnPosition, names_of, standing
from py_rules.melee.conditions import Condition, ConditionType, Ends
from py_rules.melee.holds import Hold, HoldKind, Holds
from py_rules.melee.procedure import AnyState

YIELDS = ConditionType("yields", "Chooses to lose", is_bookkeeping=True)
RESISTS = ConditionType("resists", "Chooses to resist", is_bookkeeping=True)
"""With `YIELDS`, it says how its bearer meets the checks of its source, if not as usual."""


@dataclass(frozen=True, kw_only=True)
class HeapPosition(TurnPosition):
    pin_type: ClassVar[ConditionType]
    pin_ends: ClassVar[Ends]

    roll_order: tuple[str, ...] = ()
    """The order in which those in a heap roll and are named. It says nothing of who holds whom."""

    def grapple_of(self, fighter: str) -> list[str]:
        return sorted(self.grapples.group_of(fighter), key=self.roll_order.index)

    def moving_with(self, fighter: str) -> Sequence[str]:
        return [each for each in self.grapple_of(fighter) if each != fighter]

    def share_a_grapple(self, fighter: str, another: str | None) -> bool:
        return another in self.grapples.group_of(fighter)

    def grappling(self, hold: Hold) -> Self:
        target, joiner = (self.grapple_of(each) or [each] for each in (hold.target, hold.holder))
        joined = dict.fromkeys((*target, *joiner))
        order = (*(each for each in self.roll_order if each not in joined), *joined)
        position = replace(self.holding(hold), roll_order=order)
        return position.dropping_off(hold.holder).dropping_off(hold.target)

    def with_holds(self, holds: Holds) -> Self:
        position = super().with_holds(holds)
        return replace(
            position, roll_order=tuple(filter(position.grapples.involving, self.roll_order))
        )

    def without(self, fighter: str, state: AnyState) -> Self:
        """Take a fighter out of the heap. Those joined only through them take hold of a foe."""
        # In a melee, a monster's victims have nothing to do with one another.
        heap = Holds(h for h in self.grapples if not h.limb) if state.is_melee else self.grapples
        left = sorted(set(heap.group_of(fighter)) - {fighter}, key=self.roll_order.index)
        opponents = heap.opponents(fighter)

        def are_foes(one: str, another: str) -> bool:
            are_opposed = (one in opponents) != (another in opponents)
            return are_opposed and state.fighters[one].side != state.fighters[another].side

        holds = self.holds.without(self.grapples.involving(fighter))
        for one in sorted(left, key=lambda each: bool(holds.involving(each))):
            for another in left:
                joined = holds.of_kind(HoldKind.GRAPPLE).group_of(one)
                if another not in joined and are_foes(one, another):
                    holds = Holds((*holds, Hold(one, another)))
        return self.with_holds(holds).dropping_off(fighter)

    def threatens(self, fighter: str) -> bool:
        """Return whether a fighter can make attacks of opportunity."""
        return not self.is_grappled(fighter)

    def pinning(self, pinner: str, victim: str) -> Self:
        hold = (*self.grapples.between(pinner, victim), Hold(pinner, victim))[0]
        renewed = [pin for pin in self.stored(victim, self.pin_type) if pin.source == pinner]
        position = self.releasing(victim).lifting(renewed).holding(hold)
        if attached := self.holds.of_kind(HoldKind.ATTACH).by(victim):
            position = position.ending(attached)
        return position.adding(Condition(self.pin_type, victim, pinner, hold, self.pin_ends))

    def releasing(self, pinner: str) -> Self:
        return self.lifting(
            pin for pin in self.conditions.of_type(self.pin_type) if pin.source == pinner
        )

    def tell_of_pins_running_out(self, fighters: Fighters, narrator: Narrator, rule: Rule) -> None:
        if victims := names_of(fighters, self.pinned_by(self.turn.fighter)):
            pinner = fighters[self.turn.fighter]
            narrator.tell(Line(f"{pinner.name}'s pin on {victims} runs out.", rule))

    def canonical_hold(self, hold: Hold) -> Hold:
        """Give a hold by hand one fixed direction, since a heap does not care who took it."""
        is_even = hold.kind is HoldKind.GRAPPLE and not hold.limb
        return Hold(hold.target, hold.holder) if is_even and hold.holder > hold.target else hold

    def canonical(self) -> Self:
        return replace(super().canonical(), roll_order=tuple(sorted(self.roll_order)))


G = TypeVar("G", bound=HeapPosition)
Heap: TypeAlias = State[D20Fighter, G]


def in_grapple_with(state: Heap[G], fighter: D20Fighter) -> list[D20Fighter]:
    return [state.fighters[each] for each in state.position.moving_with(fighter.id)]


def captors_of(state: Heap[G], fighter: D20Fighter) -> list[D20Fighter]:
    """Return the monster that a fighter is inside, if there is one."""
    inside = state.position.inside_of(fighter.id)
    return [state.fighters[inside.holder]] if inside else []


def struggling_with(state: Heap[G], fighter: D20Fighter) -> list[D20Fighter]:
    """Return the fighters whom an actor must all beat, as for an escape."""
    return captors_of(state, fighter) or in_grapple_with(state, fighter)


def can_struggle(state: Heap[G], actor: D20Fighter, _: object = None) -> bool:
    return is_in_a_grapple(state, actor) or bool(state.position.inside_of(actor.id))


def in_one_grapple(state: Heap[G], actor: D20Fighter, foe: D20Fighter) -> bool:
    return state.position.share_a_grapple(actor.id, foe.id)


def is_in_a_grapple(state: Heap[G], actor: D20Fighter, _: object = None) -> bool:
    return bool(state.position.grapples.involving(actor.id))


def opponents_of(state: Heap[G], fighter: D20Fighter) -> list[D20Fighter]:
    """Return those in a fighter's heap who struggle against the fighter."""
    others = in_grapple_with(state, fighter)
    if not state.is_melee:
        return [each for each in others if each.side != fighter.side]
    opponents = state.position.grapples.opponents(fighter.id)
    return [each for each in others if each.id in opponents]


def pinners(state: Heap[G]) -> list[D20Fighter]:
    return [each for each in standing(state) if state.position.pinned_by(each.id)]
