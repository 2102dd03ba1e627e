"""A fighter's Pathfinder numbers: those of D&D 3.5, with CMB and CMD."""

from dataclasses import dataclass, replace
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.fields import Field, Values
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.prose import number, signed
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.fighter import D20Fighter, read_d20
from py_rules.games.pathfinder1 import rules
from py_rules.sheets import sheet
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.reader import SheetReader, showing

_ON_THE_CARD = (
    *(sheet.SIZE, sheet.CMB, sheet.CMD, sheet.GRAPPLE_CMB, sheet.GRAPPLE_CMD),
    *(sheet.ASCENDING_AC, sheet.WEAPON),
)
_RAW_SCORES = (sheet.BASE_ATTACK, sheet.STRENGTH, sheet.DEXTERITY)


@dataclass(frozen=True, eq=False)
class PathfinderFighter(D20Fighter):
    """Its `grapple` is the CMB to grapple, with feats and grab."""

    cmb: Terms
    cmd: Terms
    grapple_cmd: Terms

    @property
    def maneuvers_by_dexterity(self) -> bool:
        return _is_tiny(self)


def pathfinder_fighter(values: Values, fighter_id: str, side: str) -> PathfinderFighter:
    reader = SheetReader(values)
    base = read_d20(reader, fighter_id, side, grabs_own_size=True)
    del reader.stats[sheet.GRAPPLE_BONUS.name]
    cmb = _take(reader, sheet.CMB, "CMB", _bonus(base))
    cmd = _take(reader, sheet.CMD, "CMD", _defence(base))
    improved = Modifier(2 * ("Improved Grapple" in base.feats), "Improved Grapple", rules.F1)
    knack = nonzero(
        improved,
        Modifier(2 * ("Greater Grapple" in base.feats), "Greater Grapple", rules.F2),
        Modifier(4 * any(strike.takes_hold for strike in base.natural), "Grab", rules.M1),
    )
    grapple = _take(reader, sheet.GRAPPLE_CMB, "grapple CMB", cmb + knack, cmb)
    guard = _take(reader, sheet.GRAPPLE_CMD, "grapple CMD", cmd + nonzero(improved), cmd)
    own: dict[str, Any] = {
        "grapple": grapple,
        "stats": showing(reader.stats.values(), *_ON_THE_CARD),
    }
    return PathfinderFighter(**(vars(base) | own), cmb=cmb, cmd=cmd, grapple_cmd=guard)


def computed_maneuvers(values: Values) -> dict[str, int]:
    """Return the four figures by field, as the rules make them, if the sheet gives their parts."""
    if any(field.name not in values for field in (*_RAW_SCORES, sheet.SIZE)):
        return {}
    fields = (sheet.CMB, sheet.CMD, sheet.GRAPPLE_CMB, sheet.GRAPPLE_CMD)
    names = [field.name for field in fields]
    fighter = pathfinder_fighter({k: v for k, v in values.items() if k not in names}, "", "a")
    figures = (fighter.cmb, fighter.cmd, fighter.grapple, fighter.grapple_cmd)
    return dict(zip(names, map(total, figures), strict=True))


def _is_tiny(fighter: D20Fighter) -> bool:
    return size_rank(fighter.body.size) <= size_rank("tiny")


def _parts(fighter: D20Fighter, rule: Rule) -> Terms:
    return (
        Modifier(fighter.base_attack, "Base attack", rule),
        Modifier(d20.ability_modifier(fighter.body.strength.score), "Strength", rule),
        Modifier(d20.ability_modifier(fighter.dexterity), "Dexterity", rule),
        Modifier(-d20.size_to_ac(fighter.body.size), "Size", rule, type="size"),
    )


def _bonus(fighter: D20Fighter) -> Terms:
    base, strength, dexterity, size = _parts(fighter, rules.B1)
    return (base, *nonzero(dexterity if _is_tiny(fighter) else strength, size))


def _defence(fighter: D20Fighter) -> Terms:
    base, strength, dexterity, size = _parts(fighter, rules.C1)
    rest = fighter.touch_ac - (10 + dexterity.value - size.value)
    other = Modifier(rest, "Other modifiers to touch AC", rules.C1)
    return (Modifier(10, "Base", rules.C1), *nonzero(base, strength, dexterity, size, other))


def _take(
    reader: SheetReader, field: Field[int], label: str, terms: Terms, plain: Terms | None = None
) -> Terms:
    """The sheet's figure wins. One that is the same as `plain` is left off the card."""
    computed, is_guess = total(terms), reader.is_estimated(*_RAW_SCORES)
    written = signed if field in {sheet.CMB, sheet.GRAPPLE_CMB} else number
    value = reader.derive(field, computed, "from its other numbers", from_estimate=is_guess)
    stat, brief = reader.stats[field.name], f"{label} {written(value)}"
    if value != computed and not is_guess:
        stat = replace(stat, why=f"its other numbers give {written(computed)}")
        brief += f" (by the rules {written(computed)})"
    elif plain and value == total(plain):
        brief = ""
    reader.record(replace(stat, brief=brief))
    return terms if value == computed else (Modifier(value, f"{field.label}, as given"),)
