"""Starting a grapple in four steps, or joining one (S1 to S4, J1, J2, M5)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.bands import band
from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms, sizes_larger
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.hold_limits import bodiless_refusal, freedom_refusal
from py_rules.games.d20.maneuvers.cling import climb_instead
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dials import is_too_large
from py_rules.games.dnd35.heap import in_one_grapple, opponents_of
from py_rules.games.dnd35.srd import dials, rules
from py_rules.games.dnd35.srd.checks import grapple_check, wins
from py_rules.games.dnd35.srd.position import Fight
from py_rules.games.dnd35.tripping import BLOWS, HOLDING
from py_rules.melee.holds import Hold

_PLACES_BY_SIZES_LARGER = {-8: 0.5, 0: 1, 1: 2, 2: 4}
_MOVE_IN = Option("move-in", "Move in", "Into their space: you are both grappling.", rules.S4)
_LET_GO = Option("let-go", "Let go", "The damage stands, and nobody is held.", rules.S4)


def is_apart(state: Fight, actor: D20Fighter, foe: D20Fighter) -> bool:
    return not in_one_grapple(state, actor, foe)


def busy_refusal(state: Fight, actor: D20Fighter) -> Refusal | None:
    is_free = not state.position.is_grappled(actor.id)
    return unless(is_free, "A grappler can hold nobody else", rules.G1)


def room_refusal(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Refusal | None:
    crowd = (actor, *opponents_of(state, foe))
    taken = sum(band(_PLACES_BY_SIZES_LARGER, sizes_larger(each, foe)) for each in crowd)
    reason = dials.ROOM.marked(state.options, f"There is no room for another on {foe.name}")
    # Whatever the table's limit, there is room for one.
    return unless(taken <= dials.ROOM.of(state.options) or len(crowd) == 1, reason, rules.J2)


def _size_refusal(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Refusal | None:
    if not is_too_large(dials.SIZE_LIMIT, state.options, sizes_larger(foe, actor)):
        return None
    size = "too large" if dials.SIZE_LIMIT.is_turned(state.options) else "two or more sizes larger"
    reason = dials.SIZE_LIMIT.marked(state.options, f"{foe.name} is {size}")
    return Refusal(f"{reason}, so the hold would fail{climb_instead(actor, foe)}", rules.S3)


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    refusal = (
        busy_refusal(state, actor)
        or bodiless_refusal(actor, foe, rules.M5)
        or freedom_refusal(foe)
        or _size_refusal(state, actor, foe)
        or room_refusal(state, actor, foe)
    )
    label, effect, rule = "Grab", "A touch attack, then an opposed check.", None
    if state.position.is_grappled(foe.id):
        label, rule = "Join the grapple", rules.J1
        effect = "An opposed check, with no touch attack."
    play = partial(_resolve, iterative_penalty(state))
    yield Action("grab", label, effect, play, f"grab {foe.name}", refusal, rule)


def _resolve(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    is_joining = state.position.is_grappled(foe.id)
    if not is_joining:
        if "Improved Grapple" not in actor.feats:
            state, is_spoiled = BLOWS.is_spoiled(state, actor, foe, context, "grab", rules.S1)
            if is_spoiled:
                return state
        has_hit = BLOWS.touches(state, actor, foe, iterative, context)
        context.tell(Line(f"{actor.name} {'grabs' if has_hit else 'misses'} {foe.name}.", rules.S2))
        if not has_hit:
            return state
    rule = rules.J1 if is_joining else rules.S3
    if not wins(state, grapple_check(state, actor, iterative), [foe], context, rule, is_grab=True):
        return state
    context.worked(actor.id)
    state = deal(state, foe, strike_damage(state, actor, actor.unarmed), context, lethal=False)
    state = constrict(state, actor, foe, context, rules.M3)
    if is_down(state, foe.id):
        return state
    prompt = f"Does {actor.name} keep the hold?"
    if choose(context, actor, "hold", prompt, (_MOVE_IN, _LET_GO)) == _LET_GO:
        context.tell(Line(f"{actor.name} lets go.", rules.S4))
        return state
    context.tell(Line(f"{actor.name} moves into {foe.name}'s space, and they grapple.", rules.S4))
    hold = Hold(actor.id, foe.id)
    return HOLDING.seized(state.at(state.position.grappling(hold)), hold, context)


GRAB = TurnManeuver("grab", rules.S1, foes, _offers, Cost.ATTACK, is_apart)
