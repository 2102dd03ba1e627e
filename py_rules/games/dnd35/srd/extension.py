"""House rules for 3.5 by the book."""

from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.games.dnd35.extension import HeapExtension
from py_rules.games.dnd35.srd.checks import grapple_check, wins
from py_rules.melee.procedure import AnyState


class GameExtension(HeapExtension):
    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        return state, wins(state, grapple_check(state, actor), [foe], context, rule)
