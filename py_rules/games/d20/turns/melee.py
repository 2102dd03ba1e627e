"""An open melee, in any game that plays by turns."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.turns.action import perform
from py_rules.games.d20.turns.conditions import TURN_OVER
from py_rules.games.d20.turns.dues import due_reminders, turn_ends
from py_rules.games.d20.turns.falling import settle_fighters
from py_rules.games.d20.turns.menu import Menu, ask_action
from py_rules.games.d20.turns.order import start_turn
from py_rules.games.d20.turns.position import NO_TURN, C, T, Turn, actor_of, is_down
from py_rules.games.d20.turns.targets import holders
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.holds import Hold
from py_rules.melee.open_play import Aim, MeleeRules, Reminder
from py_rules.melee.position import condition_refusal
from py_rules.melee.procedure import Card, Ruling, Shortcut

_ESCAPES = ("escape", "escape-pin", "escape-nimbly", "escape-artist", "escape-pin-artist")


class TurnMelee(MeleeRules[C, T]):
    def __init__(
        self, menu: Menu[C, T], rulings: Callable[[State[C, T]], tuple[Ruling[C, T], ...]]
    ) -> None:
        self._menu, self._game, self._rulings = menu, menu.game, rulings
        self._holding = menu.game.holding

    def begin(self, fighters: Sequence[C]) -> T:
        position = self._game.position(order=tuple(each.id for each in fighters))
        return position.adding(*self._game.starting_effects(fighters))

    def admit(
        self,
        state: State[C, T],
        fighter: C,
        narrator: Narrator,  # noqa: ARG002
        *,
        allowed: bool,  # noqa: ARG002
    ) -> State[C, T]:
        return self._game.entering(state, fighter)

    def rulings(self, state: State[C, T]) -> tuple[Ruling[C, T], ...]:
        return self._rulings(state)

    def settle(self, state: State[C, T], narrator: Narrator) -> State[C, T]:
        state = self._holding.after_ruling(state, narrator)
        return settle_fighters(self._holding, state, state.fighters, narrator)

    def step(self, state: State[C, T], aim: Aim, context: RuleContext) -> State[C, T]:
        return self._game.play(state, lambda seen: self._step(seen, aim, context))

    def _step(self, state: State[C, T], aim: Aim, context: RuleContext) -> State[C, T]:
        """Play an attempt. One that is made out of turn counts as a turn of its own."""
        current = state.position.turn
        if state.position.is_out(aim.actor):
            return state
        if current.fighter == aim.actor:
            return self._attempt(state, aim, context)
        own = state.position.with_turn(Turn(aim.actor, stands_alone=True))
        state = self._attempt(state.at(own), aim, context)
        lapsed = state.position.expiring(Ends.OWN_TURN_ENDS, aim.actor)
        return state.at(state.position.lifting(lapsed).with_turn(current))

    def _attempt(self, state: State[C, T], aim: Aim, context: RuleContext) -> State[C, T]:
        named = state.fighters.get(aim.target or "")
        key = ("menu", aim, state.position)
        options = context.part(key, lambda _: self._menu.options(state, named), lasting=True)
        offer = ask_action(state, options, context)
        involved = (aim.actor, offer.target.id) if offer.target else (aim.actor,)
        play = perform if offer.maneuver.is_automatic else self._game.perform
        after = play(state, offer, context)
        if not context.plays_on:
            return after
        hurt = (each for each in after.fighters if is_down(after, each) != is_down(state, each))
        return settle_fighters(self._holding, after, dict.fromkeys((*involved, *hurt)), context)

    def cards(self, state: State[C, T]) -> Mapping[str, Card]:
        return self._game.show(state).cards()

    def shortcuts(self, state: State[C, T], grapple: Sequence[Hold]) -> Sequence[Shortcut]:
        members = state.position.in_order(each for hold in grapple for each in hold.fighters)
        return list(self._game.show(state).grapple_shortcuts(members))

    def reminders(self, state: State[C, T]) -> Sequence[Reminder]:
        own = self._game.reminders(self._game.affected(state))
        return [*due_reminders(self._holding, state), *own, *_chances_to_escape(state)]

    def start_turn(self, state: State[C, T], fighter: C, narrator: Narrator) -> State[C, T]:
        return start_turn(self._holding, state, fighter, narrator)

    def end_turn(self, state: State[C, T], fighter: C, narrator: Narrator) -> State[C, T]:
        """End a turn. Its harms fall due only once, even if the table says so twice."""
        current = state.position.turn
        if current.fighter != fighter.id:
            state = state.at(state.position.with_turn(Turn(fighter.id)))
        position = closed = state.position.closing_turn(state, narrator)
        if not closed.stored(fighter.id, TURN_OVER):
            position = turn_ends(self._holding, state.at(closed), fighter, narrator).position
        if position != closed or position.dues:
            over = Condition(TURN_OVER, fighter.id, fighter.id, ends=Ends.SOURCE_TURN_STARTS)
            position = position.adding(over)
        return state.at(position.with_turn(NO_TURN if current.fighter == fighter.id else current))

    def end_round(self, state: State[C, T], narrator: Narrator) -> State[C, T]:  # noqa: ARG002
        return state.at(state.position.lifting(state.position.conditions.of_type(TURN_OVER)))


def _chances_to_escape(state: State[C, T]) -> Iterator[Reminder]:
    position, turn = state.position, state.position.turn
    if turn.standard_used or not position.is_grappled(turn.fighter):
        return
    actor = actor_of(state)
    if not all(condition_refusal(state, actor.id, each) for each in ("escape", "escape-pin")):
        for holder in holders(state, actor, None):
            text = f"{actor.name} is held by {holder.name}, and can try to break out."
            yield Reminder(actor.id, text, target=holder.id, maneuvers=_ESCAPES)
