"""One action, from its choice to its effect (G4 to G6, P1, P2, H2, H3)."""

from dataclasses import replace

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.prose import listed
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import constrict
from py_rules.games.d20.economy import described, iterative_penalty
from py_rules.games.d20.turns.hands import wielding
from py_rules.games.d20.turns.menu import doing
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.step import play_step
from py_rules.games.dnd35.heap import in_grapple_with
from py_rules.games.dnd35.streamlined import holds, rules
from py_rules.games.dnd35.streamlined.action import Action, ActionKind
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.menu import offers
from py_rules.games.dnd35.streamlined.position import KEPT_GRAB, Fight

_PLAIN = {
    ActionKind.CAST: ("casts the spell", rules.G4),
    ActionKind.CAST_VERBAL: ("casts the spell", rules.O3),
    ActionKind.USE_ITEM: ("uses the item", rules.G4),
    ActionKind.OTHER: ("manages it", rules.G4),
}


def play_action(state: Fight, context: RuleContext) -> Fight:
    return play_step(state, context, offers, _perform, _has_more_to_do)


def _perform(start: Fight, action: Action, context: RuleContext) -> Fight:
    actor, position = action.actor, start.position
    if action.kind is ActionKind.OTHER:
        cost, words = described(start, context)
        action = replace(action, cost=cost, means=words)
    if action.kind is not ActionKind.LET_GO:
        context.tell(Line(f"{actor.name} tries to {action.aim}."))
    penalty = iterative_penalty(start) if action.cost is Cost.ATTACK and not action.natural else ()
    state = start.at(position.with_turn(position.turn.spending(action.cost, action.natural)))
    others = [] if action.kind is ActionKind.CAST_VERBAL else in_grapple_with(state, actor)
    if others and not wins_check(state, actor, others, context, rules.G4, *penalty):
        return state
    return _take_effect(state, action, context, penalty)


def _has_more_to_do(state: Fight) -> bool:
    costs = {action.cost for option, action in offers(state).items() if not option.refusal}
    if state.position.has_holds:
        return state.position.owes_upkeep or bool(costs - {Cost.FREE})
    # With no hold and no attack left, the rest of the turn is the ordinary fight's business.
    return Cost.ATTACK in costs


def _take_effect(
    state: Fight, action: Action, context: RuleContext, penalty: tuple[Modifier, ...]
) -> Fight:
    match action.kind:
        case ActionKind.GRAB | ActionKind.LEAP_ON:
            return holds.grab(state, action, context, penalty)
        case ActionKind.TIGHTEN:
            return holds.grapple(state, action, context, penalty)
        case ActionKind.CONSTRICT:
            context.worked(action.actor.id)
            return constrict(state, action.actor, action.target, context, rules.B5)
        case ActionKind.KEEP_GRAB | ActionKind.SHAKE_OFF:
            return _contest_grab(state, action, context, penalty)
        case ActionKind.STRIKE if action.swing:
            actor, target = action.actor, action.target
            state, has_hit = BLOWS.attack(state, actor, target, action.swing, context)
            is_seized = has_hit and holds.can_seize(state, actor, target, action.swing.strike)
            return holds.grapple(state, action, context, ()) if is_seized else state
    context.worked(action.actor.id)
    if action.kind is ActionKind.MOVE:
        context.tell(_moving(state, action))
    else:
        state, told, rule = _without_dice(state, action)
        context.tell(doing(action.actor, told, rule))
    return state


def _contest_grab(
    state: Fight, action: Action, context: RuleContext, penalty: tuple[Modifier, ...]
) -> Fight:
    is_keeping = action.kind is ActionKind.KEEP_GRAB
    grabber, rule = (action.actor, rules.H2) if is_keeping else (action.target, rules.H3)
    has_won = wins_check(
        state, action.actor, [action.target], context, rule, *penalty, key="grab-check"
    )
    if has_won:
        context.worked(action.actor.id)
    position = state.position
    if has_won != is_keeping:
        context.tell(Line(f"{grabber.name} loses the grab.", rule))
        return state.at(position.letting_go(grabber.id))
    context.tell(Line(f"{grabber.name} hangs on.", rule))
    return state.at(position.noting(KEPT_GRAB)) if is_keeping else state


def _without_dice(state: Fight, action: Action) -> tuple[Fight, str, Rule]:
    """The new state, what the actor is said to do, and the rule."""
    actor, target, position = action.actor, action.target, state.position
    match action.kind:
        case ActionKind.PIN:
            return state.at(position.pinning(actor.id, target.id)), f"pins {target.name}", rules.P1
        case ActionKind.ESCAPE_PIN:
            return (
                state.at(position.unpinning(actor.id)),
                "breaks the pin, but is still held",
                rules.P2,
            )
        case ActionKind.ESCAPE:
            return state.at(position.without(actor.id, state.fighters)), "breaks free", rules.G6
        case ActionKind.LET_GO:
            return state.at(position.letting_go(actor.id)), "lets go", rules.H2
        case ActionKind.DRAW:
            return wielding(state, actor, action.arm), f"draws the {action.means}", rules.G4
    return state, *_PLAIN[action.kind]


def _moving(state: Fight, action: Action) -> Line:
    actor, position = action.actor, state.position
    riders = listed(
        state.fighters[each].name
        for each in position.order
        if position.grabbed_by(each) == actor.id
    )
    rule = rules.H3 if riders else rules.G4
    if position.grapple_of(actor.id):
        says = f"carries {riders} and drags the grapple" if riders else "drags the grapple"
        return doing(actor, says, rule, actor.speed_ft // 2)
    return doing(actor, f"moves, carrying {riders} along" if riders else "moves", rule)
