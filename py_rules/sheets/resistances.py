"""What a fighter's resistances and damage reduction leave of a blow."""

from collections.abc import Callable
from dataclasses import dataclass

from py_rules.engine.fields import Flag, Measure, Rows, Several, Text, Values, Whole
from py_rules.engine.prose import listed, number
from py_rules.engine.questions import Tie
from py_rules.engine.story import DamageKind

PHYSICAL = ("bludgeoning", "piercing", "slashing")

TYPES = Several("types", "Damage types", Text("type", "Type", 20), 30, required=True)
TIMES = Measure("times", "Multiplied by", 0, 2, default=1, hint="0.5 for resistance, 0 if immune")
LESS = Whole("less", "Reduced by", 0, 999, default=0)
UNLESS_MAGIC = Flag("unless_magic", "Not against magic weapons", default=False)
RESISTANCES = Rows("resistances", "Resistances", (TYPES, TIMES, LESS, UNLESS_MAGIC), most=40)


@dataclass(frozen=True)
class Resistance:
    """A fighter's whole defence against one kind of damage."""

    factors: tuple[float, ...] = ()
    """Each distinct one counts once, the lowest first."""
    less: int = 0

    @property
    def halves(self) -> bool:
        return any(0 < factor < 1 for factor in self.factors)

    def leaves(self, damage: int) -> int:
        for factor in self.factors:
            damage = int(damage * factor)
        return max(0, damage - self.less) if self.less else damage


NO_RESISTANCE = Resistance()


@dataclass(frozen=True)
class Resisted:
    """Reads a damage roll as what is left of it."""

    read: Callable[..., int | Tie]
    resistance: Resistance

    def __call__(self, *totals: int) -> int:
        damage = self.read(*totals)
        return 0 if damage is Tie.AGAIN else self.resistance.leaves(damage)


def resistance_to(sheet: Values, kind: DamageKind) -> Resistance:
    """Return a sheet's resistance to a kind of damage.

    A weapon of unknown type meets only the rows that cover every weapon.
    """
    if RESISTANCES.name not in sheet:
        return NO_RESISTANCE
    types = {kind.type.lower()} if kind.type else set(PHYSICAL)
    rows = [
        row
        for row in RESISTANCES.get(sheet)
        if types <= {each.lower() for each in TYPES.get(row)}
        and not (kind.is_magic and UNLESS_MAGIC.get(row))
    ]
    factors = sorted(set(map(TIMES.get, rows)) - {1})
    return Resistance(tuple(factors), max(map(LESS.get, rows), default=0))


def in_words(row: Values) -> str:
    times, less = TIMES.get(row), LESS.get(row)
    parts = {0: ["none"], 0.5: ["half"], 1: []}.get(times, [f"{number(times)} times"])
    parts += [f"{less} less"] if less else []
    exception = ", unless magic" if UNLESS_MAGIC.get(row) else ""
    return f"{listed(parts) or 'all'} from {listed(TYPES.get(row))}{exception}"
