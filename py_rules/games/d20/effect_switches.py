"""Turning effects on and off, and what a rage leaves behind (E3, E4)."""

from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.games.d20 import effect_rules as rules
from py_rules.games.d20.effects import ENLARGED, FATIGUED, RAGE, REDUCED, rage_hit_points
from py_rules.games.d20.fighter import D20Fighter
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import HoldsPosition
from py_rules.melee.procedure import AnyState, Shortcut
from py_rules.melee.switches import ConditionSwitches

_TIRELESS_LEVEL = 17


class EffectSwitches(ConditionSwitches):
    """The `condition` ruling of a game whose `types` include the effects."""

    def shortcuts(self, position: HoldsPosition, fighter: Fighter) -> list[Shortcut]:
        """Return the switches for a fighter's effects.

        Only a humanoid is offered a change of size, though the ruling takes anyone.
        """
        is_humanoid = isinstance(fighter, D20Fighter) and fighter.body.shape == "humanoid"
        return [
            self.shortcut(position, fighter, kind)
            for kind in self.types
            if is_humanoid or kind not in {ENLARGED, REDUCED} or position.has(fighter.id, kind)
        ]

    def follow(
        self, state: AnyState, fighter_id: str, kind: ConditionType, narrator: Narrator
    ) -> AnyState:
        if kind.name != RAGE.name:
            return state
        fighter, is_raging = state.fighters[fighter_id], state.position.has(fighter_id, kind)
        points = rage_hit_points(fighter)
        verb = "gains" if is_raging else "loses"
        narrator.tell(
            Line(
                f"{fighter.name} {verb} the rage's {points} hit points.",
                rules.E3,
                reveals=(fighter_id,),
                redacted=f"{fighter.name} {verb} the rage's hit points.",
            )
        )
        state = state.hurt(fighter_id, -points if is_raging else points)
        if is_raging or fighter.level >= _TIRELESS_LEVEL:
            return state
        narrator.tell(Line(f"{fighter.name} is fatigued.", rules.E3))
        return state.at(state.position.adding(Condition(FATIGUED, fighter_id)))
