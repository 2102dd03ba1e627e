"""What Pathfinder adds to a monster's special hold (HG10, HG12, HG14)."""

from collections.abc import Sequence

from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.d20.hold_conditions import CUT_OPEN, NO_AIR
from py_rules.games.d20.holding import COMMON_CONDITIONS, D20Holding, by_name
from py_rules.games.d20.monster_rules import HG10
from py_rules.games.d20.turns.dues import airless_hold, breath
from py_rules.games.pathfinder1.conditions import STUNNED
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight, Position
from py_rules.games.pathfinder1.tricks import AFFLICTIONS
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import Hold, HoldKind


class _Holding(D20Holding[PathfinderFighter, Position]):
    conditions = by_name(*COMMON_CONDITIONS, *AFFLICTIONS, STUNNED, CUT_OPEN)
    has_ropes = True

    def riders(self, holder: PathfinderFighter, hold: Hold) -> Sequence[str]:
        stifled = [NO_AIR.name] if hold.kind is HoldKind.ENGULF else []
        return (*super().riders(holder, hold), *stifled)

    def with_riders(self, state: Fight, hold: Hold, narrator: Narrator) -> Fight:
        if hold.kind is HoldKind.ENGULF:
            state = state.at(state.position.pinning(hold))
        return super().with_riders(state, hold, narrator)

    def closing_turn(self, state: Fight, fighter: PathfinderFighter) -> Fight:
        position, hold = state.position, airless_hold(state, fighter.id)
        has_acted = position.turn.fighter == fighter.id and position.turn.standard_used
        if hold and has_acted and position.count(breath(hold)) < self.breath_rounds(fighter):
            return state.at(position.counting(breath(hold), 1))
        return state

    def cut_open(
        self, state: Fight, monster: PathfinderFighter, victim: PathfinderFighter
    ) -> Fight:
        return state.at(state.position.adding(Condition(CUT_OPEN, monster.id, victim.id)))

    def after_ruling(self, state: Fight, narrator: Narrator) -> Fight:
        wounds = state.position.conditions.of_type(CUT_OPEN)
        for monster in dict.fromkeys(each.fighter for each in wounds):
            if state.hit_points[monster] >= state.fighters[monster].max_hit_points:
                name = state.fighters[monster].name
                narrator.tell(Line(f"{name} is whole, and can swallow again.", HG10))
                state = state.at(state.position.clearing(monster, CUT_OPEN))
        return state


HOLDING = _Holding()
