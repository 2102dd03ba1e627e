"""An attack from outside, and what a monster's special hit then does (HS1, HS4, HS5)."""

from dataclasses import dataclass
from enum import IntEnum

from py_rules.engine.questions import Roll, RuleContext
from py_rules.games.adnd.blows import Blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules, swallowing
from py_rules.games.adnd.revised.attacks import attack_from_outside
from py_rules.games.adnd.revised.conditions import HIT_ONCE
from py_rules.games.adnd.revised.damage import dealt, plain_damage
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.attacks import NaturalAttack


class Swing(IntEnum):
    MISS = 0
    HIT = 1
    SWALLOWS = 2


@dataclass(frozen=True)
class _Swallowing:
    """Reads an attack's total, given the totals that hit and that swallow."""

    hits: int
    swallows: int

    def __call__(self, total: int) -> Swing:
        return Swing((total >= self.hits) + (total >= max(self.hits, self.swallows)))


def attack_of(actor: AdndFighter, blow: Blow) -> NaturalAttack | None:
    return limbs.attack_named(actor, blow.name) if blow.is_natural else None


def needs_two_hits(actor: AdndFighter, blow: Blow) -> bool:
    attack = attack_of(actor, blow)
    return attack is not None and attack.starts is Start.TWO_HITS


def may_swallow(state: Fight, actor: AdndFighter, target: AdndFighter, blow: Blow) -> bool:
    return (
        swallowing.swallows_on_a_roll(actor)
        and attack_of(actor, blow) is swallowing.jaws(actor)
        and not swallowing.room_refusal(state, swallowing.swallow_hold(actor, target))
    )


def roll_to_hit(
    state: Fight,
    actor: AdndFighter,
    target: AdndFighter,
    blow: Blow,
    context: RuleContext,
    *,
    key: str = "attack",
    is_allowed: bool = False,
) -> Swing:
    """Roll an attack. With `is_allowed`, a high roll swallows even a target who does not fit."""
    roll, swallow = attack_from_outside(state, actor, target, blow, key), actor.swallow
    if not (swallow and (is_allowed or may_swallow(state, actor, target, blow))):
        return Swing(context.ask(roll))
    (dice_roll,) = roll.dice_rolls
    needed = dice_roll.against[-1].total
    totals = [swallow.natural_roll + dice_roll.bonus] if swallow.natural_roll else []
    totals += [needed + swallow.margin] if swallow.margin else []
    return context.ask(Roll(roll.dice_rolls, _Swallowing(needed, min(totals))))


def first_hits(state: Fight, actor: AdndFighter, target: AdndFighter) -> list[Condition]:
    """List the marks of a first paw's hit, which waits for the second."""
    marks = state.position.conditions.of_type(HIT_ONCE)
    return [each for each in marks if (each.source, each.fighter) == (actor.id, target.id)]


def follow_hit(
    state: Fight,
    actor: AdndFighter,
    target: AdndFighter,
    blow: Blow,
    swing: Swing,
    context: RuleContext,
) -> Fight:
    """Play what a natural attack does besides its damage and its grapple."""
    attack = attack_of(actor, blow)
    if attack is None:
        return state
    is_hug = attack.starts is Start.TWO_HITS
    first = first_hits(state, actor, target)
    if is_hug and not first:
        mark = Condition(HIT_ONCE, target.id, actor.id, ends=Ends.ROUND_ENDS)
        return state.at(state.position.adding(mark))
    if is_hug:
        state = state.at(state.position.lifting(first))
    told = f"{actor.name} {'hugs' if is_hug else 'further hurts'} {target.name}"
    for index, harm in enumerate(attack.harms):
        if harm.when is When.HIT and harm.damage and not harm.ability:
            roll = plain_damage(actor, f"harm/{index}", f"{told}: damage", harm.damage)
            state = state.hurt(target.id, dealt(context, roll, told, rules.HS5))
    if swing is Swing.SWALLOWS:
        return swallowing.take_in(state, swallowing.swallow_hold(actor, target), context)
    covering = Hold(actor.id, target.id, attack.name, HoldKind.ENGULF)
    if attack.kind is HoldKind.ENGULF and not swallowing.room_refusal(state, covering):
        return swallowing.take_in(state, covering, context)
    return state
