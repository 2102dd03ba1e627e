"""Which attacks are due, who holds whom, and what shape each fighter is in."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.state import State
from py_rules.games.adnd.blows import is_gauntlet
from py_rules.games.adnd.classic.conditions import (
    BOUND,
    EMPTY_HANDED,
    FALLEN,
    FLAT,
    GRAPPLED,
    GRIPS,
    HELPLESS,
    ON_ALL_FOURS,
    POSTURES,
    PRONE,
    STUNNED,
)
from py_rules.games.adnd.classic.results import Mode, Posture, Result
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.corrections import WORN_GAUNTLET
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.holds import Hold
from py_rules.melee.position import HoldsPosition
from py_rules.sheets.gear import Item

_UNABLE = (HELPLESS, BOUND)
_POSTURE_OF = {kind: posture for posture, kind in POSTURES.items()}
_GRIP_OF = {result.hold: kind for kind, result in GRIPS.items()}


class Kind(StrEnum):
    TURN = "turn"
    SECOND = "second"
    """The second of a round's two pummeling attacks."""
    AGAIN = "again"
    COUNTER = "counter"


class Attack(NamedTuple):
    """An attack that is due."""

    fighter: str
    target: str | None
    """It is `None` on a turn in a melee, until the fighter has picked a target."""
    kind: Kind = Kind.TURN
    mode: Mode | None = None
    """The only mode that it may use."""
    in_counter: bool = False


class SecretDie(NamedTuple):
    fighter: str
    sides: int
    face: int


@dataclass(frozen=True, kw_only=True)
class Position(HoldsPosition):
    due: tuple[Attack, ...] = ()
    """The next comes first. A melee has only extra attacks here, since the table keeps turns."""
    secret_dice: tuple[SecretDie, ...] = ()
    first: str | None = None
    """In a bout, the fighter who attacks first when nobody has a hold."""

    def implied(self, fighter: str) -> Iterator[Condition]:
        if self.holds.involving(fighter):
            yield Condition(GRAPPLED, fighter)
        kinds = {each.type for each in self.conditions.on(fighter)}
        if (FLAT in kinds or ON_ALL_FOURS in kinds) and kinds.isdisjoint(FALLEN):
            yield Condition(PRONE, fighter)

    def has(self, fighter: str, kind: ConditionType) -> bool:
        # Exact odds ask this very often, and seldom about an implied condition.
        if kind is GRAPPLED or kind is PRONE:
            return super().has(fighter, kind)
        return fighter in self.conditions.bearers((kind,))

    def posture(self, fighter: str) -> Posture:
        for each in self.conditions.on(fighter):
            if each.type in _POSTURE_OF:
                return _POSTURE_OF[each.type]
        return Posture.UPRIGHT

    def with_posture(self, fighter: str, posture: Posture) -> Self:
        position = self.clearing(fighter, *_POSTURE_OF)
        if posture is Posture.UPRIGHT:
            return position
        return position.adding(Condition(POSTURES[posture], fighter))

    def grip(self, hold: Hold) -> Result:
        """Return the row of the grappling table that a hold stands for."""
        return next(GRIPS[e.type] for e in self.conditions if e.hold == hold and e.type in GRIPS)

    def gripping(self, hold: Hold, grip: Result) -> Self:
        """Take a hold, in place of any that the two fighters had on each other."""
        rider = Condition(_GRIP_OF[grip.hold], hold.target, hold.holder, hold)
        return self.ending(self.holds.between(*hold.fighters)).holding(hold).adding(rider)

    def releasing(self, holder: str) -> Self:
        held = self.holds.by(holder)
        return self.ending(held) if held else self

    def with_next(self, attack: Attack) -> Self:
        """Make an attack due before all others."""
        return replace(self, due=(attack, *self.due))

    def without(self, attack: Attack) -> Self:
        """Take an attack off those that are due, if it is among them."""
        if attack not in self.due:
            return self
        at = self.due.index(attack)
        return replace(self, due=self.due[:at] + self.due[at + 1 :])

    def secret_face(self, fighter: str, dice: Dice) -> int | None:
        """Return what a fighter's secret die shows, or `None` if it is still to be rolled."""
        for owner, sides, face in self.secret_dice:
            if owner == fighter and sides == dice.sides:
                return face
        return None


Fight: TypeAlias = State[AdndFighter, Position]


def is_out(state: Fight, fighter: AdndFighter) -> bool:
    return state.hit_points[fighter.id] <= 0


def is_helpless(state: Fight, fighter: AdndFighter) -> bool:
    return is_out(state, fighter) or fighter.id in state.position.conditions.bearers(_UNABLE)


def can_attack(state: Fight, fighter: AdndFighter) -> bool:
    return not (is_helpless(state, fighter) or state.position.has(fighter.id, STUNNED))


def is_busy(state: Fight, fighter: AdndFighter, foe: AdndFighter) -> bool:
    """Return whether a fighter is in a hold, but not in one with this foe (K14)."""
    holds = state.position.holds
    return bool(holds.involving(fighter.id)) and not holds.between(fighter.id, foe.id)


def _is_worn(state: Fight, item: Item | None) -> bool:
    return item is not None and is_gauntlet(item) and WORN_GAUNTLET.applies(state)


def wears_gauntlet(state: Fight, fighter: AdndFighter) -> bool:
    return _is_worn(state, fighter.gear.weapon_hand) or _is_worn(state, fighter.gear.off_hand)


def held_items(state: Fight, fighter: AdndFighter) -> list[Item]:
    """Return what the sheet puts in a fighter's hands, whether or not it has been dropped."""
    items = (fighter.gear.weapon_hand, fighter.gear.off_hand)
    return [item for item in items if item and not _is_worn(state, item)]


def ready_weapon(state: Fight, fighter: AdndFighter) -> Item | None:
    item = fighter.gear.weapon_hand
    return None if state.position.has(fighter.id, EMPTY_HANDED) or _is_worn(state, item) else item


def has_shield(state: Fight, fighter: AdndFighter) -> bool:
    return bool(fighter.defence.shield) and not state.position.has(fighter.id, EMPTY_HANDED)


def has_full_hands(state: Fight, fighter: AdndFighter) -> bool:
    carries = held_items(state, fighter) or fighter.defence.shield
    return bool(carries) and not state.position.has(fighter.id, EMPTY_HANDED)
