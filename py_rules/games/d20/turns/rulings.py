"""Changes from outside the turn: the order, nonlethal damage, and undoing a hold."""

from dataclasses import replace
from functools import partial
from typing import cast

from py_rules.engine.fields import Several, Values, Whole
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.turns import aftermath
from py_rules.games.d20.turns.falling import can_play_on
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.order import start_turn
from py_rules.games.d20.turns.position import C, T, actor_of, standing
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Ruling, any_fighter, fighter_field, named_fighter
from py_rules.sheets.sheet import MOST_HIT_POINTS

_AMOUNT = Whole("amount", "Nonlethal damage in all", 0, MOST_HIT_POINTS, required=True)


def turn_rulings(
    rules: HoldRules[C, T], state: State[C, T], *, has_nonlethal: bool
) -> list[Ruling[C, T]]:
    everyone = any_fighter(state)
    rulings: list[Ruling[C, T]] = []
    if has_nonlethal:
        fields = (everyone, _AMOUNT)
        rulings.append(Ruling("nonlethal", "Nonlethal damage", fields, _nonlethal, has_form=True))
    if state.ending:
        return (
            [*rulings, Ruling("again", "Play on", (), _play_on)] if can_play_on(state) else rulings
        )
    rulings += aftermath.rulings(rules, state)
    unpin: Ruling[C, T] = Ruling("unpin", "Lift the pin", (everyone,), _unpin)
    leave: Ruling[C, T] = Ruling("leave", "Leave", (everyone,), _leave)
    if state.is_melee:
        return [*rulings, unpin, leave]
    after = replace(everyone, name="after", label="Acts after")
    order = Several("order", "Order", everyone, len(state.fighters), required=True)
    return [
        *rulings,
        Ruling("turn-order", "Turn order", (everyone, after), _reorder, has_form=True),
        Ruling("initiative", "Initiative", (order,), _follow_initiative),
        Ruling(
            "take-turn",
            "Take the turn",
            (fighter_field(standing(state)),),
            partial(_take_turn, rules),
        ),
        unpin,
        leave,
    ]


def _nonlethal(state: State[C, T], values: Values, narrator: Narrator) -> State[C, T]:
    fighter, amount = named_fighter(state, values), _AMOUNT.get(values)
    text = f"The referee sets {fighter.name}'s nonlethal damage to {amount}."
    narrator.tell(Line(text, reveals=(fighter.id,), by_referee=True))
    return state.with_nonlethal(fighter.id, amount)


def _play_on(state: State[C, T], _: Values, narrator: Narrator) -> State[C, T]:
    narrator.tell(Line("The fight goes on."))
    return replace(state, ending=None)


def _reorder(state: State[C, T], values: Values, narrator: Narrator) -> State[C, T]:
    fighter, after = named_fighter(state, values), str(values["after"])
    order = list(state.position.order)
    if after != fighter.id:
        order.remove(fighter.id)
        order.insert(order.index(after) + 1, fighter.id)
    return _in_order(state, order, narrator)


def _follow_initiative(state: State[C, T], values: Values, narrator: Narrator) -> State[C, T]:
    """Whoever is left out acts last."""
    order = dict.fromkeys((*cast("list[str]", values["order"]), *state.position.order))
    return _in_order(state, list(order), narrator)


def _in_order(state: State[C, T], order: list[str], narrator: Narrator) -> State[C, T]:
    names = listed((state.fighters[each].name for each in order), "then")
    narrator.tell(Line(f"The turn order is {names}.", by_referee=True))
    return state.at(replace(state.position, order=tuple(order)))


def _take_turn(
    rules: HoldRules[C, T], state: State[C, T], values: Values, narrator: Narrator
) -> State[C, T]:
    fighter = named_fighter(state, values)
    text = f"The turn passes from {actor_of(state).name} to {fighter.name}."
    narrator.tell(Line(text, by_referee=True))
    return start_turn(rules, state, fighter, narrator)


def _unpin(state: State[C, T], values: Values, narrator: Narrator) -> State[C, T]:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"The referee lifts the pin from {fighter.name}.", by_referee=True))
    return state.at(state.position.unpinning(fighter.id))


def _leave(state: State[C, T], values: Values, narrator: Narrator) -> State[C, T]:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} is taken out of the grapple.", by_referee=True))
    position = state.position.without(fighter.id, state)
    own = position.holds.of_kind(HoldKind.ATTACH).by(fighter.id)
    return state.at(position.ending([*own, *filter(None, [position.inside_of(fighter.id)])]))
