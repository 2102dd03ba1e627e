"""Pulling a foe along, without a grapple (U12)."""

from collections.abc import Iterator

from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, movement_refusal
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U12
from py_rules.games.pathfinder1.position import Fight

_DRAG = CombatManeuver("Drag", U12, meets_stability=True)
_RESOLVE = _DRAG.forcing("drags {foe} back {distance}", " if there is the movement for it")


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    refusal = _DRAG.bulk_refusal(state, actor, foe) or movement_refusal(state, actor, U12)
    effect = "A check pulls them back with you, 5 ft or more."
    yield Action("drag-foe", "Drag", effect, _RESOLVE, f"drag {foe.name}", refusal)


DRAG_FOE = TurnManeuver("drag-foe", U12, foes, _offers, Cost.STANDARD, prolongs_turn=False)
