"""Keeping a hold and moving both fighters, perhaps into a hazard (G5)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.entangled import speed_of
from py_rules.games.d20.turns.action import Action, TurnManeuver, moved
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_holding, upkeep
from py_rules.games.pathfinder1.maneuvers.escape import gets_out, prefers_skill
from py_rules.games.pathfinder1.position import Fight


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    feet = speed_of(state, actor) // 2
    effect = f"A check keeps the hold and drags them {feet} ft."
    yield upkeep(actor, foe, "drag", "Move", effect, moved(f"drags {foe.name}", rules.G5, feet))
    effect = "A check keeps the hold. They get a free escape at +4."
    yield upkeep(actor, foe, "drag-hazard", "Move into a hazard", effect, _into_danger)


def _into_danger(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    if not is_down(state, foe.id):
        bonus = (Modifier(4, "Dragged toward a hazard", rules.G5),)
        state, is_out = gets_out(
            state, foe, actor, bonus, context, by_skill=prefers_skill(state, foe)
        )
        if is_out:
            context.tell(Line(f"{foe.name} breaks free at the brink.", rules.G5))
            return state.at(state.position.letting_go(actor.id, foe.id))
    context.tell(Line(f"{actor.name} forces {foe.name} into the hazard.", rules.G5))
    return state


DRAG = TurnManeuver("drag", rules.G5, foes, _offers, Cost.STANDARD, is_holding)
