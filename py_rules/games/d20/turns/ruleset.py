"""What every ruleset that plays by turns does alike, at the table and on a map."""

from collections.abc import Sequence
from dataclasses import replace

from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns import hands, order
from py_rules.games.d20.turns.position import C, T
from py_rules.games.d20.turns.rulings import turn_rulings
from py_rules.games.d20.turns.step import END_TURN
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Ruleset
from py_rules.melee.token_status import Mark, RulingCall, TokenStatus


class TurnRuleset(Ruleset[C, T]):
    activity = "Grapple"
    side_names = ("Attacker", "Defender")
    most_per_side = 20
    down_at: int | None = -1
    has_nonlethal = True

    def own_rulings(self, state: State[C, T]) -> Sequence[Ruling[C, T]]:
        """While the bout goes on, besides those that all such games have."""
        return ()

    def rulings(self, state: State[C, T]) -> tuple[Ruling[C, T], ...]:
        shared = turn_rulings(state, has_nonlethal=self.has_nonlethal)
        return (*shared, *(() if state.ending else self.own_rulings(state)))

    def admit(
        self, state: State[C, T], fighter: C, narrator: Narrator, *, allowed: bool
    ) -> State[C, T]:
        """A newcomer waits at the end of the order, and has to grab like anyone else."""
        narrator.tell(
            Line(f"{fighter.name} enters the fight, last in the turn order.", base_rules.B4)
        )
        return state.at(replace(state.position, order=(*state.position.order, fighter.id)))

    def refit(self, state: State[C, T], old: C, new: C) -> State[C, T]:
        return hands.refitted(state, old, new)

    def settle(self, state: State[C, T], narrator: Narrator) -> State[C, T]:
        return order.settle(state, narrator)

    def marks(self, state: State[C, T], fighter: C) -> dict[Mark, RulingCall | None]:
        position, who = state.position, {"fighter": fighter.id}
        marks: dict[Mark, RulingCall | None] = {}
        if position.is_grappled(fighter.id):
            marks[Mark.GRAPPLED] = RulingCall("leave", who)
        if position.is_pinned(fighter.id):
            marks[Mark.PINNED] = RulingCall("unpin", who)
        if fighter.id in position.down and order.how_fallen(state, fighter) == "unconscious":
            marks[Mark.UNCONSCIOUS] = None
        return marks

    def token_status(self, state: State[C, T], fighter: C) -> TokenStatus:
        held_with = state.position.held_with(fighter.id)
        return TokenStatus(self.marks(state, fighter), hands.lost_items(state, fighter), held_with)

    def sync_turn(
        self, state: State[C, T], order: Sequence[str], fighter: str, *, is_next: bool
    ) -> RulingCall | str | None:
        position = state.position
        if [each for each in position.order if each in order] != list(order):
            return RulingCall("initiative", {"order": list(order)})
        if position.turn.fighter == fighter or fighter in position.down:
            return None
        # With no hold, the end of a turn would end a bout that has not begun.
        if is_next and position.has_holds:
            return END_TURN
        return RulingCall("take-turn", {"fighter": fighter})
