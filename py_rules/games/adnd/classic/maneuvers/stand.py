"""Getting up (K12)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer
from py_rules.games.adnd.classic.holds import squeeze
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.classic.results import Posture
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: AdndFighter, _target: None) -> Iterator[Offer]:
    def resolve(state: Fight, _: Action, context: RuleContext) -> Fight:
        context.tell(Line(f"{actor.name} gets up.", rules.K12))
        state = state.at(state.position.with_posture(actor.id, Posture.UPRIGHT))
        return squeeze(state, actor, context)

    if state.position.posture(actor.id) is not Posture.UPRIGHT:
        is_held = state.position.holds.on(actor.id)
        refusal = unless(not is_held, f"{actor.name} is held down", rules.K12)
        yield Offer(
            Option("stand", "Get up", "Takes the turn.", rules.K12, refusal=refusal), resolve
        )


STAND = ClassicManeuver("stand", rules.K12, no_target, _offers, takes_turn=True)
