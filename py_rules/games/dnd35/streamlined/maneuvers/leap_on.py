"""Grabbing without holding: leaping on, hanging on and being shaken off (H1, H2, H3)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.hold_limits import bodiless_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver, done, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.maneuvers.grab import grapple, hold_refusal, is_free, touch
from py_rules.games.dnd35.streamlined.position import KEPT_GRAB, Fight
from py_rules.melee.holds import Hold, HoldKind


def _leap_offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    effect, play = "Grab without holding: a touch attack.", partial(_leap, iterative_penalty(state))
    refusal = bodiless_refusal(actor, foe, rules.B5)
    yield Action("leap-on", "Leap on", effect, play, f"leap onto {foe.name}", refusal)


def _leap(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    state, has_hit = touch(state, actor, foe, iterative, context)
    if not has_hit:
        return state
    succeed(context, actor, f"hangs on to {foe.name}, who is not held", rules.H1)
    return state.at(state.position.clinging(Hold(actor.id, foe.id, kind=HoldKind.CLING)))


def _hang_offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    if state.position.carrier_of(actor.id) != foe.id:
        return
    iterative, effect = iterative_penalty(state), "An opposed check."
    yield Action(
        "keep-grab", "Keep the grab", effect, partial(_keep, iterative), f"keep hold of {foe.name}"
    )
    aim, refusal = f"turn the grab on {foe.name} into a grapple", hold_refusal(state, actor, foe)
    yield Action("tighten", "Start a grapple", effect, partial(grapple, iterative), aim, refusal)
    play = done("lets go", rules.H2, lambda position: position.dropping_off(actor.id))
    is_due = state.position.owes_upkeep
    yield Action("let-go", "Let go", "A free action.", play, cost=Cost.FREE, is_due=is_due)


def _keep(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    if wins_check(
        state, actor, [foe], context, rules.H2, *iterative, key="grab-check", aimed_at=foe
    ):
        succeed(context, actor, "hangs on", rules.H2)
        return state.at(state.position.noting(KEPT_GRAB))
    context.tell(Line(f"{actor.name} loses the grab.", rules.H2))
    return state.at(state.position.dropping_off(actor.id))


def _shake_offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    if state.position.carrier_of(foe.id) == actor.id:
        effect = "An opposed check breaks the grab."
        play = partial(_shake, iterative_penalty(state))
        yield Action("shake-off", "Shake off", effect, play, f"shake {foe.name} off")


def _shake(
    iterative: Terms, state: Fight, actor: D20Fighter, rider: D20Fighter, context: RuleContext
) -> Fight:
    if not wins_check(
        state, actor, [rider], context, rules.H3, *iterative, key="grab-check", aimed_at=rider
    ):
        context.tell(Line(f"{rider.name} hangs on.", rules.H3))
        return state
    context.worked(actor.id)
    context.tell(Line(f"{rider.name} loses the grab.", rules.H3))
    return state.at(state.position.dropping_off(rider.id))


LEAP_ON = TurnManeuver("leap-on", rules.H1, foes, _leap_offers, Cost.ATTACK, is_free)
HANG_ON = TurnManeuver("keep-grab", rules.H2, foes, _hang_offers, Cost.ATTACK)
SHAKE_OFF = TurnManeuver("shake-off", rules.H3, foes, _shake_offers, Cost.ATTACK)
