"""A grab, and the check that makes it a grapple (G1, G2, G7, B5)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms, sizes_larger
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.hold_limits import bodiless_refusal, freedom_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dials import size_refusal
from py_rules.games.dnd35.heap import can_struggle, in_grapple_with, is_in_a_grapple
from py_rules.games.dnd35.streamlined import dials, rules
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.games.dnd35.tripping import HOLDING
from py_rules.melee.holds import Hold
from py_rules.sheets.creatures import size_rank


def hold_refusal(state: Fight, joiner: D20Fighter, foe: D20Fighter) -> Refusal | None:
    if refusal := bodiless_refusal(joiner, foe, rules.B5) or freedom_refusal(foe):
        return refusal
    larger = sizes_larger(foe, joiner)
    if refusal := size_refusal(dials.SIZE_LIMIT, state.options, foe, larger, rules.G2):
        return refusal
    members = {joiner, foe, *in_grapple_with(state, joiner), *in_grapple_with(state, foe)}
    sizes = [size_rank(each.body.size) for each in members]
    largest = max(sizes)
    taken = sum(1 if size == largest else 0.5 for size in sizes)
    reason = dials.ROOM.marked(state.options, "There is no room for another in that grapple")
    return unless(taken <= dials.ROOM.of(state.options), reason, rules.G7)


def is_free(state: Fight, actor: D20Fighter, _: object = None) -> bool:
    return not state.position.is_grappled(actor.id)


def touch(
    state: Fight, actor: D20Fighter, foe: D20Fighter, iterative: Terms, context: RuleContext
) -> tuple[Fight, bool]:
    """Play the attack of opportunity and the touch attack, and return whether the grab lands."""
    if "Improved Grapple" not in actor.feats and is_free(state, foe):
        state, is_lost = BLOWS.is_spoiled(state, actor, foe, context, "grab", rules.G1)
        if is_lost:
            return state, False
    has_hit = BLOWS.touches(state, actor, foe, iterative, context)
    context.tell(Line(f"{actor.name} {'grabs' if has_hit else 'misses'} {foe.name}.", rules.G1))
    return state, has_hit


def grapple(
    iterative: Terms,
    state: Fight,
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    limb: str = "",
) -> Fight:
    """Play the check that turns a grab into a grapple."""
    if is_down(state, foe.id):
        return state
    # One who is in a grapple already has just made the check of G4, under the usual key.
    key = "hold-check" if can_struggle(state, actor) else "check"
    if not wins_check(state, actor, [foe], context, rules.G2, *iterative, aimed_at=foe, key=key):
        context.tell(Line("The grab is broken.", rules.G2))
        return state.at(state.position.dropping_off(actor.id))
    if is_in_a_grapple(state, actor):
        succeed(context, actor, f"holds {foe.name} as well", rules.HG1)
    elif is_in_a_grapple(state, foe):
        succeed(context, actor, "joins the grapple", rules.G7)
    else:
        succeed(context, actor, f"moves into {foe.name}'s space, and they are grappling", rules.G2)
    hold = Hold(actor.id, foe.id, limb)
    state = HOLDING.seized(state.at(state.position.grappling(hold)), hold, context)
    return constrict(state, actor, foe, context, rules.B5)


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    label, rule = ("Join the grapple", rules.G7) if is_in_a_grapple(state, foe) else ("Grab", None)
    effect = "A touch attack, then an opposed check."
    play = partial(_resolve, iterative_penalty(state))
    yield Action(
        "grab", label, effect, play, f"grab {foe.name}", hold_refusal(state, actor, foe), rule
    )


def _resolve(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    state, has_hit = touch(state, actor, foe, iterative, context)
    return grapple(iterative, state, actor, foe, context) if has_hit else state


GRAB = TurnManeuver("grab", rules.G1, foes, _offers, Cost.ATTACK, is_free)
