"""What importing knows of each edition: its ruleset, its numbers and how they should agree."""

from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Json
from py_rules.engine.prose import number, signed
from py_rules.engine.state import Fighter
from py_rules.games.adnd.fighter import adnd_fighter
from py_rules.games.d20.fighter import computed_grapple
from py_rules.games.pathfinder1.fighter import computed_maneuvers
from py_rules.games.registry import RULESETS
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet

OLD_RULES = "adnd-revised"
PATHFINDER_RULES = "pathfinder-1e"
FIFTH_RULES = "dnd-5e"
D20_RULES = "d20-streamlined"

D20_FIELDS = {each.name for each in (sheet.BASE_ATTACK, sheet.TOUCH_AC, sheet.GRAPPLE_BONUS)}
_ALWAYS: dict[str, tuple[Field[Any], ...]] = {
    "Level or Hit Dice": (sheet.LEVEL, sheet.HIT_DICE),
    "Hit points": (sheet.HIT_POINTS, sheet.MAX_HIT_POINTS),
    "Armor class": (sheet.AC, sheet.ASCENDING_AC, sheet.ARMOR, sheet.TOUCH_AC),
    "Strength": (sheet.STRENGTH,),
    "Dexterity": (sheet.DEXTERITY,),
    "A weapon or natural attack": (sheet.WEAPON, sheet.SHEATHED, sheet.ATTACKS),
}
_SINCE_THIRD = _ALWAYS | {"Size": (sheet.SIZE,), "Base attack": (sheet.BASE_ATTACK, sheet.CLASS)}
_WANTED = {
    OLD_RULES: _ALWAYS | {"Weight": (sheet.WEIGHT,), "Height or length": (sheet.HEIGHT,)},
    D20_RULES: _SINCE_THIRD,
    PATHFINDER_RULES: _SINCE_THIRD,
    FIFTH_RULES: _ALWAYS | {"Size": (sheet.SIZE,)},
}


def suited_ruleset(values: Json) -> str:
    """Return the ruleset that suits a roster's row, going by the fields that it has."""
    return D20_RULES if D20_FIELDS & values.keys() else OLD_RULES


def missing(values: Json, ruleset: str) -> list[str]:
    """Name the numbers that this ruleset would like, and that the sheet lacks."""
    return [
        label
        for label, fields in _WANTED[ruleset].items()
        if not any(field.name in values for field in fields)
    ]


def playable(draft: Draft, ruleset: str) -> Fighter:
    """Drop each value that contradicts another, and return the fighter that this ruleset reads."""
    while True:
        try:
            # AD&D reads the most fields, so it finds every contradiction.
            fighter = adnd_fighter(draft.sheet, "", "a", ())
            break
        except TussleError as error:
            del draft.sheet[error.field]
            draft.leave_out(error.label, f"conflicts with another value ({error.problem})")
    return fighter if ruleset == OLD_RULES else RULESETS[ruleset].fighter(draft.sheet, "", "a", {})


def differences(values: Json) -> list[str]:
    """Say where a printed total is not what the sheet's other numbers give."""
    return _grapple_differences(values) + _maneuver_differences(values)


def _maneuver_differences(values: Json) -> list[str]:
    """Check CMB and CMD. A grapple figure is flagged only if its error is not the plain one's."""
    if not {sheet.CMB.name, sheet.CMD.name, sheet.GRAPPLE_CMB.name, sheet.GRAPPLE_CMD.name} & {
        *values
    }:
        return []
    computed, found = computed_maneuvers(values), []
    pairs = ((sheet.CMB, sheet.GRAPPLE_CMB), signed), ((sheet.CMD, sheet.GRAPPLE_CMD), number)
    for pair, word in pairs:
        explained = 0
        for name, label in ((f.name, f.label) for f in pair if f.name in values and computed):
            if values[name] - computed[name] != explained:
                explained = values[name] - computed[name]
                printed, ours = (word(each[name]) for each in (values, computed))
                used = f"The printed {label}, {printed}, is used."
                found.append(f"{used} Its other numbers give {ours}.")
    return found


def _grapple_differences(values: Json) -> list[str]:
    printed = sheet.GRAPPLE_BONUS.find(values)
    computed = None if printed is None else computed_grapple(values)
    if printed is None or computed is None or computed == printed:
        return []
    ours = f"Base attack, Strength, size and feats give {signed(computed)}."
    return [f"The printed grapple bonus, {signed(printed)}, is used. {ours}"]
