"""What every ruleset that plays by turns does alike, at the table and on a map."""

# ruff: noqa: PLC0415 (the rules are loaded by the first fight, so that start-up stays short)

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.conditions import FALLEN, REACTED, TURN_OVER
from py_rules.games.d20.turns.position import C, T, Turn
from py_rules.melee.conditions import ConditionType
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.open_play import MeleeRules
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display
from py_rules.melee.token_status import RulingCall, TokenCondition, TokenStatus, switching_off

if TYPE_CHECKING:
    from py_rules.games.d20.turns.action import TurnManeuver
    from py_rules.games.d20.turns.game import Game
    from py_rules.games.d20.turns.menu import Menu


class TurnRuleset(GrapplingRuleset[C, T]):
    activity = "Grapple"
    side_names = ("Attacker", "Defender")
    most_per_side = 20
    down_at: int | None = -1
    has_nonlethal = True
    opening = "grab"
    lone_maneuvers = (
        *("trip", "bull-rush", "charge-bull-rush", "overrun", "drag-foe", "reposition"),
        *("disarm", "snatch", "steal", "sunder", "dirty-trick"),
        *("shove", "push", "topple", "bonus-shove", "bonus-push"),
    )
    hold_kinds: tuple[HoldKind, ...] = (HoldKind.GRAPPLE, HoldKind.CLING)

    @abstractmethod
    def load_game(self) -> "Game[C, T]":
        """Import the game's rules, which the first screen has no need of."""

    @cached_property
    def game(self) -> "Game[C, T]":
        return self.load_game()

    @property
    def maneuvers(self) -> Sequence["TurnManeuver"]:
        return self.game.maneuvers

    @property
    def condition_types(self) -> Sequence[ConditionType]:
        holding = self.game.holding
        special = (*holding.by_kind.values(), *holding.conditions.values())
        every = (*FALLEN, REACTED, TURN_OVER, *self.game.condition_types, *special)
        return tuple(dict.fromkeys(every))

    @cached_property
    def _menu(self) -> "Menu[C, T]":
        from py_rules.games.d20.turns.dues import due_maneuver
        from py_rules.games.d20.turns.menu import Menu

        return Menu(self.game, (due_maneuver(self.game.holding), *self.maneuvers))

    @cached_property
    def _play_step(self) -> Callable[[State[C, T], RuleContext], State[C, T]]:
        from py_rules.games.d20.turns.step import play_step

        return partial(play_step, self._menu)

    def begin(self, fighters: Sequence[C]) -> T:
        from py_rules.games.d20.turns.order import alternating

        turns = alternating(fighters)
        position = self.game.position(order=turns, turn=Turn(turns[0]))
        return position.adding(*self.game.starting_effects(fighters))

    def step(self, state: State[C, T], context: RuleContext) -> State[C, T]:
        return self.game.play(state, lambda seen: self._play_step(seen, context))

    def melee(self) -> MeleeRules[C, T]:
        from py_rules.games.d20.turns.melee import TurnMelee

        return TurnMelee(self._menu, self.rulings)

    def display(self, state: State[C, T]) -> Display:
        return self.game.show(state).display()

    def rulings(self, state: State[C, T]) -> tuple[Ruling[C, T], ...]:
        from py_rules.games.d20.turns.rulings import turn_rulings

        shared = turn_rulings(self.game.holding, state, has_nonlethal=self.has_nonlethal)
        return (*shared, *(() if state.ending else self.game.rulings(state)))

    def limbs(self, fighter: C) -> Sequence[str]:
        return [strike.name for strike in fighter.natural if strike.takes_hold]

    def usual_holds(self, fighter: C) -> Sequence[tuple[str, HoldKind]]:
        attacks = (fighter.attack_named(limb) for limb in self.limbs(fighter))
        usual = [
            (each.name, each.kind if each.kind in self.hold_kinds else HoldKind.GRAPPLE)
            for each in attacks
            if each
        ]
        swallows = fighter.swallow and HoldKind.SWALLOW in self.hold_kinds
        return [*usual, ("", HoldKind.SWALLOW)] if swallows else usual

    def record_hold(self, state: State[C, T], hold: Hold, narrator: Narrator) -> State[C, T]:
        if hold in state.position.holds:
            return state
        return self.game.holding.record(state, hold, narrator)

    def admit(
        self, state: State[C, T], fighter: C, narrator: Narrator, *, allowed: bool
    ) -> State[C, T]:
        """Add a newcomer at the end of the turn order. They have to grab like anyone else."""
        narrator.tell(
            Line(f"{fighter.name} enters the fight, last in the turn order.", base_rules.B4)
        )
        return self.game.entering(state, fighter)

    def bonus_hit_points(self, state: State[C, T], fighter: str) -> int:
        return self.game.bonus_hit_points(state, fighter)

    def refit(self, state: State[C, T], old: C, new: C) -> State[C, T]:
        return hands.refitted(state, old, new)

    def settle(self, state: State[C, T], narrator: Narrator) -> State[C, T]:
        from py_rules.games.d20.turns.falling import settle

        holding = self.game.holding
        return settle(holding, holding.after_ruling(state, narrator), narrator)

    def token_status(self, state: State[C, T], fighter: C) -> TokenStatus:
        names = {each.type.name for each in state.position.conditions_on(fighter.id)}
        marks = {mark: self._lifting(mark, fighter) for mark in TokenCondition if mark in names}
        held_with = state.position.held_with(fighter.id)
        return TokenStatus(marks, hands.lost_items(state, fighter), held_with)

    def _lifting(self, mark: TokenCondition, fighter: C) -> RulingCall | None:
        if mark is TokenCondition.UNCONSCIOUS:
            return None
        if ruling := self.game.lifted_by.get(mark):
            return RulingCall(ruling, {"fighter": fighter.id})
        return switching_off(fighter.id, mark)

    def sync_turn(
        self, state: State[C, T], order: Sequence[str], fighter: str, *, is_next: bool
    ) -> RulingCall | str | None:
        from py_rules.games.d20.turns.order import END_TURN

        position = state.position
        if [each for each in position.order if each in order] != list(order):
            return RulingCall("initiative", {"order": list(order)})
        if position.turn.fighter == fighter or position.is_out(fighter):
            return None
        # With no hold, the end of a turn would end a bout that has not begun.
        if is_next and position.holds:
            return END_TURN
        return RulingCall("take-turn", {"fighter": fighter})
