"""One action, from its choice to its effect (G4 to G6, P1, P2, H2, H3)."""

from dataclasses import replace

from py_rules.engine.modifiers import Modifier
from py_rules.engine.prose import listed
from py_rules.engine.questions import Table
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import constrict
from py_rules.games.d20.economy import described, iterative_penalty
from py_rules.games.d20.turns.hands import wielding
from py_rules.games.d20.turns.menu import doing
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.step import play_step
from py_rules.games.dnd35.heap import in_grapple_with
from py_rules.games.dnd35.streamlined import holds
from py_rules.games.dnd35.streamlined.actions import offers
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.deeds import Action, Deed
from py_rules.games.dnd35.streamlined.position import KEPT_GRAB, Melee

_PLAIN = {
    Action.CAST: ("casts the spell", "G4"),
    Action.CAST_VERBAL: ("casts the spell", "O3"),
    Action.USE_ITEM: ("uses the item", "G4"),
    Action.OTHER: ("manages it", "G4"),
}


def play_action(state: Melee, table: Table) -> Melee:
    return play_step(state, table, offers, _perform, _has_more_to_do)


def _perform(start: Melee, deed: Deed, table: Table) -> Melee:
    actor, position = deed.actor, start.position
    if deed.action is Action.OTHER:
        cost, words = described(start, table)
        deed = replace(deed, cost=cost, means=words)
    if deed.action is not Action.LET_GO:
        table.tell(Line(f"{actor.name} tries to {deed.aim}."))
    penalty = iterative_penalty(start) if deed.cost is Cost.ATTACK and not deed.natural else ()
    state = start.at(position.with_turn(position.turn.spending(deed.cost, deed.natural)))
    others = [] if deed.action is Action.CAST_VERBAL else in_grapple_with(state, actor)
    if others and not wins_check(state, actor, others, table, "G4", *penalty):
        return state
    return _take_effect(state, deed, table, penalty)


def _has_more_to_do(state: Melee) -> bool:
    costs = {deed.cost for option, deed in offers(state).items() if not option.refusal}
    if state.position.has_holds:
        return state.position.owes_upkeep or bool(costs - {Cost.FREE})
    # With no hold and no attack left, the rest of the turn is the ordinary fight's business.
    return Cost.ATTACK in costs


def _take_effect(state: Melee, deed: Deed, table: Table, penalty: tuple[Modifier, ...]) -> Melee:
    match deed.action:
        case Action.GRAB | Action.LEAP_ON:
            return holds.grab(state, deed, table, penalty)
        case Action.TIGHTEN:
            return holds.grapple(state, deed, table, penalty)
        case Action.CONSTRICT:
            table.worked(deed.actor.id)
            return constrict(state, deed.actor, deed.target, table, "B5")
        case Action.KEEP_GRAB | Action.SHAKE_OFF:
            return _contest_grab(state, deed, table, penalty)
        case Action.STRIKE if deed.swing:
            actor, target = deed.actor, deed.target
            state, has_hit = BLOWS.attack(state, actor, target, deed.swing, table)
            is_seized = has_hit and holds.can_seize(state, actor, target, deed.swing.strike)
            return holds.grapple(state, deed, table, ()) if is_seized else state
    table.worked(deed.actor.id)
    if deed.action is Action.MOVE:
        table.tell(_moving(state, deed))
    else:
        state, told, rule = _without_dice(state, deed)
        table.tell(doing(deed.actor, told, rule))
    return state


def _contest_grab(state: Melee, deed: Deed, table: Table, penalty: tuple[Modifier, ...]) -> Melee:
    is_keeping = deed.action is Action.KEEP_GRAB
    grabber, rule = (deed.actor, "H2") if is_keeping else (deed.target, "H3")
    has_won = wins_check(state, deed.actor, [deed.target], table, rule, *penalty, key="grab-check")
    if has_won:
        table.worked(deed.actor.id)
    position = state.position
    if has_won != is_keeping:
        table.tell(Line(f"{grabber.name} loses the grab.", rule))
        return state.at(position.letting_go(grabber.id))
    table.tell(Line(f"{grabber.name} hangs on.", rule))
    return state.at(position.noting(KEPT_GRAB)) if is_keeping else state


def _without_dice(state: Melee, deed: Deed) -> tuple[Melee, str, str]:
    """The new state, what the actor is said to do, and the rule."""
    actor, target, position = deed.actor, deed.target, state.position
    match deed.action:
        case Action.PIN:
            return state.at(position.pinning(actor.id, target.id)), f"pins {target.name}", "P1"
        case Action.ESCAPE_PIN:
            return state.at(position.unpinning(actor.id)), "breaks the pin, but is still held", "P2"
        case Action.ESCAPE:
            return state.at(position.without(actor.id, state.fighters)), "breaks free", "G6"
        case Action.LET_GO:
            return state.at(position.letting_go(actor.id)), "lets go", "H2"
        case Action.DRAW:
            return wielding(state, actor, deed.arm), f"draws the {deed.means}", "G4"
    return state, *_PLAIN[deed.action]


def _moving(state: Melee, deed: Deed) -> Line:
    actor, position = deed.actor, state.position
    riders = listed(
        state.fighters[each].name
        for each in position.order
        if position.grabbed_by(each) == actor.id
    )
    rule = "H3" if riders else "G4"
    if position.grapple_of(actor.id):
        says = f"carries {riders} and drags the grapple" if riders else "drags the grapple"
        return doing(actor, says, rule, actor.speed_ft // 2)
    return doing(actor, f"moves, carrying {riders} along" if riders else "moves", rule)
