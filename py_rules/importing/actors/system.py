"""What Tussle knows about one Foundry game system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from py_rules.engine.fields import Json, Values
from py_rules.importing.actors.document import Document
from py_rules.importing.reading.draft import Draft

_CONTESTS = {"disarm": "disarm", "arm-wrestle": "arm-wrestling"}


@dataclass(frozen=True)
class HealthPaths:
    value: str
    full: str
    lowest: str | int | None
    """The path of the least that hit points can be, or that number, or `None` for no floor."""
    temporary: str | None = None
    nonlethal: str | None = None
    damage_method: tuple[int, ...] | None = None
    """If the system has an `applyDamage`, the arguments that follow the amount."""
    offset: str | None = None
    """Where hit points are stored, if it is as their difference from `full`."""


@dataclass(frozen=True)
class Equipped:
    """Where an item says whether it is in hand, and the value for each answer."""

    path: str
    on: object
    off: object


@dataclass(frozen=True)
class Wielded:
    item_id: str
    name: str
    text: str
    """As it is, or would be, written on the sheet."""


@dataclass(frozen=True)
class Reading:
    sheet: Json
    weapons: tuple[Wielded, ...]
    """Each weapon that may be in hand, melee first."""
    notes: tuple[str, ...]


@dataclass(frozen=True)
class System:
    id: str
    grapple: str = "adnd-revised"
    """The default ruleset for a grapple."""
    contests: Mapping[str, str] = field(default_factory=_CONTESTS.copy)
    """The ruleset for each other thing that tokens can be launched into."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """Default options, by ruleset."""
    settings: Mapping[str, Mapping[str, Mapping[str, Json]]] = field(default_factory=dict)
    """For each of the system's own world settings, the default options that each value means."""
    live_paths: tuple[str, ...] = ()
    """Values that are derived at run time, and so are absent from an export."""
    health: HealthPaths | None = None
    equipped: Equipped | None = None
    condition_path: str | None = None
    """Where booleans drive the status icons, if they do."""
    set_conditions: tuple[str, ...] = ()
    """The conditions that are switched with the actor's own `setCondition`, not as statuses."""
    read: Callable[[Document, Draft], tuple[Wielded, ...]] | None = None
    """Fills in all but the name and hit points, and returns the weapons."""
    telltales: tuple[str, ...] = ()
    """Paths that mark an export as this system's, when it does not name its system."""

    def following(self, world: Values) -> "System":
        """Return this system with a world's settings as its defaults.

        Unknown values are ignored.
        """
        options = dict(self.options)
        for name, meanings in self.settings.items():
            for ruleset, values in meanings.get(str(world.get(name)), {}).items():
                options[ruleset] = {**options.get(ruleset, {}), **values}
        return replace(self, options=options)
