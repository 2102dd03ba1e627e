"""What the host says of a token."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from py_rules.engine.fields import Json


@dataclass(frozen=True)
class EnteringToken:
    """A token that is about to enter a bout."""

    token: str
    actor: str
    """Linked tokens share one."""
    name: str
    is_npc: bool
    data: Json
    edits: Json


@dataclass(frozen=True)
class Snapshot:
    """A token in a bout, as it is now."""

    has_actor: bool = False
    is_gone: bool = True
    is_defeated: bool = False
    values: Json = field(default_factory=dict)
    """By path on the actor."""
    marks: list[str] = field(default_factory=list)
    equipped: Json = field(default_factory=dict)
    """By item id."""
    spot: list[float] | None = None
    pixels_per_foot: float = 0
    square_px: float = 0
    """Zero unless the grid is square."""
    results: dict[str, Json] = field(default_factory=dict)
    """By id, what came of each write to it that has resolved since the host's tab was loaded."""
    erased: dict[str, dict[str, int]] = field(default_factory=dict)
    """By id and path, each change of ours that another's write has erased. It is told only once."""

    def number(self, path: str | None) -> int | None:
        """Return the number at a path. Systems may store a number as text, and a blank as null."""
        value = self.values.get(path or "")
        try:
            return None if isinstance(value, bool) else int(float(str(value)))
        except (ValueError, OverflowError):
            return None


Snapshots = Mapping[str, Snapshot]


@dataclass(frozen=True)
class Caller:
    is_referee: bool
    tokens: list[str]
    """A player's own. For a referee, those that no player owns."""
