"""Changes from outside the turn: who resists, releases, turn order and nonlethal damage."""

from dataclasses import replace
from typing import cast

from py_rules.engine.fields import Flag, Several, Values, Whole
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.ruleset import Ruling, fighter_field, named_fighter
from py_rules.engine.state import SIDES
from py_rules.engine.story import Line
from py_rules.fighters.d20 import D20Fighter
from py_rules.fighters.sheet import MOST_HIT_POINTS
from py_rules.rulesets.d20_streamlined.position import Melee, Position, leaving, standing
from py_rules.rulesets.d20_streamlined.turns import actor_of, start_turn

_RESISTS = Flag("resists", "Resists", required=True)
_AMOUNT = Whole("amount", "Nonlethal damage in all", 0, MOST_HIT_POINTS, required=True)


def can_play_on(state: Melee) -> bool:
    return len({each.side for each in standing(state)}) == len(SIDES)


def rulings(state: Melee) -> tuple[Ruling[D20Fighter, Position], ...]:
    everyone, able = fighter_field(list(state.fighters.values())), fighter_field(standing(state))
    nonlethal = Ruling(
        "nonlethal", "Nonlethal damage", (everyone, _AMOUNT), _nonlethal, has_form=True
    )
    if state.ending:
        return (nonlethal, *([Ruling("again", "Play on", (), _play_on)] * can_play_on(state)))
    actor, after = (
        replace(everyone, name=name, label=label)
        for name, label in (("actor", "Actor"), ("after", "Acts after"))
    )
    order = Several("order", "Order", everyone, len(state.fighters), required=True)
    pinners = fighter_field([each for each in standing(state) if state.position.pinned_by(each.id)])
    return (
        nonlethal,
        Ruling("turn-order", "Turn order", (everyone, after), _reorder, has_form=True),
        Ruling("initiative", "Initiative", (order,), _follow_initiative),
        Ruling("take-turn", "Take the turn", (able,), _take_turn),
        Ruling("resist", "Resist", (everyone, actor, _RESISTS), _resist, free_action=True),
        Ruling("release-pin", "Release pin", (pinners,), _release, free_action=True),
        Ruling("unpin", "Lift the pin", (everyone,), _unpin),
        Ruling("leave", "Leave", (everyone,), _leave),
    )


def admit(state: Melee, fighter: D20Fighter, narrator: Narrator) -> Melee:
    """A newcomer waits at the end of the order, and has to grab like anyone else."""
    narrator.tell(Line(f"{fighter.name} enters the fight, last in the turn order.", "G7"))
    return state.at(replace(state.position, order=(*state.position.order, fighter.id)))


def _nonlethal(state: Melee, values: Values, narrator: Narrator) -> Melee:
    fighter, amount = named_fighter(state, values), _AMOUNT.get(values)
    text = f"The referee sets {fighter.name}'s nonlethal damage to {amount}."
    narrator.tell(Line(text, reveals=(fighter.id,), by_referee=True))
    return state.with_passing(fighter.id, amount)


def _play_on(state: Melee, _: Values, narrator: Narrator) -> Melee:
    narrator.tell(Line("The fight goes on."))
    return replace(state, ending=None)


def _reorder(state: Melee, values: Values, narrator: Narrator) -> Melee:
    fighter, after = named_fighter(state, values), str(values["after"])
    order = list(state.position.order)
    if after != fighter.id:
        order.remove(fighter.id)
        order.insert(order.index(after) + 1, fighter.id)
    return _in_order(state, order, narrator)


def _follow_initiative(state: Melee, values: Values, narrator: Narrator) -> Melee:
    """Whoever is left out acts last."""
    order = dict.fromkeys((*cast("list[str]", values["order"]), *state.position.order))
    return _in_order(state, list(order), narrator)


def _in_order(state: Melee, order: list[str], narrator: Narrator) -> Melee:
    names = listed((state.fighters[each].name for each in order), "then")
    narrator.tell(Line(f"The turn order is {names}.", by_referee=True))
    return state.at(replace(state.position, order=tuple(order)))


def _take_turn(state: Melee, values: Values, narrator: Narrator) -> Melee:
    fighter = named_fighter(state, values)
    narrator.tell(
        Line(f"The turn passes from {actor_of(state).name} to {fighter.name}.", by_referee=True)
    )
    return start_turn(state, fighter, narrator)


def _resist(state: Melee, values: Values, _: Narrator) -> Melee:
    """Told when a check is made, and not here."""
    resister, actor = named_fighter(state, values), state.fighters[str(values["actor"])]
    pair, contrary = {(resister.id, actor.id)}, state.position.contrary
    is_usual = _RESISTS.get(values) == (resister.side != actor.side)
    return state.at(
        replace(state.position, contrary=contrary - pair if is_usual else contrary | pair)
    )


def _release(state: Melee, values: Values, narrator: Narrator) -> Melee:
    pinner = named_fighter(state, values)
    narrator.tell(Line(f"{pinner.name} releases the pin.", "P3"))
    return state.at(state.position.releasing(pinner.id))


def _unpin(state: Melee, values: Values, narrator: Narrator) -> Melee:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"The referee lifts the pin from {fighter.name}.", by_referee=True))
    return state.at(state.position.unpinning(fighter.id))


def _leave(state: Melee, values: Values, narrator: Narrator) -> Melee:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} is taken out of the grapple.", by_referee=True))
    return state.at(leaving(state, fighter.id).position.letting_go(fighter.id))
