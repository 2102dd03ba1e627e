"""All that sets one game of turns apart from the others."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.turns.action import Offer, TurnManeuver, perform
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import C, T
from py_rules.melee.conditions import ConditionType
from py_rules.melee.open_play import Reminder
from py_rules.melee.procedure import Ruling


@dataclass(frozen=True, kw_only=True)
class Game(Generic[C, T]):
    position: type[T]
    maneuvers: Sequence[TurnManeuver]
    display: type[DisplayBuilder[C, T]]
    condition_types: Sequence[ConditionType]
    """Those that its position stores, besides the ones that every such game has."""
    turn_refusal: Callable[[State[C, T], Offer], Refusal | None]
    """In a bout, says why the turn has no room for an action, or gives the action's own refusal."""
    rulings: Callable[[State[C, T]], Sequence[Ruling[C, T]]]
    reminders: Callable[[State[C, T]], Iterable[Reminder]] = lambda _: ()
    perform: Callable[[State[C, T], Offer, RuleContext], State[C, T]] = perform
    lifted_by: Mapping[str, str] = field(
        default_factory=lambda: {"grappled": "leave", "pinned": "unpin"}
    )
    """By condition, the ruling that lifts it. Any other is lifted by its switch."""
