"""One action, from its choice to its effect (G4 to G6, P1, P2, H2, H3)."""

from collections.abc import Hashable
from dataclasses import replace

from py_rules.engine.fields import Text
from py_rules.engine.modifiers import Modifier
from py_rules.engine.prose import listed
from py_rules.engine.questions import Choice, Option, Table
from py_rules.engine.story import Line
from py_rules.rulesets.d20_streamlined import holds, turns
from py_rules.rulesets.d20_streamlined.actions import offers
from py_rules.rulesets.d20_streamlined.attacks import attack
from py_rules.rulesets.d20_streamlined.checks import wins_check
from py_rules.rulesets.d20_streamlined.deeds import Action, Deed
from py_rules.rulesets.d20_streamlined.position import Melee, in_grapple_with, is_staggered, leaving
from py_rules.rulesets.d20_streamlined.turns import Cost

_DESCRIPTION = Text(
    "description", "Tries to", 120, required=True, hint="Such as: kick the door shut"
)
_PLAIN = {
    Action.CAST: ("casts the spell", "G4"),
    Action.CAST_VERBAL: ("casts the spell", "O3"),
    Action.USE_ITEM: ("uses the item", "G4"),
    Action.OTHER: ("manages it", "G4"),
}


def play_action(start: Melee, table: Table) -> Melee:
    actor = turns.actor_of(start)
    if actor.id in start.position.down:
        return turns.end_turn(start, table)
    menu = table.part(_menu_key("menu", start), lambda _: offers(start), lasting=True)
    deed = menu[
        table.ask(Choice(f"action/{actor.id}", actor.id, _prompt(start), tuple(menu))).option
    ]
    if deed.action is Action.END_TURN:
        return turns.end_turn(start, table)
    if deed.action is Action.OTHER:
        deed = _described(start, deed, table)
    table.tell(Line(f"{actor.name} tries to {deed.aim}."))
    penalty = (
        turns.iterative_penalty(start) if deed.cost is Cost.ATTACK and not deed.natural else ()
    )
    state = turns.spending(start, deed.cost, deed.natural)
    needs_check = deed.action is not Action.CAST_VERBAL
    if not needs_check or wins_check(
        state, actor, in_grapple_with(state, actor), table, "G4", *penalty
    ):
        state = _take_effect(state, deed, table, penalty)
    state = turns.settle(state, table)
    if state.ending:
        return state
    if start.position.has_holds and not state.position.has_holds:
        return state.ended("free", "Everyone is free.")
    has_more = table.part(_menu_key("more", state), lambda _: _has_more_to_do(state), lasting=True)
    return state if has_more else turns.end_turn(state, table)


def _menu_key(name: str, state: Melee) -> Hashable:
    """All that the options depend on."""
    return name, state.position, is_staggered(state, state.position.turn.fighter)


def _prompt(state: Melee) -> str:
    turn, name = state.position.turn, turns.actor_of(state).name
    return (
        f"What else does {name} do?"
        if turn.standard_used or turn.moves
        else f"What does {name} do?"
    )


def _has_more_to_do(state: Melee) -> bool:
    if turns.actor_of(state).id in state.position.down:
        return False
    costs = {deed.cost for option, deed in offers(state).items() if not option.refusal}
    # With no hold and no attack left, the rest of the turn is the ordinary fight's business.
    owes_upkeep = (
        state.position.grabbed_by(state.position.turn.fighter) and not state.position.turn.kept_grab
    )
    return (
        bool(owes_upkeep or costs - {Cost.FREE})
        if state.position.has_holds
        else Cost.ATTACK in costs
    )


def _described(state: Melee, deed: Deed, table: Table) -> Deed:
    options = tuple(
        Option(
            cost.value, f"{cost.value.capitalize()} action", refusal=turns.cost_refusal(state, cost)
        )
        for cost in (Cost.STANDARD, Cost.MOVE, Cost.ATTACK, Cost.FULL, Cost.FREE)
    )
    prompt = f"What does {deed.actor.name} try?"
    pick = table.ask(Choice("described", deed.actor.id, prompt, options, (_DESCRIPTION,)))
    return replace(
        deed, cost=Cost(pick.option.id), description=_DESCRIPTION.get(pick.values).rstrip(".")
    )


def _take_effect(state: Melee, deed: Deed, table: Table, penalty: tuple[Modifier, ...]) -> Melee:
    match deed.action:
        case Action.GRAB | Action.LEAP_ON:
            return holds.grab(state, deed, table, penalty)
        case Action.TIGHTEN:
            return holds.grapple(state, deed, table, penalty)
        case Action.CONSTRICT:
            table.worked(deed.actor.id)
            return holds.constrict(state, deed, table)
        case Action.KEEP_GRAB | Action.SHAKE_OFF:
            return _contest_grab(state, deed, table, penalty)
        case Action.STRIKE if deed.strike:
            state, has_hit = attack(
                state,
                deed.actor,
                deed.target,
                deed.strike,
                table,
                lethal=deed.is_lethal,
                key="attack",
            )
            is_seized = has_hit and holds.can_seize(state, deed.actor, deed.target, deed.strike)
            return holds.grapple(state, deed, table, ()) if is_seized else state
    table.worked(deed.actor.id)
    state, told, rule = _without_dice(state, deed)
    table.tell(Line(f"{deed.actor.name} {told}.", rule))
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
    return state.at(
        position.with_turn(replace(position.turn, kept_grab=position.turn.kept_grab or is_keeping))
    )


def _without_dice(state: Melee, deed: Deed) -> tuple[Melee, str, str]:
    """The new state, what the actor is said to do, and the rule."""
    actor, target, position = deed.actor, deed.target, state.position
    match deed.action:
        case Action.PIN:
            return state.at(position.pinning(actor.id, target.id)), f"pins {target.name}", "P1"
        case Action.ESCAPE_PIN:
            return state.at(position.unpinning(actor.id)), "breaks the pin, but is still held", "P2"
        case Action.ESCAPE:
            return leaving(state, actor.id), "breaks free", "G6"
        case Action.LET_GO:
            return state.at(position.letting_go(actor.id)), "lets go", "H2"
        case Action.DRAW if deed.strike:
            drawn = {each for each in position.drawn if each[0] != actor.id}
            drawn.add((actor.id, actor.weapons.index(deed.strike)))
            return (
                state.at(replace(position, drawn=frozenset(drawn))),
                f"draws the {deed.strike.name}",
                "G4",
            )
    return state, *(_PLAIN.get(deed.action) or _moving(state, deed))


def _moving(state: Melee, deed: Deed) -> tuple[str, str]:
    actor, position = deed.actor, state.position
    riders = listed(
        state.fighters[each].name
        for each in position.order
        if position.grabbed_by(each) == actor.id
    )
    told = (
        f"drags the grapple up to {actor.speed_ft // 2} ft"
        if position.grapple_of(actor.id)
        else "moves"
    )
    return (f"{told}, carrying {riders} along", "H3") if riders else (told, "G4")
