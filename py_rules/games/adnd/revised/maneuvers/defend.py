"""Defending (A5). Each action that it stops says so itself."""

from collections.abc import Iterator

from py_rules.engine.questions import Option
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import HoldManeuver, Offer
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(_state: Fight, _actor: AdndFighter, _foe: AdndFighter) -> Iterator[Offer]:
    effect = "Stops grappling damage, throws, moves and takedowns. Strikes are at −5."
    yield Offer(Option("defend", "Defend", effect, rules.A5))


DEFEND = HoldManeuver(
    "defend",
    rules.A5,
    in_the_hold,
    _offers,
    "defend",
    replies=True,
    is_aimed=False,
    is_defence=True,
)
