"""Killing a helpless foe (K5, K17)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import (
    Action,
    ClassicManeuver,
    Offer,
    busy_refusal,
    helpless_foes,
)
from py_rules.games.adnd.classic.conditions import DEAD
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.classic.wounds import settle
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.conditions import Condition

_DEAD_AT = -10


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    def resolve(state: Fight, _: Action, context: RuleContext) -> Fight:
        text = f"{actor.name} kills {foe.name}."
        context.tell(Line(text, rules.K5))
        position = state.position.releasing(actor.id)
        if not state.is_melee:
            return state.at(position).ended("kill", text)
        state = state.with_hit_points(foe.id, min(_DEAD_AT, state.hit_points[foe.id]))
        state = state.with_nonlethal(foe.id, 0).at(position.adding(Condition(DEAD, foe.id)))
        return settle(state, (foe,), context)

    effect = "Takes a round." if state.is_melee else "Takes a round, and ends the bout."
    if not state.position.has(foe.id, DEAD):
        refusal = busy_refusal(state, actor, foe)
        yield Offer(Option("kill", f"Kill {foe.name}", effect, rules.K5, refusal=refusal), resolve)


KILL = ClassicManeuver("kill", rules.K5, helpless_foes, _offers)
