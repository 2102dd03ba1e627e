"""House rules for Pathfinder."""

from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.extension import TurnExtension
from py_rules.games.pathfinder1.checks import defence, offence, succeeds
from py_rules.melee.procedure import AnyState


class GameExtension(TurnExtension):
    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        """Roll CMB against CMD. In a grapple it is a grapple check, which keeps the hold."""
        is_grapple = bool(state.position.grapples.between(actor.id, foe.id))
        bonus, needed = (actor.grapple, foe.grapple_cmd) if is_grapple else (actor.cmb, foe.cmd)
        terms, against = offence(state, actor, bonus, foe.id), defence(state, foe, needed)
        dice_roll = check(state, actor, "check", terms, against, name="maneuver check")
        if not succeeds(state, dice_roll, foe, context):
            return state, False
        return state.at(state.position.keeping(actor.id, foe.id)), True
