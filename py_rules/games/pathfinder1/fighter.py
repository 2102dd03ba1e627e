"""A fighter's Pathfinder numbers: those of D&D 3.5, with CMB and CMD."""

from dataclasses import dataclass, replace
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.fields import Field, Values
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.prose import number, signed
from py_rules.games.corrections import D20_MONKS, PATHFINDER_GAUNTLET
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.effect_rules import E11, E12
from py_rules.games.d20.fighter import D20Fighter, read_d20
from py_rules.games.pathfinder1 import rules
from py_rules.sheets import sheet
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.reader import SheetReader, showing

_ON_THE_CARD = (
    sheet.SIZE, sheet.CMB, sheet.CMD, sheet.GRAPPLE_CMB, sheet.GRAPPLE_CMD,
    sheet.ASCENDING_AC, sheet.WEAPON,
)  # fmt: skip
_RAW_SCORES = (sheet.BASE_ATTACK, sheet.STRENGTH, sheet.DEXTERITY)


@dataclass(frozen=True, eq=False)
class PathfinderFighter(D20Fighter):
    """Its `grapple` is the CMB to grapple, with feats and grab."""

    cmb: Terms
    cmd: Terms
    grapple_cmd: Terms
    cmb_changes: Terms = ()
    """What effects have added to `cmb` and `grapple`."""

    @property
    def maneuvers_by_dexterity(self) -> bool:
        return _uses_dexterity(self)

    @property
    def size_changes(self) -> Terms:
        """What a change of size does to CMB and CMD."""
        return tuple(replace(each, value=-each.value) for each in self.changes.size_to_ac)


def pathfinder_fighter(
    values: Values, fighter_id: str, side: str, options: Values
) -> PathfinderFighter:
    reader = SheetReader(values)
    base = read_d20(reader, fighter_id, side, options, is_pathfinder=True)
    del reader.stats[sheet.GRAPPLE_BONUS.name]
    cmb = _take(reader, sheet.CMB, "CMB", _bonus(base) + _maneuver_training(base, options))
    cmd = _take(reader, sheet.CMD, "CMD", _defence(base))
    improved = Modifier(2 * ("Improved Grapple" in base.feats), "Improved Grapple", rules.F1)
    feats = nonzero(
        improved,
        Modifier(2 * ("Greater Grapple" in base.feats), "Greater Grapple", rules.F2),
        Modifier(4 * any(s.seizes and not s.holds_at_once for s in base.natural), "Grab", rules.M1),
        *base.grab_focus,
    )
    grapple = _take(reader, sheet.GRAPPLE_CMB, "grapple CMB", cmb + feats, cmb)
    guard = _take(reader, sheet.GRAPPLE_CMD, "grapple CMD", cmd + nonzero(improved), cmd)
    own: dict[str, Any] = {
        "grapple": grapple,
        "has_locked_gauntlet": base.has_locked_gauntlet
        and PATHFINDER_GAUNTLET.applies_to_fighter(options),
        "stats": showing(reader.stats.values(), *_ON_THE_CARD),
    }
    return PathfinderFighter(**(vars(base) | own), cmb=cmb, cmd=cmd, grapple_cmd=guard)


def computed_maneuvers(values: Values) -> dict[str, int]:
    """Return the four figures by field, as the rules make them, if the sheet gives their parts."""
    if any(field.name not in values for field in (*_RAW_SCORES, sheet.SIZE)):
        return {}
    fields = (sheet.CMB, sheet.CMD, sheet.GRAPPLE_CMB, sheet.GRAPPLE_CMD)
    names = [field.name for field in fields]
    fighter = pathfinder_fighter({k: v for k, v in values.items() if k not in names}, "", "a", {})
    figures = (fighter.cmb, fighter.cmd, fighter.grapple, fighter.grapple_cmd)
    return dict(zip(names, map(total, figures), strict=True))


def _uses_dexterity(fighter: D20Fighter) -> bool:
    return "Agile Maneuvers" in fighter.feats or size_rank(fighter.body.size) <= size_rank("tiny")


def _parts(fighter: D20Fighter, rule: Rule) -> Terms:
    return (
        Modifier(fighter.base_attack, "Base attack", rule),
        Modifier(d20.ability_modifier(fighter.body.strength.score), "Strength", rule),
        Modifier(d20.ability_modifier(fighter.dexterity), "Dexterity", rule),
        Modifier(-d20.size_to_ac(fighter.body.size), "Size", rule, type="size"),
    )


def _bonus(fighter: D20Fighter) -> Terms:
    base, strength, dexterity, size = _parts(fighter, rules.B1)
    if "Agile Maneuvers" in fighter.feats:
        dexterity = replace(dexterity, label="Agile Maneuvers: Dexterity", rule=E12)
    return (base, *nonzero(dexterity if _uses_dexterity(fighter) else strength, size))


def _maneuver_training(fighter: D20Fighter, options: Values) -> Terms:
    if not fighter.is_monk or fighter.level < 3 or not D20_MONKS.applies_to_fighter(options):
        return ()
    gain = fighter.level - d20.base_attack("monk", fighter.level)
    return (Modifier(gain, "Maneuver Training", E11),)


def _defence(fighter: D20Fighter) -> Terms:
    base, strength, dexterity, size = _parts(fighter, rules.C1)
    if "Defensive Combat Training" in fighter.feats and fighter.hit_dice > base.value:
        base = Modifier(fighter.hit_dice, "Defensive Combat Training: Hit Dice", E12)
    monk = () if sheet.TOUCH_AC.name in fighter.sheet else fighter.monk_armor
    rest = fighter.touch_ac - (10 + dexterity.value - size.value + total(monk))
    other = Modifier(rest, "Other modifiers to touch AC", rules.C1)
    return (Modifier(10, "Base", rules.C1), *nonzero(base, strength, dexterity, size, *monk, other))


def _take(
    reader: SheetReader, field: Field[int], label: str, terms: Terms, plain: Terms | None = None
) -> Terms:
    """Return a figure's terms.

    The sheet's figure wins. One that is the same as `plain` is left off the card.
    """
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
