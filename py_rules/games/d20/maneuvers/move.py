"""An ordinary move, in D&D 3.5 and Pathfinder (B4)."""

from py_rules.engine.questions import Refusal
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.entangled import speed_of
from py_rules.games.d20.turns.action import Action, done
from py_rules.melee.procedure import AnyState


def walking(state: AnyState, actor: Combatant, refusal: Refusal | None = None) -> Action:
    effect, play = f"Up to {speed_of(state, actor)} ft.", done("moves", base_rules.B4)
    return Action("move", "Move", effect, play, refusal=refusal)
