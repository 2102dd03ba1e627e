"""The disarm maneuver (D1, D2, F1, F2)."""

from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import actor_of, is_down
from py_rules.games.pathfinder1 import maneuvers, rules
from py_rules.games.pathfinder1.conditions import hindrance
from py_rules.games.pathfinder1.fighter import PathfinderFighter, Terms
from py_rules.games.pathfinder1.maneuvers import Margin
from py_rules.games.pathfinder1.position import Fight


def held_things(state: Fight, fighter: PathfinderFighter) -> list[str]:
    """The weapon comes first."""
    things = (hands.weapon_in_hand(state, fighter), hands.off_hand_item(state, fighter))
    return [each.name for each in things if each]


def _improved(fighter: PathfinderFighter) -> Terms:
    return nonzero(Modifier(2 * ("Improved Disarm" in fighter.feats), "Improved Disarm", rules.F1))


def _check(state: Fight, target: PathfinderFighter, extra: Terms) -> DiceRoll:
    actor = actor_of(state)
    is_armed = hands.weapon_in_hand(state, actor) or actor.natural
    own = nonzero(
        Modifier(2 * ("Greater Disarm" in actor.feats), "Greater Disarm", rules.F2),
        Modifier(0 if is_armed else -4, "Unarmed", rules.D1),
    )
    terms = maneuvers.offence(state, actor, actor.cmb + _improved(actor) + own)
    needed = maneuvers.defence(state, target, target.cmd + _improved(target))
    terms += hindrance(state.position, actor) + extra
    return check(actor, "disarm", terms, needed, name="disarm check")


def disarm(target: PathfinderFighter, later: Terms, state: Fight, context: RuleContext) -> Fight:
    actor, hurt = actor_of(state), Terms()
    if "Improved Disarm" not in actor.feats:
        state, hurt = maneuvers.provoke(state, actor, target, context)
    if is_down(state, actor.id):
        return state
    margin = maneuvers.margin(state, _check(state, target, later + hurt), target, context)
    things, own = held_things(state, target), hands.weapon_in_hand(state, actor)
    if margin is Margin.FAR_SHORT and own:
        context.tell(Line(f"{actor.name} fails by 10 or more, and drops the {own.name}.", rules.D2))
        return hands.dropping(state, actor)
    if margin < Margin.ENOUGH:
        context.tell(Line(f"{target.name} keeps the {things[0]}.", rules.D1))
        return state
    context.worked(actor.id)
    has_weapon, loses_both = hands.weapon_in_hand(state, target), margin is Margin.FAR_OVER
    lost = " and the ".join(things if loses_both else things[:1])
    flies = "Greater Disarm" in actor.feats
    where = ", sent flying 15 ft" if flies else ""
    context.tell(
        Line(f"{target.name} loses the {lost}{where}.", rules.D2 if loses_both else rules.D1)
    )
    state = hands.dropping(state, target)
    return hands.dropping_off_hand(state, target) if loses_both or not has_weapon else state
