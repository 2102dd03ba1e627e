"""A disarmed fighter's two ways of leaving the fight (D7). The table moves the figure."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Option
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, if_disarmed, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel


def _leaving(option: Option, words: str) -> DisarmManeuver:
    def offers(state: Duel, actor: Duelist, _target: None) -> Iterator[Offer]:
        yield Offer(option, partial(told, state, f"{actor.name} {words}.", rules.D7))

    return DisarmManeuver(option.id, rules.D7, if_disarmed, offers)


WITHDRAW = _leaving(
    Option("withdraw", "Fighting withdrawal", "Backs off, on guard.", rules.D7),
    "makes a fighting withdrawal",
)
RETREAT = _leaving(Option("retreat", "Retreat", "Turns and runs.", rules.D7), "retreats")
