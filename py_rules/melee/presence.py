"""Who has left a melee. They stay in its state, since its story and its weapons still name them."""

from typing import Any

from py_rules.engine.state import F, State
from py_rules.melee.conditions import ConditionType

LEFT = ConditionType("left-the-melee", "Left the melee", is_bookkeeping=True)
_NOBODY = frozenset[str]()


def gone(state: State[Any, Any]) -> frozenset[str]:
    """Return the ids of those who have left. Nobody leaves a bout."""
    return state.position.conditions.bearers((LEFT,)) if state.is_melee else _NOBODY


def present(state: State[F, Any]) -> list[F]:
    left = gone(state)
    return [each for each in state.fighters.values() if each.id not in left]
