"""A chosen action."""

from dataclasses import dataclass
from enum import Enum

from py_rules.games.d20.attacks import Swing
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import Arm, Cost
from py_rules.sheets.gear import NaturalAttack


class ActionKind(Enum):
    """Each value completes "tries to"."""

    GRAB = "grab {target}"
    LEAP_ON = "leap onto {target}"
    KEEP_GRAB = "keep hold of {target}"
    TIGHTEN = "turn the grab on {target} into a grapple"
    LET_GO = "let go of {target}"
    SHAKE_OFF = "shake {target} off"
    STRIKE = "hit {target} with the {means}"
    CONSTRICT = "constrict {target}"
    PIN = "pin {target}"
    ESCAPE_PIN = "break the pin"
    ESCAPE = "escape"
    MOVE = "move"
    DRAW = "draw the {means}"
    CAST = "cast a spell"
    CAST_VERBAL = "cast a spell by voice alone"
    USE_ITEM = "use an item"
    OTHER = "{means}"
    END_TURN = "end the turn"


@dataclass(frozen=True)
class Action:
    kind: ActionKind
    cost: Cost
    actor: D20Fighter
    target: D20Fighter
    """The actor, for an action that is aimed at nobody."""
    swing: Swing | None = None
    means: str = ""
    arm: Arm | None = None

    @property
    def natural(self) -> NaturalAttack | None:
        return self.swing.strike.natural if self.swing else None

    @property
    def aim(self) -> str:
        return self.kind.value.format(target=self.target.name, means=self.means)
