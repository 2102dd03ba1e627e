"""Keeping a hold, and dealing damage (G3, U18)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.games.d20.attacks import Swing
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.special_weapons import is_whip, striking_weapon, whip_is_stopped
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_holding, two_hands_refusal, upkeep
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.damage import written


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    harmful = (strike for strike in actor.natural if not strike.is_harmless)
    ways = [Swing(f"damage:{each.name}", f"Damage, with {each.name}", each) for each in harmful]
    if (weapon := striking_weapon(state, actor)) and not weapon.is_aimed:
        label, is_lethal = f"Damage, with {weapon.name}", not is_whip(state, weapon)
        ways.append(Swing("damage-weapon", label, weapon, is_lethal))
    if actor.body.shape == "humanoid" or not actor.natural:
        ways.append(Swing("damage", "Damage", actor.unarmed, is_lethal=False))
        ways.append(Swing("damage-lethal", "Damage, lethal", actor.unarmed))
    ways += [_sparing(way) for way in ways if way.is_lethal and way.strike is not actor.unarmed]
    for way in ways:
        dice = written(strike_damage(state, actor, way.strike)) if state.is_shown else ""
        kind = "" if way.is_lethal else " nonlethal"
        effect = f"A check keeps the hold and deals {dice}{kind}."
        action = upkeep(actor, foe, way.id, way.label, effect, partial(_hurt, way))
        yield action._replace(refusal=two_hands_refusal(state, actor, way.strike))


def _sparing(way: Swing) -> Swing:
    kind, colon, name = way.id.partition(":")
    return Swing(
        f"{kind}-nonlethal{colon}{name}", f"{way.label}, nonlethal", way.strike, is_lethal=False
    )


def _hurt(
    way: Swing, state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    if whip_is_stopped(state, way.strike, foe, context):
        return state
    return deal(state, foe, strike_damage(state, actor, way.strike), context, lethal=way.is_lethal)


DAMAGE = TurnManeuver("damage", rules.G3, foes, _offers, Cost.STANDARD, is_holding)
