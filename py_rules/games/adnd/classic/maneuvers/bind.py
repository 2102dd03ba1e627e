"""Tying up a helpless foe (K5, K17)."""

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
from py_rules.games.adnd.classic.conditions import BOUND
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.conditions import Condition


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    def resolve(state: Fight, _: Action, context: RuleContext) -> Fight:
        text = f"{actor.name} binds {foe.name}."
        context.tell(Line(text, rules.K5))
        bound = Condition(BOUND, foe.id, actor.id)
        position = state.position.releasing(actor.id)
        if state.is_melee:
            return state.at(position.releasing(foe.id).adding(bound))
        return state.at(position).ended("bind", text)

    effect = "Takes a round." if state.is_melee else "Takes a round, and ends the bout."
    if not state.position.has(foe.id, BOUND):
        refusal = busy_refusal(state, actor, foe)
        yield Offer(Option("bind", f"Bind {foe.name}", effect, rules.K5, refusal=refusal), resolve)


BIND = ClassicManeuver("bind", rules.K5, helpless_foes, _offers)
