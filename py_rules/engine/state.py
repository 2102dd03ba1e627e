"""The frozen state between two steps of a bout or a melee."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, Generic, Self, TypeVar

from py_rules.engine.copying import replace
from py_rules.engine.fields import Values
from py_rules.engine.modifiers import Modifier, Stacking, all_stack
from py_rules.engine.table_rules import MARK, OPTION, TABLE_RULE, is_named, modifiers_on

SIDES = ("a", "b")


def other(side: str) -> str:
    return "b" if side == "a" else "a"


class Source(StrEnum):
    GIVEN = "given"
    DERIVED = "derived"
    ESTIMATED = "estimated"


@dataclass(frozen=True)
class Stat:
    """The value in use for one field of a fighter, and where it came from."""

    field: str
    value: object
    source: Source
    why: str = ""
    brief: str = ""
    """How it reads on the fighter's card. Empty if it is left off."""


@dataclass(frozen=True, eq=False)
class Fighter:
    """What the engine needs of a fighter. Each game adds its own numbers."""

    id: str
    side: str
    name: str
    hit_points: int
    max_hit_points: int
    npc: bool
    sheet: Values
    stats: tuple[Stat, ...]


@dataclass(frozen=True)
class RefereeModifier:
    fighter: str
    roll: str
    value: int
    label: str
    last_round: int | None
    type: str = ""


@dataclass(frozen=True)
class Ending:
    kind: str
    text: str
    winner: str | None = None
    """The side, in a contest that has one."""
    result: str | None = None
    """What came of a lone maneuver, such as a trip. People are shown it in place of `text`."""

    @property
    def words(self) -> str:
        return self.result or self.text


F = TypeVar("F", bound=Fighter)
P = TypeVar("P")


@dataclass(frozen=True)
class State(Generic[F, P]):
    replaced_conditions: ClassVar[frozenset[str]] = frozenset()
    """The conditions whose modifiers a house rule has replaced with its own."""

    options: Values
    fighters: Mapping[str, F]
    hit_points: Mapping[str, int]
    position: P
    """The ruleset's own part. Hashable and free of hit points, so a solver can list them all."""
    round: int = 1
    modifiers: tuple[RefereeModifier, ...] = ()
    ending: Ending | None = None
    nonlethal_damage: Mapping[str, int] = field(default_factory=dict)
    """Nonlethal or temporary damage, in a game that has it."""
    is_melee: bool = False
    """Whether the table keeps the turns. If not, this is a bout."""
    turn: str | None = None
    """In a melee, the fighter whose turn the table has said it is."""
    stacking: Stacking = all_stack
    """The ruleset's policy. It is kept in the state so that every roll can reach it."""
    revision: int | None = None
    """The revision of the rules that an old log is being replayed under. `None` is today's."""
    is_shown: bool = True
    """Whether anyone sees its menus. If not, they may leave out effects and refused options."""

    def on_side(self, side: str) -> list[F]:
        return [fighter for fighter in self.fighters.values() if fighter.side == side]

    def pair(self) -> tuple[F, F]:
        """Return the two fighters of a one-against-one bout."""
        first, second = self.fighters.values()
        return first, second

    def foe_of(self, fighter: F) -> F:
        return self.on_side(other(fighter.side))[0]

    def nonlethal(self, fighter: str) -> int:
        return self.nonlethal_damage.get(fighter, 0)

    def with_nonlethal(self, fighter: str, value: int) -> Self:
        return replace(self, nonlethal_damage={**self.nonlethal_damage, fighter: max(0, value)})

    def as_key(self) -> Hashable:
        """Return all that a step can change, for the key of a part that may depend on any of it."""
        harm = *self.hit_points.values(), *self.nonlethal_damage.items()
        return self.position, harm, self.round, self.turn, self.is_shown

    def unshown(self) -> Self:
        return replace(self, is_shown=False)

    def at(self, position: P) -> Self:
        return replace(self, position=position)

    def with_hit_points(self, fighter: str, value: int) -> Self:
        return replace(self, hit_points={**self.hit_points, fighter: value})

    def hurt(self, fighter: str, damage: int) -> Self:
        return self.with_hit_points(fighter, self.hit_points[fighter] - damage)

    def ended(self, kind: str, text: str, winner: str | None = None) -> Self:
        return replace(self, ending=Ending(kind, text, winner))

    def next_round(self) -> Self:
        lasting = tuple(each for each in self.modifiers if each.last_round != self.round)
        return replace(self, round=self.round + 1, modifiers=lasting)

    def referee_modifiers(self, roll: str, *fighters: str) -> tuple[Modifier, ...]:
        """Return what the referee's rulings and the table's rules add to these fighters' roll."""
        if not self.modifiers and OPTION not in self.options:
            return ()
        ruled = tuple(
            Modifier(each.value, f"{each.label} (referee)", reveals=(each.fighter,), type=each.type)
            for each in self.modifiers
            if each.roll == roll and each.fighter in fighters
        )
        return self._table_modifiers(roll, fighters) + ruled if OPTION in self.options else ruled

    def _table_modifiers(self, roll: str, fighters: tuple[str, ...]) -> tuple[Modifier, ...]:
        names = {each: self.fighters[each].name for each in fighters}
        return tuple(
            Modifier(
                each["value"],
                f"{each['label']} {MARK}",
                TABLE_RULE,
                tuple(key for key in names if is_named(each.get("fighter", ""), names[key])),
                type=each.get("type", ""),
            )
            for each in modifiers_on(self.options, names.values())
            if each["roll"] == roll
        )
