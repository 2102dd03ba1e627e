"""House rules for streamlined 3.5."""

from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.games.dnd35.extension import HeapExtension
from py_rules.games.dnd35.heap import struggling_with
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.melee.procedure import AnyState


class GameExtension(HeapExtension):
    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        """Roll a grapple check. In a grapple, the check for any action has been won already."""
        if struggling_with(state, actor):
            return state, True
        return state, wins_check(state, actor, [foe], context, rule, aimed_at=foe)
