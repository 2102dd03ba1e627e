"""A monk's extra unarmed strike, as a bonus action. In 2024 it may grapple or shove (Y7)."""

from collections.abc import Iterator

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e.blows import effect_of_blow, lands, wound
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import Y7
from py_rules.games.dnd5e.maneuvers.grab import GRAB
from py_rules.games.dnd5e.maneuvers.push import PUSH
from py_rules.games.dnd5e.maneuvers.shove import SHOVE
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
    if not actor.martial_arts:
        return
    effect, refusal = effect_of_blow(state, actor, foe, actor.fist), _refusal(state, actor)
    strike = Action("bonus-strike", "Bonus strike", effect, _resolve, "", refusal)
    yield strike._replace(is_due=bool(state.position.turn.attacks), uses_up=_HAS_STRUCK)
    # A melee refuses nothing for its cost, so the ordinary grapple and shoves serve there.
    if is_2024(state.options) and not state.is_melee:
        for maneuver in (GRAB, SHOVE, PUSH):
            for usual in maneuver.offers(state, actor, foe):
                yield usual._replace(
                    id=f"bonus-{usual.id}",
                    label=f"Bonus {usual.label.lower()}",
                    refusal=refusal or usual.refusal,
                    uses_up=_HAS_STRUCK,
                )


def _resolve(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    if not lands(state, actor, foe, actor.fist, context):
        return state
    context.worked(actor.id)
    return wound(state, actor, foe, actor.fist, context)


BONUS_STRIKE = TurnManeuver("bonus-strike", Y7, foes, _offers, Cost.FREE)
