"""Getting up from prone."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from py_rules.engine.state import State
from py_rules.games.d20.turns.action import Action, TurnManeuver, done
from py_rules.games.d20.turns.position import C, Cost, T
from py_rules.melee.conditions import ConditionType
from py_rules.melee.maneuvers import no_target
from py_rules.melee.switches import switched


def stand(prone: ConditionType, effect: str, change: Callable[..., Any] = switched) -> TurnManeuver:
    def offers(state: State[C, T], actor: C, _: None) -> Iterator[Action]:
        if state.position.stored(actor.id, prone):
            play = done(
                "stands up", prone.rule, partial(change, fighter=actor.id, kind=prone, on=False)
            )
            yield Action("stand", "Stand up", effect, play)

    return TurnManeuver("stand", prone.rule, no_target, offers, Cost.MOVE)
