"""Shifting a foe to another place within reach (U13)."""

from collections.abc import Iterator

from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U13
from py_rules.games.pathfinder1.position import Fight

_REPOSITION = CombatManeuver("Reposition", U13)
_RESOLVE = _REPOSITION.forcing("shifts {foe} {distance}", ", all but the last 5 ft within reach")


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    effect = "A check shifts them 5 ft or more, but into no hazard."
    aim, refusal = f"reposition {foe.name}", _REPOSITION.bulk_refusal(state, actor, foe)
    yield Action("reposition", "Reposition", effect, _RESOLVE, aim, refusal)


REPOSITION = TurnManeuver("reposition", U13, foes, _offers, Cost.STANDARD, prolongs_turn=False)
