"""What the lasting effects do in Pathfinder alone: to CMB, and to Escape Artist (E2, E3)."""

from collections.abc import Collection
from dataclasses import replace

from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.questions import Refusal
from py_rules.games.d20 import effect_rules, effects
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.procedure import AnyState


def _too_angry(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    if not kind.endswith("-artist"):
        return effects.no_casting(state, condition, kind)
    name = state.fighters[condition.fighter].name
    return Refusal(f"{name} cannot use Escape Artist in a rage", effect_rules.E3)


RAGE = replace(effects.RAGE, refusal=_too_angry)
EFFECTS = tuple(RAGE if each is effects.RAGE else each for each in effects.EFFECTS)


def under_effects(
    usual: PathfinderFighter, names: Collection[str], losses: effects.Losses
) -> PathfinderFighter:
    """CMD is left to `checks.defence`, which has it for every kind of maneuver."""
    fighter = effects.under_effects(usual, names, losses)
    is_agile, changes = fighter.maneuvers_by_dexterity, fighter.changes
    terms = (changes.dexterity if is_agile else changes.strength) + fighter.size_changes
    if is_agile != usual.maneuvers_by_dexterity:
        gap = total(usual.dexterity_terms) - total(usual.strength_terms)
        swap = "Dexterity in place of Strength" if is_agile else "Strength in place of Dexterity"
        terms += nonzero(Modifier(gap if is_agile else -gap, swap, rules.B1))
    return replace(fighter, cmb=usual.cmb + terms, grapple=usual.grapple + terms, cmb_changes=terms)
