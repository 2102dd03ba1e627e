"""A declared action: who does what to whom, and with what."""

from dataclasses import dataclass
from enum import Enum

from py_rules.games.adnd.blows import Blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.sheets.gear import Item


class ActionKind(Enum):
    """Each value completes "tries to"."""

    DAMAGE = "hurt {target}"
    STRIKE = "strike {target} with the {means}"
    RETRIEVE = "ready something"
    SNATCH = "snatch {target}'s {means}"
    DEFEND = "defend"
    PIN = "pin {target}"
    MAINTAIN_PIN = "keep {target} pinned"
    ESCAPE_PIN = "break the pin"
    ESCAPE = "escape"
    MOVE = "drag {target}"
    THROW = "throw {target}"
    TAKEDOWN = "take {target} down"
    DISARM = "knock {target}'s {means} away"
    ACTIVATE = "activate the {means}"

    # An enum's own hash is slow, and actions are looked up in sets throughout.
    __hash__ = object.__hash__


ESCAPES = frozenset({ActionKind.ESCAPE, ActionKind.ESCAPE_PIN})


@dataclass(frozen=True, eq=False)
class Action:
    kind: ActionKind
    actor: AdndFighter
    target: AdndFighter
    blow: Blow | None = None
    item: Item | None = None
    by_skill: bool = False
    """Escape Artist is rolled in place of the contest."""

    @property
    def means(self) -> str:
        return self.blow.name if self.blow else self.item.name if self.item else "item"

    @property
    def aim(self) -> str:
        return self.kind.value.format(target=self.target.name, means=self.means)
