"""An ordinary move, which one who holds a captive cannot make (B4, G5)."""

from collections.abc import Iterator

from py_rules.engine.questions import unless
from py_rules.games.d20 import base_rules
from py_rules.games.d20.maneuvers.move import walking
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: PathfinderFighter, _: None) -> Iterator[Action]:
    has_captive = state.position.grapples.by(actor.id)
    yield walking(state, actor, unless(not has_captive, "Moving a captive takes a check", rules.G5))


MOVE = TurnManeuver("move", base_rules.B4, no_target, _offers, Cost.MOVE)
