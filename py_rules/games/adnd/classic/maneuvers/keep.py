"""Keeping a hold, for its damage again (T2)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, foes
from py_rules.games.adnd.classic.holds import squeeze
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.fighter import AdndFighter


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    hold = state.position.holds.find(actor.id, foe.id)
    if hold is None:
        return

    def resolve(state: Fight, _: Action, context: RuleContext) -> Fight:
        context.worked(actor.id)
        return squeeze(state, actor, context, only=(hold,))

    grip = state.position.grip(hold)
    effect = "Its damage again, with no roll." if grip.damage else "It does no damage."
    yield Offer(Option("keep", f"Keep the {grip.hold}", effect, rules.T2), resolve)


KEEP = ClassicManeuver("keep", rules.T2, foes, _offers, takes_turn=True)
