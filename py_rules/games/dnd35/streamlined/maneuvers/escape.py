"""Breaking a pin, and getting out of the grapple (P2, G6)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext, unless
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.swallowing import BACK_TO_THE_MOUTH, struggle_out
from py_rules.games.d20.turns.action import Action, TurnManeuver, done, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.dnd35.heap import can_struggle
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.games.dnd35.tripping import HOLDING
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    loose = unless(state.position.is_pinned(actor.id), f"{actor.name} is not pinned", rules.P2)
    play = done(
        "breaks the pin, but is still held", rules.P2, lambda position: position.unpinning(actor.id)
    )
    effect = "Still in the grapple afterwards."
    yield Action("escape-pin", "Break the pin", effect, play, "break the pin", loose, rules.P2)
    is_swallowed = state.position.swallower_of(actor.id)
    effect = BACK_TO_THE_MOUTH if is_swallowed else "Get out of the grapple."
    yield Action("escape", "Escape", effect, _escape, "escape")


def _escape(state: Fight, actor: D20Fighter, _: None, context: RuleContext) -> Fight:
    if inside := state.position.inside_of(actor.id):
        return struggle_out(HOLDING, state, actor, inside, context)
    succeed(context, actor, "breaks free", rules.G6)
    return state.at(state.position.without(actor.id, state))


ESCAPE = TurnManeuver("escape", rules.G6, no_target, _offers, Cost.ATTACK, can_struggle)
