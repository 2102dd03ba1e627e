"""Damage rolls (A1, X10)."""

from math import trunc

from py_rules.engine.choosing import choose
from py_rules.engine.citations import Rule
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import DiceRoll, Option, Roll, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow, blow_damage, natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import Action
from py_rules.games.adnd.revised.limbs import squeezes
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.damage import damage_roll, written
from py_rules.sheets.attacks import NaturalAttack
from py_rules.sheets.weapons import OnHit

_CLOSE_QUARTERS = ("slam", "fist", "claw", "paw", "talon", "bite", "jaw", "beak", "fang", "pincer")


def grappling_damage(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Roll[int]:
    bonus = actor.body.strength.damage
    if actor.defence.armor != "none" and foe.defence.armor == "none":
        dice = Dice(1, 3)
        strength = Modifier(bonus, "Strength, armored against unarmored", rules.A1)
    else:
        dice = Dice(1, 2)
        strength = Modifier(trunc(bonus / 2), "Half of Strength", rules.A1)
    return damage_roll(state, actor, "damage", "grappling", dice, strength)


def damage_options(
    state: Fight, actor: AdndFighter, foe: AdndFighter
) -> dict[Option, NaturalAttack | None]:
    """List grappling damage, and each natural attack that might stand in for it."""
    effect = f"Deals {written(grappling_damage(state, actor, foe))}."
    options: dict[Option, NaturalAttack | None] = {
        Option("damage", "Grappling damage", effect, rules.A1): None
    }
    for attack in actor.attacks:
        if attack.hold is not OnHit.CONSTRICTS:
            fits = any(word in attack.name.lower() for word in _CLOSE_QUARTERS)
            reason = "Only a slam, claw or bite can stand in for grappling damage"
            refusal = unless(fits, reason, rules.A1)
            dice = written(damage_roll(state, actor, "damage", attack.name, attack.damage))
            label, effect = capitalised(attack.name), f"Deals {dice}, with no attack roll."
            option = Option(f"damage:{attack.name}", label, effect, rules.A1, refusal=refusal)
            options[option] = attack
    return options


def dealt(context: RuleContext, roll: Roll[int] | None, told: str, rule: Rule) -> int:
    """Roll damage, tell of it, and return the amount. `told` starts the sentence."""
    damage = context.ask(roll) if roll else 0
    context.tell(Line(f"{told} for {damage} damage." if roll else f"{told}.", rule))
    return damage


def damage_of(state: Fight, action: Action, blow: Blow | None) -> Roll[int] | None:
    if blow:
        return blow_damage(state, action.actor, blow, "damage")
    return grappling_damage(state, action.actor, action.target)


def impact(state: Fight, action: Action, context: RuleContext, cause: str) -> int:
    """Deal the grappling damage that goes with a throw or a takedown (X7)."""
    actor, foe, blow = action.actor, action.target, None
    if squeezes(state, actor, foe):
        return 0
    options = damage_options(state, actor, foe) if actor.attacks else {}
    if sum(not option.refusal for option in options) > 1:
        prompt = f"Which damage does {actor.name} deal?"
        if attack := options[choose(context, actor, "means", prompt, options)]:
            blow = natural_blow(attack)
    roll = damage_of(state, action, blow)
    return dealt(context, roll, f"{cause} hurts {foe.name}", action.maneuver.rule)


def plain_damage(actor: AdndFighter, key: str, prompt: str, dice: Dice) -> Roll[int]:
    """Return a roll that owes nothing to the one who deals it: a fall, a fire, a touch."""
    return Roll(
        (DiceRoll(f"{key}/{actor.id}", actor.id, prompt, dice),), _never_negative, is_damage=True
    )


def _never_negative(total: int) -> int:
    return max(0, total)
