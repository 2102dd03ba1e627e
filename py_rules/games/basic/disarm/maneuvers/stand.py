"""Getting up after a fall (D8)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Option
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import PRONE, Duel
from py_rules.melee.maneuvers import no_target


def _offers(state: Duel, actor: Duelist, _target: None) -> Iterator[Offer]:
    if state.position.has(actor.id, PRONE):
        after = state.at(state.position.clearing(actor.id, PRONE))
        option = Option("stand", "Get up", "Takes a turn.", rules.D8)
        yield Offer(option, partial(told, after, f"{actor.name} gets up.", rules.D8))


STAND = DisarmManeuver("stand", rules.D8, no_target, _offers)
