"""What a bout does to a fighter, in terms that a token on a map can show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from py_rules.engine.fields import Json


class TokenCondition(StrEnum):
    """The conditions that a token has an icon for."""

    GRAPPLED = "grappled"
    PINNED = "pinned"
    RESTRAINED = "restrained"
    PRONE = "prone"
    BLINDED = "blinded"
    POISONED = "poisoned"
    PARALYZED = "paralyzed"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"


HOLDS = frozenset({TokenCondition.GRAPPLED, TokenCondition.PINNED, TokenCondition.RESTRAINED})


@dataclass(frozen=True)
class RulingCall:
    """A ruling, with its values."""

    ruling: str
    values: Json


def switching_off(fighter: str, condition: TokenCondition) -> RulingCall:
    return RulingCall("condition", {"fighter": fighter, "condition": condition.value, "on": False})


@dataclass(frozen=True)
class TokenStatus:
    marks: Mapping[TokenCondition, RulingCall | None] = field(default_factory=dict)
    """Each with the ruling that lifts it, if one does."""
    dropped: tuple[str, ...] = ()
    """What began in the fighter's hands and has left them, as the sheet writes it."""
    held_with: tuple[str, ...] = ()
    """Those who go wherever this fighter goes."""
