"""Keeping a hold, and doing nothing more with it (G2)."""

from collections.abc import Iterator

from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_holding, upkeep
from py_rules.games.pathfinder1.position import Fight


def _offers(_: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    effect = "A check keeps the hold."
    yield upkeep(actor, foe, "maintain", "Only hold on", effect, lambda state, *_: state)


MAINTAIN = TurnManeuver("maintain", rules.G2, foes, _offers, Cost.STANDARD, is_holding)
