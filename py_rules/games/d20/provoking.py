"""An attack of opportunity that only deals damage, and stops nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.attacks import Blows, Swing, opportunity, shared_blow
from py_rules.games.d20.economy import D
from py_rules.games.d20.special_weapons import threatening_weapon
from py_rules.games.d20.turns.position import T, is_down

_EFFECTS = ("Its damage stops nothing.", "Enter the damage as a ruling.")


@dataclass(frozen=True)
class Opportunities:
    """One game's way of making them."""

    blows: Blows
    threatens: Callable[[Any, str], bool]
    """Given the position, says whether a fighter is in a state to make one."""

    def can_strike(self, state: State[D, T], fighter: D) -> bool:
        is_armed = (
            threatening_weapon(state, fighter) or fighter.natural or fighter.fists_are_weapons
        )
        is_up = not state.position.is_out(fighter.id) and not is_down(state, fighter.id)
        return bool(is_armed) and is_up and self.threatens(state.position, fighter.id)

    def provoke(
        self, state: State[D, T], actor: D, foes: Iterable[D], context: RuleContext, rule: Rule
    ) -> State[D, T]:
        """Offer one to each foe who can make it. The caller checks that the actor is still up."""
        for foe in foes:
            if self.can_strike(state, foe) and not is_down(state, actor.id):
                state, swing = opportunity(state, foe, context, _EFFECTS, rule)
                if isinstance(swing, Swing):
                    state, _ = shared_blow(self.blows.punish, state, foe, actor, swing, context)
        return state
