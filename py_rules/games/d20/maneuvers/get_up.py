"""Standing up and crawling, which both provoke in D&D 3.5 and Pathfinder (N1)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20.conditions import PRONE
from py_rules.games.d20.economy import D
from py_rules.games.d20.footing import is_prone
from py_rules.games.d20.maneuver_rules import N1
from py_rules.games.d20.maneuvers.stand import stand
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver, done
from py_rules.games.d20.turns.position import Cost, T, is_down, standing
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.maneuvers import no_target


def get_up(opportunities: Opportunities) -> tuple[TurnManeuver, ...]:
    """Return `stand` and `crawl`."""
    plain = (stand(PRONE, "A move action, which provokes."), _CRAWL)
    return tuple(_provoking(each, opportunities) for each in plain)


def _crawls(state: State[D, T], actor: D, _: None) -> Iterator[Action]:
    if is_prone(state, actor):
        is_held = state.position.is_grappled(actor.id) or state.position.carrier_of(actor.id)
        refusal = unless(not is_held, f"{actor.name} is not free to crawl", N1)
        effect = "5 ft. A move action, which provokes."
        yield Action("crawl", "Crawl", effect, done("crawls 5 ft", N1), refusal=refusal)


_CRAWL = TurnManeuver("crawl", N1, no_target, _crawls, Cost.MOVE, prolongs_turn=False)


def _provoking(maneuver: TurnManeuver, opportunities: Opportunities) -> TurnManeuver:
    def play(then: Play, state: State[D, T], actor: D, _: None, ctx: RuleContext) -> State[D, T]:
        state = opportunities.provoke(state, actor, _nearby(state, actor), ctx, N1)
        return state if is_down(state, actor.id) else then(state, actor, None, ctx)

    def offers(state: State[D, T], actor: D, _: None) -> Iterator[Action]:
        for action in maneuver.offers(state, actor, None):
            yield action._replace(play=partial(play, action.play))

    return replace(maneuver, offers=offers)


def _nearby(state: State[D, T], actor: D) -> list[D]:
    """Return the foes who are taken to be in reach, since Tussle has no map."""
    if not state.is_melee:
        return foes(state, actor, None)
    sources = {each.source for each in state.position.stored(actor.id, PRONE)} - {actor.id}
    return [each for each in standing(state) if each.id in sources]
