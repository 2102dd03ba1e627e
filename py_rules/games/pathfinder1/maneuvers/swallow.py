"""Keeping a hold and swallowing the victim, or swallowing them for free (HG9)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20 import swallowing
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.monster_rules import HG9
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import grapples, maintain, upkeep_cost, upkeep_terms
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.special_holds import HOLDING

_GULP = partial(swallowing.gulp, HOLDING)


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    if swallowing.is_fast(actor):
        yield swallowing.swallow_action(state, actor, foe, "A free check", _swallow_fast)
    else:
        play = partial(maintain, (), _GULP, hurts_again=False)
        action = swallowing.swallow_action(state, actor, foe, "The check to keep hold", play)
        yield action._replace(cost=upkeep_cost(actor))


def _swallow_fast(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    hold = state.position.grapples.between(actor.id, foe.id)[0]
    state, has_won = grapples(state, actor, foe, upkeep_terms(state, actor, hold), context)
    if has_won:
        return _GULP(constrict(state, actor, foe, context, rules.M3), actor, foe, context)
    context.tell(Line(f"{actor.name} does not get {foe.name} down.", HG9))
    return state


SWALLOW = TurnManeuver("swallow", HG9, foes, _offers, Cost.STANDARD, swallowing.can_swallow)
