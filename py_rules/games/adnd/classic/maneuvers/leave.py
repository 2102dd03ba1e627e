"""Ending a bout by walking away from a helpless foe (K5)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, helpless_foes
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.fighter import AdndFighter


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    def resolve(state: Fight, _: Action, context: RuleContext) -> Fight:
        text = f"{actor.name} walks away from {foe.name}."
        context.tell(Line(text, rules.K5))
        return state.at(state.position.releasing(actor.id)).ended("leave", text)

    if not state.is_melee:
        yield Offer(Option("leave", "Walk away", "Ends the bout.", rules.K5), resolve)


LEAVE = ClassicManeuver("leave", rules.K5, helpless_foes, _offers)
