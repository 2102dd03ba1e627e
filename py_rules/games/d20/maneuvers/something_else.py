"""Whatever a player describes, in D&D 3.5 and Pathfinder (B4)."""

from py_rules.engine.citations import Rule
from py_rules.engine.fields import Text
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.economy import D, cost_refusal
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver, spend
from py_rules.games.d20.turns.position import Cost, T
from py_rules.melee.maneuvers import no_target

_DESCRIPTION = Text(
    "description", "Tries to", 120, required=True, hint="Such as: kick the door shut"
)
_COSTS = (Cost.STANDARD, Cost.MOVE, Cost.ATTACK, Cost.FULL, Cost.FREE)


def described(state: State[D, T], actor: D, context: RuleContext) -> tuple[Cost, str]:
    """Ask what else the actor does, and what kind of action it is."""
    options = tuple(
        Option(
            cost.value,
            f"{cost.value.capitalize()} action",
            refusal=None if state.is_melee else cost_refusal(state, cost),
        )
        for cost in _COSTS
    )
    prompt = f"What does {actor.name} try?"
    pick = context.ask(Choice("described", actor.id, prompt, options, (_DESCRIPTION,)))
    return Cost(pick.option.id), _DESCRIPTION.get(pick.values).rstrip(".")


def something_else(rule: Rule, play: Play) -> TurnManeuver:
    action = Action("other", "Something else", "Whatever the player describes.", play)
    return TurnManeuver("other", rule, no_target, lambda *_: [action], Cost.FREE)


def _resolve(state: State[D, T], actor: D, _: None, context: RuleContext) -> State[D, T]:
    cost, words = described(state, actor, context)
    context.tell(Line(f"{actor.name} tries to {words}.", base_rules.B4))
    return spend(state, cost)


SOMETHING_ELSE = something_else(base_rules.B4, _resolve)
