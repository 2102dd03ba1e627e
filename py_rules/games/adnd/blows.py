"""Ordinary AD&D 1e attacks and their damage (B1 to B3)."""

from dataclasses import dataclass
from functools import lru_cache

from py_rules.engine.bands import by_ending
from py_rules.engine.dice import D20, Dice
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import number
from py_rules.engine.questions import AtLeast, DiceRoll, Roll
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.combat_tables import UNARMORED_AC, repeated_twenties
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.damage import damage_roll
from py_rules.melee.procedure import AnyState
from py_rules.sheets.attacks import NaturalAttack
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.gear import Item
from py_rules.sheets.weapons import OnHit


@dataclass(frozen=True)
class Blow:
    """A weapon, fist or natural attack, as used on one particular foe."""

    name: str
    damage: Dice | None
    plus: int = 0
    hold: OnHit = OnHit.NONE
    is_natural: bool = False
    has_written_plus: bool = False


def is_gauntlet(item: Item) -> bool:
    return _names_a_gauntlet(item.name)


@lru_cache
def _names_a_gauntlet(name: str) -> bool:
    return bool(by_ending({"gauntlet": True, "cestus": True}, name))


def weapon_blow(item: Item, foe: AdndFighter) -> Blow | None:
    if item.weapon is None:
        return None
    is_large = size_rank(foe.body.size) > 0
    damage = item.weapon.damage_to_large if is_large else item.weapon.damage
    has_plus = bool(item.dice and item.dice.plus)
    return Blow(item.name, damage, item.plus, item.weapon.hold, has_written_plus=has_plus)


def natural_blow(attack: NaturalAttack) -> Blow:
    return Blow(attack.name, attack.damage, hold=attack.hold, is_natural=True)


def full_ac(target: AdndFighter) -> Sum:
    defence = target.defence
    adjustments = nonzero(
        Modifier(defence.shield, "Shield"),
        Modifier(defence.dexterity, "Dexterity"),
        Modifier(defence.protection, "Protective magic"),
        Modifier(defence.nimbleness, "Speed or small size"),
    )
    terms = (Modifier(defence.base, "Armor or hide"), *adjustments)
    return Sum(f"{target.name}'s AC", terms, (target.id,))


def attack_dice(
    state: AnyState, attacker: AdndFighter, key: str, armor_class: Sum, *modifiers: Modifier
) -> DiceRoll:
    """Return an attack's die. The last sum that it is rolled against is the total needed."""
    gap = UNARMORED_AC - armor_class.total
    raw = attacker.to_hit_ac10 + gap
    needed = Sum(
        f"{attacker.name} needs",
        (
            Modifier(attacker.to_hit_ac10, "To hit AC 10", base_rules.B1),
            *nonzero(
                Modifier(gap, f"AC {number(armor_class.total)}", base_rules.B1),
                Modifier(repeated_twenties(raw) - raw, "Repeated 20s", base_rules.B1),
            ),
        ),
        (attacker.id, *armor_class.reveals),
    )
    strength = attacker.body.strength.to_hit if attacker.is_character else 0
    terms = nonzero(Modifier(strength, "Strength", base_rules.B1), *modifiers)
    return DiceRoll(
        f"{key}/{attacker.id}",
        attacker.id,
        f"{attacker.name}'s attack",
        D20,
        state.stacking((*terms, *state.referee_modifiers("attack", attacker.id))),
        (armor_class, needed),
    )


def attack_roll(
    state: AnyState, attacker: AdndFighter, key: str, armor_class: Sum, *modifiers: Modifier
) -> Roll[bool]:
    dice_roll = attack_dice(state, attacker, key, armor_class, *modifiers)
    return Roll((dice_roll,), AtLeast(dice_roll.against[-1].total))


def blow_damage(state: AnyState, actor: AdndFighter, blow: Blow, key: str) -> Roll[int] | None:
    if blow.damage is None:
        return None
    if blow.has_written_plus and actor.is_from_later_game:
        return damage_roll(state, actor, key, blow.name, blow.damage)
    adds_strength = not blow.is_natural and (actor.is_character or not actor.strength_is_estimate)
    strength = Modifier(actor.body.strength.damage * adds_strength, "Strength", base_rules.B3)
    magic = Modifier(blow.plus, "Magic weapon")
    return damage_roll(state, actor, key, blow.name, blow.damage, strength, magic)
