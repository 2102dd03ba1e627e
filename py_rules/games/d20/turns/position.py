"""Whose turn it is and what is in each hand, besides the holds and conditions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, Self, TypeAlias, TypeVar, cast

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter, State
from py_rules.games.d20.combatant import Combatant, Strike, Terms
from py_rules.games.d20.turns.conditions import FALLEN
from py_rules.melee.conditions import Condition, Conditions, ConditionType, Ends
from py_rules.melee.holds import Hold, HoldKind, Holds
from py_rules.melee.position import HoldsPosition
from py_rules.melee.presence import LEFT
from py_rules.melee.procedure import AnyState
from py_rules.sheets.attacks import NaturalAttack

Fighters: TypeAlias = Mapping[str, Fighter]
Arm: TypeAlias = tuple[str, int]
"""(owner, index among their weapons)"""
_ABSENT = (*FALLEN, LEFT)


class Cost(Enum):
    FREE = "free"
    ATTACK = "attack"
    MOVE = "move"
    STANDARD = "standard"
    FULL = "full-round"


class Turn(NamedTuple):
    fighter: str
    attacks: tuple[str, ...] = ()
    """For each one made, the natural attack's name, or nothing."""
    standard_used: bool = False
    moves: int = 0
    notes: frozenset[str] = frozenset()
    """What else has been done in it, as far as a game needs to know."""
    stands_alone: bool = False
    """Whether it is one attempt in a melee, outside any turn that the table has told of."""

    def spending(self, cost: Cost, natural: NaturalAttack | None = None) -> "Turn":
        made = (natural.name if natural else "",) if cost is Cost.ATTACK else ()
        standard = self.standard_used or cost in {Cost.ATTACK, Cost.STANDARD, Cost.FULL}
        moves = self.moves + (cost in {Cost.MOVE, Cost.FULL})
        return self._replace(attacks=self.attacks + made, standard_used=standard, moves=moves)


NO_TURN = Turn("")


class ThrownSnare(NamedTuple):
    """A net or lasso that has been thrown."""

    kind: str
    owner: str
    name: str
    condition: Condition | None = None
    """What it did to its victim, whom it stays on for as long as that lasts."""
    is_unready: bool = False
    rounds_folded: int = 0
    damage: int = 0


@dataclass(frozen=True, kw_only=True)
class TurnPosition(HoldsPosition, ABC):
    down_at: ClassVar[int] = -1
    grappled_type: ClassVar[ConditionType]
    clinging_type: ClassVar[ConditionType]
    pin_type: ClassVar[ConditionType | None] = None

    order: tuple[str, ...]
    """The turn order. In a melee, it is only the order in which fighters are listed."""
    turn: Turn = NO_TURN
    wielding: frozenset[tuple[str, Arm | None]] = frozenset()
    """For those whose weapon hand has changed, what is in it."""
    loose: frozenset[Arm] = frozenset()
    """What lies on the ground."""
    destroyed: frozenset[Arm] = frozenset()
    """Those of `loose` that are in pieces."""
    item_damage: frozenset[tuple[Arm, int]] = frozenset()
    snares: frozenset[ThrownSnare] = frozenset()

    @property
    def grapples(self) -> Holds:
        """The holds that make grapples, which clinging and ropes do not."""
        return self.holds.of_kind(HoldKind.GRAPPLE)

    @abstractmethod
    def is_grappled(self, fighter: str) -> bool:
        """Return whether a fighter has the game's condition of that name, or a worse one."""

    @abstractmethod
    def moving_with(self, fighter: str) -> Sequence[str]:
        """Return those whom a fighter's grapple takes along wherever the fighter goes."""

    def implied(self, fighter: str) -> Iterator[Condition]:
        if self.is_grappled(fighter):
            yield Condition(self.grappled_type, fighter)
        if carrier := self.carrier_of(fighter):
            yield Condition(self.clinging_type, fighter, carrier)

    def conditions_on(self, fighter: str) -> Sequence[Condition]:
        # Every roll and refusal asks. Copies of a position share the answers until either changes.
        holds, conditions, known = vars(self).get("_known", (None, None, {}))
        if holds is not self.holds or conditions is not self.conditions:
            known = {}
            vars(self)["_known"] = self.holds, self.conditions, known
        if fighter not in known:
            known[fighter] = super().conditions_on(fighter)
        return cast("Sequence[Condition]", known[fighter])

    def stored(self, fighter: str, kind: ConditionType | None) -> list[Condition]:
        """Return a fighter's conditions of one type, leaving out any that the holds imply."""
        return [each for each in self.conditions.on(fighter) if each.type is kind]

    def is_out(self, fighter: str) -> bool:
        return fighter in self.conditions.bearers(FALLEN)

    def in_order(self, fighters: Iterable[str]) -> list[str]:
        return sorted(set(fighters), key=self.order.index)

    def partners(self, fighter: str) -> list[str]:
        """Return those who grapple a fighter directly, or whom the fighter grapples."""
        return self.in_order(hold.other(fighter) for hold in self.grapples.involving(fighter))

    def held_by_limbs(self, holder: str) -> list[str]:
        return self.in_order(hold.target for hold in self.grapples.by(holder) if hold.limb)

    def carrier_of(self, fighter: str) -> str | None:
        clings = self.holds.of_kind(HoldKind.CLING).by(fighter)
        return clings[0].target if clings else None

    def riders_of(self, fighter: str) -> list[str]:
        return self.in_order(h.holder for h in self.holds.of_kind(HoldKind.CLING).on(fighter))

    def bonds_of(self, fighter: str) -> list[Hold]:
        """Return every hold on a fighter, and the fighter's own but for ropes and nets."""
        holds = self.holds.involving(fighter)
        return [hold for hold in holds if hold.target == fighter or not hold.is_rope]

    def carried_by(self, fighter: str) -> list[str]:
        """Return those who cling or are attached to a fighter, or are inside."""
        holds = self.holds.involving(fighter)
        carried = (hold.carries for hold in holds if hold.carries and hold.carries != fighter)
        return self.in_order((*self.riders_of(fighter), *carried))

    def held_with(self, fighter: str) -> tuple[str, ...]:
        """Return all who go wherever a fighter goes."""
        others = self.moving_with(fighter)
        riders = (rider for each in (fighter, *others) for rider in self.carried_by(each))
        return tuple(dict.fromkeys((*others, *riders)))

    def is_pinned(self, fighter: str) -> bool:
        return bool(self.stored(fighter, self.pin_type))

    def pinners_of(self, victim: str) -> list[str]:
        pins = self.stored(victim, self.pin_type)
        return self.in_order(pin.source for pin in pins if pin.hold in self.grapples)

    def pinned_by(self, pinner: str) -> list[str]:
        if not self.conditions:
            return []
        return [each for each in self.partners(pinner) if pinner in self.pinners_of(each)]

    def unpinning(self, victim: str) -> Self:
        return self.lifting(self.stored(victim, self.pin_type))

    def grappling(self, hold: Hold) -> Self:
        """Add a grapple's hold. Whoever it leaves grappled stops clinging."""
        position = self.holding(hold)
        for each in filter(position.is_grappled, hold.fighters):
            position = position.dropping_off(each)
        return position

    def clinging(self, hold: Hold) -> Self:
        return self.dropping_off(hold.holder).holding(hold)

    def dropping_off(self, fighter: str) -> Self:
        clings = self.holds.of_kind(HoldKind.CLING).by(fighter)
        return self.ending(clings) if clings else self

    def recording(self, hold: Hold, holder: Combatant) -> Self:  # noqa: ARG002
        """Add a hold that was taken at the table, with whatever rides on it."""
        return self.clinging(hold) if hold.kind is HoldKind.CLING else self.grappling(hold)

    def passing(self, old: Hold, new: Hold) -> Self:
        """Move a victim to another limb. Only a pin and what the holder bears come along."""
        kept = (c for c in self.conditions if c.hold == old)
        moved = [c._replace(hold=new) for c in kept if c.type is self.pin_type or not c.source]
        return self.holding(new).adding(*moved).ending([old])

    def letting_go(self, holder: str, victim: str) -> Self:
        return self.ending(self.grapples.find_all(holder, victim))

    def without(self, fighter: str, state: AnyState) -> Self:  # noqa: ARG002
        """Take a fighter out of every grapple. Those who cling to the fighter come along."""
        return self.ending(self.grapples.involving(fighter)).dropping_off(fighter)

    def opening_turn(self, state: AnyState, narrator: Narrator) -> Self:  # noqa: ARG002
        """Lift whatever lapses as `turn` begins."""
        return self.lifting(self.expiring(Ends.SOURCE_TURN_STARTS, self.turn.fighter))

    def closing_turn(self, state: AnyState, narrator: Narrator) -> Self:  # noqa: ARG002
        """Lift whatever lapses as `turn` ends."""
        return self.lifting(self.expiring(Ends.OWN_TURN_ENDS, self.turn.fighter))

    def wielded(self, state: AnyState, arm: Arm, weapon: Strike) -> Strike:  # noqa: ARG002
        """Return a weapon as it works with the damage that it has taken."""
        return weapon

    def damaged_armor(self, state: AnyState, fighter: Combatant) -> Terms:  # noqa: ARG002
        """Return what damage to armor or a shield does to AC, short of destroying it."""
        return ()

    def end_turn_warning(self) -> str:
        """Say what ending the turn now would cost."""
        return ""

    def with_turn(self, turn: Turn) -> Self:
        return replace(self, turn=turn)

    def noting(self, note: str) -> Self:
        return self.with_turn(self.turn._replace(notes=self.turn.notes | {note}))

    def canonical_hold(self, hold: Hold) -> Hold:
        """Return a hold without whatever makes no difference to how a bout goes on."""
        return hold

    def canonical(self) -> Self:
        position = self
        if len(self.turn.attacks) > 1:
            position = self.with_turn(self.turn._replace(attacks=tuple(sorted(self.turn.attacks))))
        plain = {hold: self.canonical_hold(hold) for hold in self.holds}
        holds = Holds(sorted(set(plain.values())))
        if holds == self.holds or self.dues or any(tally.hold for tally, _ in self.tallies):
            return position
        moved = (c._replace(hold=plain[c.hold]) if c.hold else c for c in self.conditions)
        return replace(position, holds=holds, conditions=Conditions(moved))


C = TypeVar("C", bound=Combatant)
T = TypeVar("T", bound=TurnPosition)


def actor_of(state: State[C, T]) -> C:
    """Return the fighter whose turn is being played."""
    return state.fighters[state.position.turn.fighter]


def standing(state: State[C, T]) -> list[C]:
    """Return all who are not down and have not left, in turn order."""
    absent = state.position.conditions.bearers(_ABSENT)
    return [state.fighters[each] for each in state.position.order if each not in absent]


def is_down(state: State[C, T], fighter: str) -> bool:
    left = state.hit_points[fighter] - state.nonlethal_damage.get(fighter, 0)
    return left <= state.position.down_at


def is_staggered(state: State[C, T], fighter: str) -> bool:
    return state.nonlethal(fighter) == state.hit_points[fighter] > state.position.down_at


def names_of(fighters: Fighters, ids: Iterable[str]) -> str:
    return listed(fighters[each].name for each in ids)
