"""How the arms stand."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from py_rules.engine.fields import Select, Whole
from py_rules.engine.state import State
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.switches import Marks, Switches

WINNING_ANGLE = 90
FIRST_SAVE_BONUS = 6
SLOWED = "slowed"

SETTING = Select(
    "setting",
    "Setting",
    (("casual", "Casual"), ("stickler", "A stickler calls fouls"), ("tournament", "Tournament")),
    default="casual",
)
WATCHERS = Whole("watchers", "NPCs watching a stickler", 0, 12, default=3)


@dataclass(frozen=True)
class Position:
    secret_dice: tuple[int, ...] = ()
    """One for each side, once the grip is taken."""
    initiative: str | None = None
    """The side that pushes first, until the first round is over."""
    larger_die: str | None = None
    """The side that won initiative, and so rolled the larger secret die."""
    angle: int = 0
    """Toward side A's win."""
    save_bonus: int = FIRST_SAVE_BONUS
    crowd_has_reacted: bool = False
    marks: Marks = frozenset()


Match: TypeAlias = State[AdndFighter, Position]
SWITCHES = Switches[Position](
    {SLOWED: "Slowed"},
    lambda position: position.marks,
    lambda position, marks: replace(position, marks=marks),
)


def calls_fouls(state: Match) -> bool:
    return state.options[SETTING.name] != "casual"


def restarted(position: Position) -> Position:
    return Position(crowd_has_reacted=position.crowd_has_reacted, marks=position.marks)
