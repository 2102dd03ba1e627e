"""Letting a bout's rounds go by until the foe comes round (K5)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, helpless_foes
from py_rules.games.adnd.classic.conditions import HURT
from py_rules.games.adnd.classic.play import end_round
from py_rules.games.adnd.classic.position import Fight, is_out
from py_rules.games.adnd.fighter import AdndFighter


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    def resolve(state: Fight, _: Action, context: RuleContext) -> Fight:
        context.tell(Line(f"{actor.name} waits."))
        rounds = 1 - state.hit_points[foe.id] + state.position.has(foe.id, HURT)
        return end_round(state.at(state.position.releasing(actor.id)), context, rounds)

    if is_out(state, foe) and not state.is_melee:
        yield Offer(Option("wait", "Wait", f"Until {foe.name} comes round.", rules.K5), resolve)


WAIT = ClassicManeuver("wait", rules.K5, helpless_foes, _offers)
