"""Letting go of one victim, and keeping any others."""

from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.turns.action import Action, Applies, TurnManeuver, succeed
from py_rules.games.d20.turns.position import C, Cost, T
from py_rules.melee.maneuvers import Targets


def release(
    rule: Rule, effect: str, targets: Targets[Any, Any], applies: Applies | None = None
) -> TurnManeuver:
    def resolve(state: State[C, T], actor: C, victim: C, context: RuleContext) -> State[C, T]:
        succeed(context, actor, f"lets go of {victim.name}", rule)
        return state.at(state.position.letting_go(actor.id, victim.id))

    action = Action("release", "Let go", effect, resolve)
    return TurnManeuver("release", rule, targets, lambda *_: [action], Cost.FREE, applies)
