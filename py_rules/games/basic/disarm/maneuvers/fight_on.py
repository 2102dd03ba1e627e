"""Ending a bout by going back to the ordinary fight (D7). A melee never left it."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Option
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, if_disarmed, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel


def _offers(state: Duel, actor: Duelist, _target: None) -> Iterator[Offer]:
    if not state.is_melee:
        option = Option("fight-on", "Fight on", "Back to the ordinary fight.", rules.D7)
        yield Offer(option, partial(told, state, f"{actor.name} fights on without it.", rules.D7))


FIGHT_ON = DisarmManeuver("fight-on", rules.D7, if_disarmed, _offers)
