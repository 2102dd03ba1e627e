"""Pulling a foe along, without a grapple (U12)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, distance, movement_refusal
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U12
from py_rules.games.pathfinder1.position import Fight

_DRAG = CombatManeuver("Drag", U12, meets_stability=True)


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    refusal = _DRAG.bulk_refusal(state, actor, foe) or movement_refusal(state, actor, U12)
    effect = "A check pulls them back with you, 5 ft or more."
    yield Action("drag-foe", "Drag", effect, _resolve, f"drag {foe.name}", refusal)


def _resolve(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    state, outcome = _DRAG.attempt(state, actor, foe, context)
    if not (outcome and context.is_heard):
        return state
    if outcome.succeeds:
        limit = " if there is the movement for it" if outcome.steps else ""
        says = f"drags {foe.name} back {distance(outcome)}{limit}"
        _DRAG.tell_forced_move(actor, foe, says, context)
    else:
        context.tell(Line(f"{foe.name} does not budge.", U12))
    return state


DRAG_FOE = TurnManeuver("drag-foe", U12, foes, _offers, Cost.STANDARD, prolongs_turn=False)
