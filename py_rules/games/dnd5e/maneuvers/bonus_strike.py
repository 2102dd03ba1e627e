"""A monk's extra unarmed strike, as a bonus action (Y7)."""

from collections.abc import Iterator

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e.blows import effect_of_blow, lands, wound
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import Y7
from py_rules.games.dnd5e.position import Fight

_HAS_STRUCK = "has used the bonus action"


def _refusal(state: Fight, actor: FifthFighter) -> Refusal | None:
    turn = state.position.turn
    if state.is_melee:
        return None
    if _HAS_STRUCK in turn.notes:
        return Refusal(f"{actor.name} has no bonus action left this turn", Y7)
    return unless(is_2024(state.options) or turn.attacks, "It must follow the Attack action", Y7)


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    if actor.martial_arts:
        effect, refusal = effect_of_blow(state, actor, foe, actor.fist), _refusal(state, actor)
        # In 2014 it cannot be taken first, so the turn has to wait for it.
        is_due = not is_2024(state.options)
        yield Action("bonus-strike", "Bonus strike", effect, _resolve, "", refusal, is_due=is_due)


def _resolve(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    state = state.at(state.position.noting(_HAS_STRUCK))
    if not lands(state, actor, foe, actor.fist, context):
        return state
    context.worked(actor.id)
    return wound(state, actor, foe, actor.fist, context)


BONUS_STRIKE = TurnManeuver("bonus-strike", Y7, foes, _offers, Cost.FREE)
