"""House rules for D&D 5e."""

from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Roll, RuleContext
from py_rules.games.d20.turns.extension import TurnExtension
from py_rules.games.dnd5e.overpowering import overpowers
from py_rules.games.dnd5e.wounds import injure
from py_rules.melee.procedure import AnyState


class GameExtension(TurnExtension):
    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        return state, overpowers(state, actor, foe, context)

    def hurt(
        self,
        state: AnyState,
        victim: Any,
        roll: Roll[int],
        rule: Rule,
        context: RuleContext,
        *,
        lethal: bool,
    ) -> AnyState:
        return injure(state, victim, roll, context)
