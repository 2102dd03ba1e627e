"""Whose attack is next, and what shape each fighter is in."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.state import State
from py_rules.games.adnd.classic.results import Mode, Posture, Result
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.switches import Marks, Switches
from py_rules.sheets.gear import Item


class Condition(StrEnum):
    SURPRISED = "surprised"
    CHARGING = "charging"
    BEHIND = "behind"
    BRACED = "braced"
    SLOWED = "slowed"
    HASTED = "hasted"
    HELPLESS = "helpless"
    STUNNED = "stunned"
    FOOT_HELD = "foot-held"
    FEET_HELD = "feet-held"
    EMPTY_HANDED = "empty-handed"


OPENING_CONDITIONS = (Condition.SURPRISED, Condition.CHARGING, Condition.BEHIND, Condition.BRACED)


class Kind(Enum):
    TURN = "turn"
    SECOND = "second"
    """The second of a round's two pummeling attacks."""
    AGAIN = "again"
    COUNTER = "counter"


@dataclass(frozen=True)
class Attack:
    """An attack that is due."""

    fighter: str
    kind: Kind = Kind.TURN
    mode: Mode | None = None
    """The only mode that it may use."""
    in_counter: bool = False


@dataclass(frozen=True)
class Position:
    due: tuple[Attack, ...] = ()
    first: str | None = None
    """Who attacks first when nobody has a hold."""
    secret_dice: tuple[int, ...] = ()
    """Side A's attacking and defending dice, then side B's."""
    hold: tuple[str, Result] | None = None
    postures: frozenset[tuple[str, Posture]] = frozenset()
    overbore: frozenset[str] = frozenset()
    """Those who must use another form of attack next."""
    hurt: frozenset[str] = frozenset()
    """Those who have taken damage this round."""
    marks: Marks = frozenset()

    def has(self, fighter: AdndFighter, condition: Condition) -> bool:
        return (fighter.id, condition) in self.marks

    def marking(self, fighter: AdndFighter, *conditions: Condition, on: bool = True) -> "Position":
        marks = {(fighter.id, str(condition)) for condition in conditions}
        return replace(self, marks=self.marks | marks if on else self.marks - marks)

    def posture(self, fighter: AdndFighter) -> Posture:
        return dict(self.postures).get(fighter.id, Posture.UPRIGHT)

    def posing(self, fighter: AdndFighter, posture: Posture) -> "Position":
        return replace(
            self, postures=frozenset((dict(self.postures) | {fighter.id: posture}).items())
        )

    def hold_by(self, fighter: AdndFighter) -> Result | None:
        return self.hold[1] if self.hold and self.hold[0] == fighter.id else None

    def releasing(self, fighter: AdndFighter) -> "Position":
        return replace(self, hold=None) if self.hold_by(fighter) else self

    def first_of_all(self, attack: Attack) -> "Position":
        return replace(self, due=(attack, *self.due))


Fight: TypeAlias = State[AdndFighter, Position]
SWITCHES = Switches[Position](
    {
        Condition.SURPRISED: "Surprised",
        Condition.CHARGING: "Charging",
        Condition.BEHIND: "Attacking from behind",
        Condition.BRACED: "Braced",
        Condition.SLOWED: "Slowed",
        Condition.HASTED: "Hasted",
        Condition.HELPLESS: "Helpless",
        Condition.STUNNED: "Stunned",
        Condition.FOOT_HELD: "One foot held",
        Condition.FEET_HELD: "Both feet held",
        Condition.EMPTY_HANDED: "Has dropped everything",
    },
    lambda position: position.marks,
    lambda position, marks: replace(position, marks=marks),
)


def is_out(state: Fight, fighter: AdndFighter) -> bool:
    return state.hit_points[fighter.id] <= 0


def is_helpless(state: Fight, fighter: AdndFighter) -> bool:
    return is_out(state, fighter) or state.position.has(fighter, Condition.HELPLESS)


def can_attack(state: Fight, fighter: AdndFighter) -> bool:
    return not (is_helpless(state, fighter) or state.position.has(fighter, Condition.STUNNED))


def ready_weapon(state: Fight, fighter: AdndFighter) -> Item | None:
    return None if state.position.has(fighter, Condition.EMPTY_HANDED) else fighter.gear.weapon_hand


def has_shield(state: Fight, fighter: AdndFighter) -> bool:
    return bool(fighter.defence.shield) and not state.position.has(fighter, Condition.EMPTY_HANDED)


def has_full_hands(state: Fight, fighter: AdndFighter) -> bool:
    carries = fighter.gear.weapon_hand or fighter.gear.off_hand or fighter.defence.shield
    return bool(carries) and not state.position.has(fighter, Condition.EMPTY_HANDED)
