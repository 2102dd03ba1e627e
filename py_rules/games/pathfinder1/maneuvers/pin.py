"""Keeping a hold, and making it a pin (G4)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_holding, upkeep
from py_rules.games.pathfinder1.position import Fight


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    if actor.id not in state.position.pinners_of(foe.id):
        yield upkeep(actor, foe, "pin", "Pin", "A check keeps the hold and pins them.", _pin)


def _pin(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    context.tell(Line(f"{actor.name} pins {foe.name}.", rules.G4))
    return state.at(state.position.pinning(state.position.grapples.between(actor.id, foe.id)[0]))


PIN = TurnManeuver("pin", rules.G4, foes, _offers, Cost.STANDARD, is_holding)
