"""One step of a bout: the fighter whose turn it is picks an action, and it is played."""

from collections.abc import Hashable

from py_rules.engine.citations import UNCITED
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.turns.action import Action, Offer, TurnManeuver
from py_rules.games.d20.turns.dues import play_dues
from py_rules.games.d20.turns.falling import settle
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.menu import Menu, ask_action
from py_rules.games.d20.turns.order import ALL_FREE, CLOSING, END_TURN, end_turn
from py_rules.games.d20.turns.position import C, Cost, T, actor_of, is_staggered
from py_rules.melee.maneuvers import no_target

_END_TURN = TurnManeuver(END_TURN, UNCITED, no_target, lambda *_: (), Cost.FREE)
_NOT_FREE = tuple(each for each in Cost if each is not Cost.FREE)


def play_step(menu: Menu[C, T], start: State[C, T], context: RuleContext) -> State[C, T]:
    actor, rules = actor_of(start), menu.game.holding
    if start.position.dues:
        return _play_first_due(rules, start, context)
    if start.position.is_out(actor.id) or CLOSING in start.position.turn.notes:
        return end_turn(rules, start, context)
    options = context.part(_menu_key("menu", start), lambda _: _options(menu, start), lasting=True)
    offer = ask_action(start, options, context)
    if offer.maneuver is _END_TURN:
        return end_turn(rules, start, context)
    state = menu.game.perform(start, offer, context)
    return _go_on(menu, start, state, context) if context.plays_on else state


def _go_on(
    menu: Menu[C, T], start: State[C, T], state: State[C, T], context: RuleContext
) -> State[C, T]:
    """Settle an action's result, and pass the turn on if nothing is left to do in it."""
    actor, rules = actor_of(start), menu.game.holding
    state = settle(rules, state, context)
    if state.ending:
        return state
    if start.position.holds and not state.position.holds:
        return state.ended(*ALL_FREE)
    has_more = not state.position.is_out(actor.id) and context.part(
        _menu_key("more", state), lambda _: _has_more_to_do(menu, state.unshown()), lasting=True
    )
    return state if has_more else end_turn(rules, state, context)


def _play_first_due(
    rules: HoldRules[C, T], start: State[C, T], context: RuleContext
) -> State[C, T]:
    first = start.position.dues[0]
    dues = start.position.dues_between(first.source, first.victim)
    state = settle(rules, play_dues(rules, dues, start, context), context)
    return state if state.ending or state.position.holds else state.ended(*ALL_FREE)


def _options(menu: Menu[C, T], state: State[C, T]) -> dict[Option, Offer]:
    action = Action(END_TURN, "End turn", state.position.end_turn_warning(), lambda same, *_: same)
    last = Offer(_END_TURN, action, None)
    return menu.options(state) | {last.option(menu.game.turn_refusal(state, last)): last}


def _has_more_to_do(menu: Menu[C, T], state: State[C, T]) -> bool:
    # With no hold and no attack left, the rest of the turn is the ordinary fight's business.
    costs = _NOT_FREE if state.position.holds else (Cost.ATTACK,)
    prolonging = Menu(menu.game, [each for each in menu.maneuvers if each.prolongs_turn])
    return any(
        not offer.action.refusal
        and (offer.action.is_due or offer.cost in costs)
        and not menu.refusal(state, offer)
        for offer in prolonging.offers(state)
    )


def _menu_key(name: str, state: State[C, T]) -> Hashable:
    """Return all that the options depend on."""
    return name, state.position, is_staggered(state, state.position.turn.fighter)
