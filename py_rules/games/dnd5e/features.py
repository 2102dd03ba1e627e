"""The feats and class features that a sheet gives (V6, V7, Y5, Y6, Y7)."""

from py_rules.engine.fields import Values, folded
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.games import corrections
from py_rules.games.d20.combatant import Strike
from py_rules.games.dnd5e import tables as fifth
from py_rules.games.dnd5e.form import is_2024
from py_rules.sheets import sheet
from py_rules.sheets.reader import SheetReader

GRAPPLER, POWERFUL_BUILD, WEAPON_MASTERY = "Grappler", "Powerful Build", "Weapon Mastery"
FEATS = (GRAPPLER, POWERFUL_BUILD, WEAPON_MASTERY)
ONLY_IN_2024 = (POWERFUL_BUILD, WEAPON_MASTERY)


def listed_feats(values: Values) -> set[str]:
    """Return those of `FEATS` that a sheet names."""
    written = [folded(each) for each in sheet.FEATS.find(values) or ()]
    return {feat for feat in FEATS if any(each.startswith(folded(feat)) for each in written)}


def read_feats(reader: SheetReader, options: Values) -> frozenset[str]:
    """Return the feats that count in this edition, with any that class or race brings."""
    if not corrections.FIFTH_FEATS.applies_to_fighter(options):
        return frozenset()
    feats = listed_feats(reader.sheet)
    if reader.given(sheet.CLASS) in fifth.WEAPON_MASTERS:
        feats.add(WEAPON_MASTERY)
    if "goliath" in folded(reader.given(sheet.RACE) or ""):
        feats.add(POWERFUL_BUILD)
    return frozenset(feats if is_2024(options) else feats.difference(ONLY_IN_2024))


def read_martial_arts(
    reader: SheetReader, options: Values, level: int, ability: Modifier, trained: Modifier
) -> Strike | None:
    """Return the unarmed strike of a monk who has no armor or shield."""
    if not corrections.FIFTH_MONKS.applies_to_fighter(options):
        return None
    is_armored = reader.given(sheet.ARMOR) not in {None, "none"} or reader.given(sheet.SHIELD)
    if reader.given(sheet.CLASS) != "monk" or is_armored:
        return None
    die = fifth.martial_arts_die(level, is_2024=is_2024(options))
    return Strike("unarmed strike", (ability, trained), die, nonzero(ability))
