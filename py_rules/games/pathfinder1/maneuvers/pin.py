"""Keeping a hold, and making it a pin (G4)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dials import PIN_WINS, wins_the_rest, with_wins_needed
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import grapples, is_holding, maintain, upkeep, upkeep_terms
from py_rules.games.pathfinder1.position import Fight


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    if actor.id not in state.position.pinners_of(foe.id):
        effect = with_wins_needed(state.options, "A check keeps the hold and pins them.")
        yield upkeep(actor, foe, "pin", "Pin", effect, _pin)._replace(play=_resolve)


def _resolve(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    terms = upkeep_terms(state, actor, state.position.grapples.between(actor.id, foe.id)[0])
    is_enough = PIN_WINS.of(state.options) == 1
    outcome = _pin if is_enough else partial(_pin_with_more_wins, terms)
    return maintain((), outcome, state, actor, foe, context, is_enough=is_enough)


def _pin_with_more_wins(
    terms: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    """Play the rest of a pin. The first win has kept the hold, so a loss costs only the pin."""

    def wins_again(key: str) -> bool:
        return grapples(state, actor, foe, terms, context, key, is_enough=False)[1]

    if not wins_the_rest(state.options, actor, context, wins_again):
        return state
    context.worked(actor.id)
    return _pin(state, actor, foe, context)


def _pin(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    context.tell(Line(f"{actor.name} pins {foe.name}.", rules.G4))
    return state.at(state.position.pinning(state.position.grapples.between(actor.id, foe.id)[0]))


PIN = TurnManeuver("pin", rules.G4, foes, _offers, Cost.STANDARD, is_holding)
