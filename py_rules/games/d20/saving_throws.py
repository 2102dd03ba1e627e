"""A fighter's Fortitude and Reflex saves, which special holds call for (HG8)."""

from py_rules.engine.fields import Field
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.conditions import DEXTERITY
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.monster_rules import HG8
from py_rules.games.d20.tables import ability_modifier
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState
from py_rules.sheets import sheet

_TOUGH = {"barbarian", "cleric", "druid", "dwarf", "fighter", "monk", "paladin", "ranger"}
_NIMBLE = {"assassin", "bard", "halfling", "monk", "ranger", "rogue", "thief"}


def fortitude(fighter: D20Fighter) -> Terms:
    changes = fighter.changes.constitution
    return _save(fighter, sheet.FORTITUDE, _TOUGH, constitution_terms(fighter), changes)


def reflex(state: AnyState, fighter: D20Fighter) -> Terms:
    own = _save(fighter, sheet.REFLEX, _NIMBLE, fighter.dexterity_terms, fighter.changes.dexterity)
    return own + condition_modifiers(state, fighter.id, DEXTERITY)


def constitution_terms(fighter: D20Fighter) -> Terms:
    changes = fighter.changes.constitution
    usual = ability_modifier(fighter.constitution) - sum(each.value for each in changes)
    return nonzero(Modifier(usual, "Constitution"), *changes)


def _save(
    fighter: D20Fighter, field: Field[int], classes: set[str], ability: Terms, changes: Terms
) -> Terms:
    """Return a save's terms. A monster is taken to be good at both saves, as most are."""
    if (given := field.find(fighter.sheet)) is not None:
        return (Modifier(given, f"{field.label}, as given"), *changes)
    is_good = not fighter.level or (sheet.CLASS.find(fighter.sheet) or "fighter") in classes
    base = 2 + fighter.hit_dice // 2 if is_good else fighter.hit_dice // 3
    return (Modifier(base, "Base save, estimated", HG8), *ability)
