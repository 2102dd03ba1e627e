"""Damage rolls (A1, X10)."""

from math import trunc

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.prose import signed
from py_rules.engine.questions import Cast, Roll
from py_rules.fighters.adnd import AdndFighter
from py_rules.fighters.gear import NaturalAttack
from py_rules.rulesets.adnd_revised.hands import Blow
from py_rules.rulesets.adnd_revised.position import Grapple
from py_rules.tables.adnd_weapons import Hold

_CLOSE_QUARTERS = ("slam", "fist", "claw", "paw", "talon", "bite", "jaw", "beak", "fang", "pincer")


def is_slam_claw_or_bite(attack: NaturalAttack) -> bool:
    name = attack.name.lower()
    return attack.hold is not Hold.CONSTRICTS and any(word in name for word in _CLOSE_QUARTERS)


def grappling_damage(state: Grapple, actor: AdndFighter, foe: AdndFighter) -> Roll[int]:
    bonus = actor.body.strength.damage
    if actor.defence.armor != "none" and foe.defence.armor == "none":
        dice = Dice(1, 3)
        strength = Modifier(bonus, "Strength, armored against unarmored", "A1")
    else:
        dice = Dice(1, 2)
        strength = Modifier(trunc(bonus / 2), "Half of Strength", "A1")
    return _damage(state, actor, "damage", "grappling", dice, strength)


def blow_damage(state: Grapple, actor: AdndFighter, blow: Blow, key: str) -> Roll[int] | None:
    if blow.damage is None:
        return None
    adds_strength = not blow.is_natural and (actor.is_character or not actor.strength_is_estimate)
    strength = Modifier(actor.body.strength.damage * adds_strength, "Strength", "T3")
    magic = Modifier(blow.plus, "Magic weapon")
    return _damage(state, actor, key, blow.name, blow.damage, strength, magic)


def plain_damage(actor: AdndFighter, key: str, prompt: str, dice: Dice) -> Roll[int]:
    """Damage that owes nothing to the one who deals it: a fall, a fire, a wraith's touch."""
    return Roll((Cast(f"{key}/{actor.id}", actor.id, prompt, dice),), _never_negative)


def written(roll: Roll[int]) -> str:
    """As it reads on a button: `1d2+1`."""
    (cast,) = roll.casts
    if not cast.dice.count:
        return str(roll.read(cast.bonus))
    return cast.dice.bare + (signed(cast.bonus) if cast.bonus else "")


def _damage(
    state: Grapple, actor: AdndFighter, key: str, name: str, dice: Dice, *modifiers: Modifier
) -> Roll[int]:
    terms = nonzero(*modifiers) + state.referee_modifiers("damage", actor.id)
    can_be_nothing = dice.count + dice.plus + sum(term.value for term in terms) < 1
    prompt = f"{actor.name}'s {name} damage"
    note = "Damage is at least 1." if can_be_nothing else ""
    cast = Cast(f"{key}/{actor.id}", actor.id, prompt, dice, terms, note=note)
    return Roll((cast,), _at_least_one)


def _at_least_one(total: int) -> int:
    return max(1, total)


def _never_negative(total: int) -> int:
    return max(0, total)
