"""Shifting a foe to another place within reach (U13)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, distance
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U13
from py_rules.games.pathfinder1.position import Fight

_REPOSITION = CombatManeuver("Reposition", U13)


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    effect = "A check shifts them 5 ft or more, but into no hazard."
    aim, refusal = f"reposition {foe.name}", _REPOSITION.bulk_refusal(state, actor, foe)
    yield Action("reposition", "Reposition", effect, _resolve, aim, refusal)


def _resolve(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    state, outcome = _REPOSITION.attempt(state, actor, foe, context)
    if not (outcome and context.is_heard):
        return state
    if outcome.succeeds:
        limit = ", all but the last 5 ft within reach" if outcome.steps else ""
        says = f"shifts {foe.name} {distance(outcome)}{limit}"
        _REPOSITION.tell_forced_move(actor, foe, says, context)
    else:
        context.tell(Line(f"{foe.name} does not budge.", U13))
    return state


REPOSITION = TurnManeuver("reposition", U13, foes, _offers, Cost.STANDARD, prolongs_turn=False)
