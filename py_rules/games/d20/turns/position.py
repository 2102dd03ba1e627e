"""Whose turn it is, and what is left of it. Each game adds who holds whom."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, Self, TypeAlias, TypeVar

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter, State
from py_rules.games.d20.combatant import Combatant
from py_rules.sheets.gear import NaturalAttack

Fighters: TypeAlias = Mapping[str, Fighter]
Pair: TypeAlias = tuple[str, str]
Arm: TypeAlias = tuple[str, int]
"""(owner, index among their weapons)"""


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
    """What a game has to remember until the turn ends."""

    def spending(self, cost: Cost, natural: NaturalAttack | None = None) -> "Turn":
        made = (natural.name if natural else "",) * (cost is Cost.ATTACK)
        uses_standard = self.standard_used or cost in {Cost.ATTACK, Cost.STANDARD, Cost.FULL}
        moves = self.moves + (cost in {Cost.MOVE, Cost.FULL})
        return Turn(self.fighter, self.attacks + made, uses_standard, moves, self.notes)


@dataclass(frozen=True)
class TurnPosition(ABC):
    down_at: ClassVar[int] = -1

    order: tuple[str, ...]
    turn: Turn
    reacted: frozenset[str] = frozenset()
    """Those who have had their attack of opportunity."""
    wielding: frozenset[tuple[str, Arm | None]] = frozenset()
    """For those whose weapon hand has changed, what is in it."""
    loose: frozenset[Arm] = frozenset()
    """What lies on the ground."""
    down: frozenset[str] = frozenset()

    @property
    @abstractmethod
    def has_holds(self) -> bool: ...

    @abstractmethod
    def is_grappled(self, fighter: str) -> bool:
        """Whether they suffer the game's condition of that name, or a worse one."""

    @abstractmethod
    def held_with(self, fighter: str) -> tuple[str, ...]:
        """Those who go wherever this fighter goes."""

    @abstractmethod
    def without(self, fighter: str, fighters: Fighters) -> Self:
        """With this fighter out of every hold."""

    def is_in_a_hold(self, fighter: str) -> bool:
        return self.is_grappled(fighter) or bool(self.held_with(fighter))

    def is_pinned(self, fighter: str) -> bool:  # noqa: ARG002
        return False

    def pinned_by(self, pinner: str) -> list[str]:  # noqa: ARG002
        return []

    def unpinning(self, victim: str) -> Self:  # noqa: ARG002
        return self

    def felling(self, fighter: str, fighters: Fighters) -> Self:
        return replace(self.without(fighter, fighters), down=self.down | {fighter})

    def opening_turn(self, fighters: Fighters, narrator: Narrator) -> Self:  # noqa: ARG002
        """Without whatever lapses as `turn` begins."""
        return self

    def closing_turn(self, fighters: Fighters, narrator: Narrator) -> Self:  # noqa: ARG002
        """Without whatever lapses as `turn` ends."""
        return self

    def with_turn(self, turn: Turn) -> Self:
        return replace(self, turn=turn)

    def noting(self, note: str, *, on: bool = True) -> Self:
        notes = self.turn.notes | {note} if on else self.turn.notes - {note}
        return self.with_turn(self.turn._replace(notes=notes))


C = TypeVar("C", bound=Combatant)
T = TypeVar("T", bound=TurnPosition)


def actor_of(state: State[C, T]) -> C:
    return state.fighters[state.position.turn.fighter]


def standing(state: State[C, T]) -> list[C]:
    """All who are not down, in turn order."""
    position = state.position
    return [state.fighters[each] for each in position.order if each not in position.down]


def foes_of(state: State[C, T], fighter: C) -> list[C]:
    return [each for each in standing(state) if each.side != fighter.side]


def is_down(state: State[C, T], fighter: str) -> bool:
    return state.hit_points[fighter] - state.nonlethal(fighter) <= state.position.down_at


def is_staggered(state: State[C, T], fighter: str) -> bool:
    return state.nonlethal(fighter) == state.hit_points[fighter] > state.position.down_at


def names_of(fighters: Fighters, ids: Iterable[str]) -> str:
    return listed(fighters[each].name for each in ids)
