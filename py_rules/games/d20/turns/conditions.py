"""The conditions that every game of turns has, and the means to write a game's own."""

from collections.abc import Callable, Collection

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal
from py_rules.games.d20 import base_rules
from py_rules.melee.conditions import Condition, ConditionType, ModifierSource
from py_rules.melee.procedure import AnyState

ATTACK_ROLL, ARMOR_CLASS = "attack", "armor class"
"""Names under which a condition gives its modifiers."""

UNCONSCIOUS = ConditionType("unconscious", "Unconscious", base_rules.B3)
DYING = ConditionType("dying", "Dying", base_rules.B3)
DEAD = ConditionType("dead", "Dead", base_rules.B3)
FALLEN = (UNCONSCIOUS, DYING, DEAD)
REACTED = ConditionType(
    "reacted", "Has made an attack of opportunity", base_rules.B4, is_bookkeeping=True
)
TURN_OVER = ConditionType("turn-over", "Has ended the turn", is_bookkeeping=True)


def always(modifier: Modifier) -> ModifierSource:
    return lambda _state, _condition, _other: (modifier,)


def refusing(
    reason: str, rule: Rule, *, only: Collection[str] = (), unless: Collection[str] = ()
) -> Callable[[AnyState, Condition, str], Refusal | None]:
    """Refuse `only` some kinds of option, or else all of them `unless` they are listed.

    `{name}` in the reason stands for the fighter who has the condition.
    """

    def refusal(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
        if kind in unless or (only and kind not in only):
            return None
        return Refusal(reason.format(name=state.fighters[condition.fighter].name), rule)

    return refusal
