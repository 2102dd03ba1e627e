"""The percentages that more than one mode of attack uses."""

from collections.abc import Sequence
from typing import NamedTuple

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.table_rules import Dial
from py_rules.games.adnd.classic import dials, rules
from py_rules.games.adnd.classic.conditions import BEHIND, Against
from py_rules.games.adnd.classic.position import Fight, has_shield
from py_rules.games.adnd.combat_tables import ARMOR_CLASS
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import about, tenths_greater
from py_rules.melee.position import condition_modifiers
from py_rules.sheets import sheet

_ARMOR_WEIGHT = {
    **dict.fromkeys(("leather", "padded"), 1),
    **dict.fromkeys(("chain", "ring", "scale", "studded"), 2),
    **dict.fromkeys(("banded", "splint", "plate"), 3),
}


def stacked(state: Fight, terms: Sequence[Modifier]) -> tuple[Modifier, ...]:
    """Return a roll's terms, without those that a larger one of their type has displaced."""
    return tuple([each for each in state.stacking(terms) if each.value or not each.type])


def armor_weight(fighter: AdndFighter) -> int:
    """Return 0 for no armor, 1 for light, 2 for medium and 3 for heavy."""
    return _ARMOR_WEIGHT.get(fighter.defence.armor, 0)


def bare_ac(fighter: AdndFighter) -> int:
    """Return the AC of a fighter's armor or hide, with no shield, Dexterity or magic."""
    defence = fighter.defence
    is_hide = defence.armor == "none" and not fighter.is_character
    return defence.base if is_hide else ARMOR_CLASS[defence.armor]


def uses_weapons(fighter: AdndFighter) -> bool:
    return fighter.is_character or fighter.body.shape == "humanoid"


class Matchup(NamedTuple):
    """One fighter attacking another."""

    state: Fight
    attacker: AdndFighter
    defender: AdndFighter

    @property
    def faces_attack(self) -> bool:
        return not self.state.position.has(self.attacker.id, BEHIND)

    @property
    def meets_shield(self) -> bool:
        return has_shield(self.state, self.defender) and self.faces_attack

    def theirs(self, value: int, what: str, rule: Rule) -> Modifier:
        """Return a modifier for something that the defender has."""
        return about(self.defender, value, f"{self.defender.name}'s {what}", rule)

    def conditions(self, roll: Against) -> tuple[Modifier, ...]:
        """Return what the defender's conditions add to a roll."""
        return condition_modifiers(self.state, self.defender.id, roll, self.attacker.id)

    def dodging(self, rule: Rule) -> Modifier:
        points = max(0, self.defender.dexterity - 14) * self.faces_attack
        return self.theirs(-2 * points, "Dexterity over 14", rule)

    def sizes(self, per_weight: Dial[int], rule: Rule) -> tuple[Modifier, ...]:
        own, theirs = self.attacker.body, self.defender.body
        options = self.state.options
        weight = per_weight.of(options) * tenths_greater(own.weight_lb, theirs.weight_lb)
        height = dials.HEIGHT.of(options) * tenths_greater(own.height_in, theirs.height_in)
        return (
            about(self.defender, weight, per_weight.marked(options, "Weight"), rule),
            about(self.defender, height, dials.HEIGHT.marked(options, "Height"), rule),
        )


def chance_to_seize(matchup: Matchup) -> tuple[Modifier, ...]:
    """Return the terms of the chance to grapple or to overbear (H2)."""
    attacker, defender = matchup.attacker, matchup.defender
    return (
        Modifier(10 * bare_ac(attacker), f"Own AC {bare_ac(attacker)}, times 10", rules.H2),
        Modifier(sheet.ARMOR_PLUS.find(attacker.sheet) or 0, "Magic armor", rules.N3),
        Modifier(attacker.dexterity, "Dexterity", rules.H2),
        matchup.theirs(10 * armor_weight(defender), "armor", rules.H2),
        *matchup.conditions(Against.SEIZE_CHANCE),
        matchup.theirs(-10 * (max(0, defender.move - attacker.move) // 3), "speed", rules.H2),
    )
