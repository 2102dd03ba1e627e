"""What Tussle knows about one Foundry game system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from py_rules.engine.fields import Json, Values
from py_rules.importing.actors.document import Document
from py_rules.importing.reading.draft import Draft

ANY_GAME, OLD_SCHOOL = "any-game", "adnd-revised"


def contests(disarm: str) -> dict[str, str]:
    return {"disarm": disarm, "arm-wrestle": "arm-wrestling"}


@dataclass(frozen=True)
class HealthPaths:
    value: str
    full: str
    lowest: str | int | None
    """The path of the least that hit points can be, or that number, or `None` for no floor."""
    temporary: str | None = None
    nonlethal: str | None = None
    offset: str | None = None
    """Where hit points are stored, if it is as their difference from `full`."""
    ceiling: str | None = None
    """Where the most that they can be is, if a spell can raise that above `full`."""
    reserve: str | None = None
    """A second pool, which takes what damage the first cannot."""
    is_unsaved: bool = False
    """Whether the system may have rolled them without saving, so that `full` is written too."""

    @property
    def paths(self) -> list[str]:
        return [each for each in vars(self).values() if isinstance(each, str)]


@dataclass(frozen=True)
class HealthVariant:
    """Hit points that a world setting puts in place of the usual ones."""

    paths: HealthPaths
    switches: Mapping[str, str]
    """By type of actor, the path of the setting. It starts with `settings.`."""


@dataclass(frozen=True)
class Equipped:
    """Where an item says whether it is in hand, and the value for each answer."""

    path: str
    on: object
    off: object


@dataclass(frozen=True)
class SystemCheck:
    """A check or save that the system can roll with no dialog."""

    kind: str
    """`skill`, `save`, `ability` or `maneuver`."""
    key: str
    bonus: tuple[str, ...]
    """The paths whose sum is the sheet's usual bonus."""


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
    left_out: tuple[str, ...] = ()
    """What the system adds as it rolls, and so the odds cannot count."""
    bonuses: Mapping[str, int] = field(default_factory=dict)
    """By path, the numbers behind the rolls that the system can make."""


@dataclass(frozen=True)
class System:
    id: str
    grapple: str = ANY_GAME
    """The default ruleset for a grapple."""
    contests: Mapping[str, str] = field(default_factory=lambda: contests(ANY_GAME))
    """The ruleset for each other thing that tokens can be launched into."""
    contests_with: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Those that take their place, by grappling ruleset."""
    is_bare: bool = False
    """Whether its host has no icons, chat or combat tracker, so that summaries stand in."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """Default options, by ruleset."""
    settings: Mapping[str, Mapping[str, Mapping[str, Json]]] = field(default_factory=dict)
    """For each of the system's own world settings, the default options that each value means."""
    telltales: tuple[str, ...] = ()
    """Paths that mark an export as this system's, when it does not name its system."""

    read: Callable[[Document, Draft], tuple[Wielded, ...]] | None = None
    """Fills in all but the name and hit points, and returns the weapons."""
    left_out: Callable[[Document], list[str]] | None = None
    live_paths: tuple[str, ...] = ()
    """Values that are derived at run time, and so are absent from an export."""
    skewed_paths: tuple[str, ...] = ()
    """Numbers that the system may change for a condition which Tussle counts itself."""
    checks: Mapping[str, SystemCheck] = field(default_factory=dict)
    """By the name that the rules give the roll."""
    equipped: Equipped | None = None

    health: HealthPaths | None = None
    health_variant: HealthVariant | None = None
    assesses_damage: bool = False
    """Whether the system can say what its resistances leave of a blow, without writing it."""
    wound_switches: tuple[str, ...] = ()
    """Booleans that the system sets for a wound, and leaves set when the wound is taken back."""

    switches: Mapping[str, str] = field(default_factory=dict)
    """By condition, the path of a boolean that drives its icon."""
    shown_as: Mapping[str, str] = field(default_factory=dict)
    """Conditions that the system has under the name of another. Each replaces Grappled."""
    brings: Mapping[str, str] = field(default_factory=dict)
    """For a condition, another that the system sets with it and does not take off with it."""

    @property
    def is_known(self) -> bool:
        """Whether Tussle has this game's own rules."""
        return self.grapple != ANY_GAME

    def health_of(self, at: Callable[[str], object]) -> HealthPaths | None:
        """Return where one actor keeps its hit points. `at` gives the value at a path."""
        variant = self.health_variant
        is_on = variant and at(variant.switches.get(str(at("type")), "")) is True
        return variant.paths if variant and is_on else self.health

    def following(self, world: Values) -> "System":
        """Return this system with a world's settings as its defaults.

        Unknown values are ignored.
        """
        options = dict(self.options)
        for name, meanings in self.settings.items():
            for ruleset, values in meanings.get(str(world.get(name)), {}).items():
                options[ruleset] = {**options.get(ruleset, {}), **values}
        return replace(self, options=options)
