"""The disarm maneuver (D1, D2, F1, F2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.conditions import PLAIN_ATTACK
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import checks, rules
from py_rules.games.pathfinder1.checks import Margin
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import two_hands_refusal
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.position import condition_modifiers


def _held_things(state: Fight, fighter: PathfinderFighter) -> list[str]:
    """Return the names of what a fighter holds, starting with the weapon."""
    things = (hands.weapon_in_hand(state, fighter), hands.off_hand_item(state, fighter))
    return [each.name for each in things if each]


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    if things := _held_things(state, foe):
        effect = f"A check against their CMD, for the {things[0]}."
        heavy = two_hands_refusal(state, actor, hands.weapon_in_hand(state, actor))
        play = partial(_resolve, iterative_penalty(state))
        yield Action("disarm", "Disarm", effect, play, f"disarm {foe.name}", heavy)


def _improved(fighter: PathfinderFighter) -> Terms:
    return nonzero(Modifier(2 * ("Improved Disarm" in fighter.feats), "Improved Disarm", rules.F1))


def _check(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, extra: Terms
) -> DiceRoll:
    is_armed = hands.weapon_in_hand(state, actor) or actor.natural
    own = nonzero(
        Modifier(2 * ("Greater Disarm" in actor.feats), "Greater Disarm", rules.F2),
        Modifier(0 if is_armed else -4, "Unarmed", rules.D1),
    )
    terms = checks.offence(state, actor, actor.cmb + _improved(actor) + own, foe.id)
    needed = checks.defence(state, foe, foe.cmd + _improved(foe))
    terms += condition_modifiers(state, actor.id, PLAIN_ATTACK) + extra
    return check(state, actor, "disarm", terms, needed, name="disarm check")


def _resolve(
    later: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    hurt: Terms = ()
    if "Improved Disarm" not in actor.feats:
        state, hurt = checks.provoke(state, actor, foe, context)
    if is_down(state, actor.id):
        return state
    margin = checks.margin(state, _check(state, actor, foe, later + hurt), foe, context)
    things, own = _held_things(state, foe), hands.weapon_in_hand(state, actor)
    if margin is Margin.FAR_SHORT and own:
        context.tell(Line(f"{actor.name} fails by 10 or more, and drops the {own.name}.", rules.D2))
        return hands.dropping(state, actor)
    if margin < Margin.ENOUGH:
        context.tell(Line(f"{foe.name} keeps the {things[0]}.", rules.D1))
        return state
    context.worked(actor.id)
    has_weapon, loses_both = hands.weapon_in_hand(state, foe), margin is Margin.FAR_OVER
    lost = " and the ".join(things if loses_both else things[:1])
    where = ", sent flying 15 ft" if "Greater Disarm" in actor.feats else ""
    context.tell(Line(f"{foe.name} loses the {lost}{where}.", rules.D2 if loses_both else rules.D1))
    state = hands.dropping(state, foe)
    return hands.dropping_off_hand(state, foe) if loses_both or not has_weapon else state


DISARM = TurnManeuver("disarm", rules.D1, foes, _offers, Cost.ATTACK)
