"""Damage rolls, which in every game here deal at least 1."""

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.prose import signed
from py_rules.engine.questions import DiceRoll, Roll, at_least_one
from py_rules.engine.state import Fighter
from py_rules.engine.story import DamageKind
from py_rules.melee.procedure import AnyState

BLUNT = DamageKind("bludgeoning")
"""The damage of a fist, a squeeze or a fall."""


def damage_roll(
    state: AnyState,
    actor: Fighter,
    key: str,
    name: str,
    dice: Dice,
    *modifiers: Modifier,
    kind: DamageKind = BLUNT,
) -> Roll[int]:
    terms = state.stacking(nonzero(*modifiers) + state.referee_modifiers("damage", actor.id))
    can_be_nothing = dice.count + dice.plus + total(terms) < 1
    prompt = f"{actor.name}'s {name} damage"
    note = "Damage is at least 1." if can_be_nothing else ""
    dice_roll = DiceRoll(f"{key}/{actor.id}", actor.id, prompt, dice, terms, note=note)
    return Roll((dice_roll,), at_least_one, is_damage=True, damage_kind=kind)


def counted(roll: Roll[int]) -> Roll[int]:
    """Return a damage roll whose amount does more than come off hit points."""
    return replace(roll, is_damage=False, is_amount=True)


def written(roll: Roll[int]) -> str:
    """Write a damage roll as it reads on a button, such as `1d2+1`."""
    (dice_roll,) = roll.dice_rolls
    if not dice_roll.dice.count:
        return str(at_least_one(dice_roll.bonus))
    return dice_roll.dice.bare + (signed(dice_roll.bonus) if dice_roll.bonus else "")
