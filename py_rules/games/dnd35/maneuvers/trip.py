"""Tripping, by hand, with a weapon or after a monster's hit (T2 to T5, T11, N5)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import BLOWS, is_shot, swing_effect, swings
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import is_prone, is_tripping_weapon, knock_down
from py_rules.games.d20.net_rules import N5
from py_rules.games.d20.special_weapons import bolas_in_hand, is_whip, throwing_terms
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, Turn, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.contest import Contests, improved
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import T2, T3, T4, T5, T11
from py_rules.games.dnd35.tripping import (
    footing_terms,
    free_trip,
    is_tripped_back,
    trip_refusal,
    trip_terms,
    trips,
)

_DROP = Option("drop", "Drop it", "You stay on your feet.", T4)
_FALL = Option("fall", "Keep it", "You fall prone.", T3)
_PASS = Option("pass", "No attack", rule=T11)


def trip(contests: Contests) -> TurnManeuver:
    offers = partial(_offers, contests)
    return TurnManeuver("trip", T2, foes, offers, Cost.ATTACK, prolongs_turn=False)


def _offers(
    contests: Contests, state: Heap[G], actor: D20Fighter, foe: D20Fighter
) -> Iterator[Action]:
    refusal, aim = trip_refusal(state, actor, foe), f"trip {foe.name}"
    if jaws := actor.tripping_attack:
        effect = f"A contest alone, once the {jaws.name} has hit at the table."
        play, label = partial(free_trip, jaws), "Trip after a hit"
        yield Action("trip", label, effect, play, aim, refusal, T5, natural=jaws.natural)
        return
    bolas = bolas_in_hand(state, actor)
    if bolas and not contests.busy_refusal(state, actor) and not is_prone(state, actor):
        effect = "A ranged touch attack, then a contest. You cannot fall."
        play = partial(
            _throw, contests, throwing_terms(state, actor, bolas) + iterative_penalty(state)
        )
        yield Action("trip", f"Trip with {bolas.name}", effect, play, aim, refusal, N5)
        return
    weapon = _tripping_weapon(state, actor)
    yield Action(
        "trip",
        f"Trip with {weapon.name}" if weapon else "Trip",
        "A touch attack, then a contest. The loser may fall prone.",
        partial(_resolve, contests, state.position.turn),
        aim,
        contests.busy_refusal(state, actor) or refusal,
        T4 if weapon else None,
    )


def _tripping_weapon(state: Heap[G], actor: D20Fighter) -> Strike | None:
    weapon = hands.weapon_in_hand(state, actor)
    return weapon if weapon and is_tripping_weapon(weapon.name) else None


def _resolve(
    contests: Contests,
    before: Turn,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
) -> Heap[G]:
    """Play a trip that is not thrown. `before` is the turn before this attack was spent."""
    weapon = _tripping_weapon(state, actor)
    provokes = is_whip(state, weapon) if weapon else not improved(actor, "Trip")
    if provokes:
        state = contests.opportunities.provoke(state, actor, [foe], context, T2)
        if is_down(state, actor.id):
            return state
    terms = weapon.to_hit if weapon else actor.touch_attack
    terms += iterative_penalty(_during(state, before))
    touch = BLOWS.attack_roll(state, actor, foe, terms, "touch", is_touch=True)
    has_hit = BLOWS.hits(state, touch, foe, context)
    context.tell(Line(f"{actor.name} {'catches' if has_hit else 'misses'} {foe.name}.", T2))
    if not has_hit:
        return state
    state, has_won = trips(state, actor, foe, context)
    if has_won and improved(actor, "Trip"):
        return _follow_up(contests, before, state, actor, foe, context)
    sides = (foe, trip_terms(foe)), (actor, footing_terms(state, actor))
    if has_won or not is_tripped_back(contests, state, *sides, context):
        return state
    return _fall_or_drop(state, actor, foe, weapon, context)


def _throw(
    contests: Contests,
    terms: Terms,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
) -> Heap[G]:
    state = contests.opportunities.provoke(state, actor, [foe], context, N5)
    if is_down(state, actor.id):
        return state
    blows = contests.opportunities.blows
    touch = blows.attack_roll(state, actor, foe, terms, "touch", is_touch=True, is_ranged=True)
    has_hit = blows.hits(state, touch, foe, context)
    context.tell(Line(f"{actor.name} {'catches' if has_hit else 'misses'} {foe.name}.", N5))
    state = hands.dropping(state, actor)
    return trips(state, actor, foe, context, N5)[0] if has_hit else state


def _during(state: Heap[G], turn: Turn) -> Heap[G]:
    return state.at(state.position.with_turn(turn))


def _fall_or_drop(
    state: Heap[G], actor: D20Fighter, foe: D20Fighter, weapon: Strike | None, context: RuleContext
) -> Heap[G]:
    if weapon and not actor.has_locked_gauntlet:
        prompt = f"Does {actor.name} drop the {weapon.name}?"
        if choose(context, actor, "drop-or-fall", prompt, (_DROP, _FALL)) == _DROP:
            context.tell(Line(f"{actor.name} drops the {weapon.name}, and stays up.", T4))
            return hands.dropping(state, actor)
    return knock_down(state, actor, foe, context, T3)


def _follow_up(
    contests: Contests,
    before: Turn,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
) -> Heap[G]:
    ways = {
        Option(each.id, each.label, swing_effect(state, actor, foe, each), T11): each
        for each in swings(_during(state, before), actor)
        if not is_shot(each.strike)
    }
    prompt = f"{actor.name} has the attack back, to use on {foe.name}"
    option = choose(context, actor, "follow-up", prompt, (*ways, _PASS))
    if option == _PASS:
        return state
    return contests.opportunities.blows.attack(state, actor, foe, ways[option], context)[0]
