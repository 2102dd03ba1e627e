"""Throwing a foe clear, and what the landing does (A12, HL4)."""

from collections.abc import Iterator
from dataclasses import dataclass

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Flag, Measure, Notation
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import number
from py_rules.engine.questions import Choice, Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import attack_roll
from py_rules.games.adnd.combat_tables import LONG_RANGE_PENALTY, MEDIUM_RANGE_PENALTY, falling_dice
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import modes, rules
from py_rules.games.adnd.revised.action import (
    Action,
    HoldManeuver,
    Offer,
    Round,
    Stage,
    by_its_target,
)
from py_rules.games.adnd.revised.conditions import DOWN, OUT, PRONE
from py_rules.games.adnd.revised.damage import impact, plain_damage
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold

SCALE_INCH_FT = 10
HARMLESS_FALL_FT = 10

_HAZARD = Notation("hazard", "Hazard damage", Dice.parse, hint="Spikes, a fire or a drop: 2d6")
_EXACTING = Flag("exacting", "An exacting throw", default=False, hint="It needs an attack roll")
_HARD = Flag("hard_surface", "Onto a hard surface", default=True)
_EXACTING_AC = Sum("An exacting throw's AC", (Modifier(7, "A small mark", rules.A12),))


@dataclass(frozen=True)
class Landing:
    feet: float
    is_hard: bool
    hazard: Dice | None


def throw_distance_ft(thrower: AdndFighter, foe: AdndFighter) -> float:
    strength = thrower.body.strength
    feet = max(0, thrower.arm_length_in / 12 + strength.damage)
    return round(2 * feet if foe.body.weight_lb <= strength.ordinary_load_lb else feet, 1)


def _offers(_: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    can_lift = foe.body.weight_lb <= actor.lift_lb
    refusal = unless(can_lift, f"{actor.name} cannot lift {foe.name}", rules.A12, actor, foe)
    effect = f"Up to {number(throw_distance_ft(actor, foe))} ft, with damage. Ends the hold."
    yield Offer(Option("throw", "Throw", effect, rules.A12, refusal=refusal, reveals=(foe.id,)))


def _aim(state: Fight, action: Action, context: RuleContext) -> Landing:
    thrower, foe = action.actor, action.target
    most = throw_distance_ft(thrower, foe)
    distance = Measure(
        "distance_ft", "Distance (ft)", 0, most, default=most, hint=f"Up to {number(most)} ft"
    )
    surface = (_HARD,) if most > HARMLESS_FALL_FT else ()
    choice = Choice(
        f"throw/{thrower.id}",
        thrower.id,
        f"Where does {thrower.name} throw {foe.name}?",
        (Option("throw", "Throw", rule=rules.A12),),
        (distance, _HAZARD, *surface, _EXACTING),
    )
    values = context.ask(choice).values
    feet, hazard = distance.get(values), _HAZARD.find(values)
    context.tell(Line(f"{thrower.name} throws {foe.name} {number(feet)} ft.", rules.A12))
    if _EXACTING.get(values):
        on_target = context.ask(attack_roll(state, thrower, "aim", _EXACTING_AC, _range(feet)))
        context.tell(Line(f"The throw {'finds' if on_target else 'misses'} its mark.", rules.A12))
        hazard = hazard if on_target else None
    return Landing(feet, _HARD.get(values), hazard)


def _range(feet: float) -> Modifier:
    if feet > 2 * SCALE_INCH_FT:
        return Modifier(LONG_RANGE_PENALTY, "Long range", rules.A12)
    return Modifier(MEDIUM_RANGE_PENALTY * (feet > SCALE_INCH_FT), "Medium range", rules.A12)


def _damage(state: Fight, action: Action, context: RuleContext) -> int:
    landing = _aim(state, action, context)
    total = impact(state, action, context, "The throw")
    is_a_fall = landing.is_hard and landing.feet > HARMLESS_FALL_FT
    fall = falling_dice(landing.feet) if is_a_fall else None
    for cause, dice in (("fall", fall), ("hazard", landing.hazard)):
        if dice:
            damage = context.ask(
                plain_damage(action.actor, cause, f"Damage from the {cause}", dice)
            )
            context.tell(
                Line(f"{action.target.name} takes {damage} damage from the {cause}.", rules.A12)
            )
            total += damage
    return total


def _harm(round_: Round, state: Fight, action: Action) -> Fight:
    return round_.deal(state, action, _damage)


def _excludes(throw: Action, another: Action) -> bool:
    return another.maneuver is throw.maneuver and another.target is throw.actor


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    foe = action.target
    first = next(a for a in round_.actions if a.maneuver is action.maneuver and a.target is foe)
    if first is not action or state.position.has(foe.id, DOWN):
        return state
    round_.context.tell(Line(f"{foe.name} lands prone, out of the grapple.", rules.A12))
    position = state.position.ungrappled(foe.id).marking(foe.id, PRONE)
    return state.at(position.marking(foe.id, OUT, on=modes.is_one_grapple(state)))


THROW = HoldManeuver(
    "throw",
    rules.A12,
    in_the_hold,
    _offers,
    "throw {target}",
    is_stopped_by=by_its_target,
    excludes=_excludes,
    harm=_harm,
    change=_change,
    stage=Stage.THROWING,
    ending=("thrown", "{actor} has thrown {target}."),
)
