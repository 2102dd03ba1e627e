"""Getting a hold: grabs, grapples and the room in them (G1, G2, G7, H1, B5)."""

from dataclasses import replace

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import bodiless_refusal, constrict
from py_rules.games.d20.combatant import Strike, grabs_on_a_hit
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import is_down
from py_rules.games.dnd35.heap import in_grapple_with
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.action import Action, ActionKind
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.position import KEPT_GRAB, Fight
from py_rules.sheets.creatures import size_rank

ROOM = 5


def hold_refusal(state: Fight, joiner: D20Fighter, target: D20Fighter) -> Refusal | None:
    if refusal := bodiless_refusal(joiner, target, rules.B5):
        return refusal
    sizes = [
        size_rank(each.body.size) for each in (joiner, target, *in_grapple_with(state, target))
    ]
    taken = sum(1 if size == max(sizes) else 0.5 for size in sizes)
    return unless(taken <= ROOM, "There is no room for another in that grapple", rules.G7)


def can_seize(state: Fight, actor: D20Fighter, foe: D20Fighter, strike: Strike) -> bool:
    """Whether a hit brings an improved grab."""
    is_free = not state.position.is_grappled(actor.id)
    return is_free and grabs_on_a_hit(actor, foe, strike) and not hold_refusal(state, actor, foe)


def grab(
    state: Fight, action: Action, context: RuleContext, penalty: tuple[Modifier, ...]
) -> Fight:
    actor, target = action.actor, action.target
    if "Improved Grapple" not in actor.feats and not state.position.is_grappled(target.id):
        state, is_lost = BLOWS.is_spoiled(state, actor, target, context, "grab", rules.G1)
        if is_lost:
            return state
    has_hit = BLOWS.touches(state, actor, target, penalty, context)
    context.tell(Line(f"{actor.name} {'grabs' if has_hit else 'misses'} {target.name}.", rules.G1))
    if not has_hit:
        return state
    if action.kind is ActionKind.GRAB:
        return grapple(state, action, context, penalty)
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} hangs on to {target.name}, who is not held.", rules.H1))
    position = state.position.noting(KEPT_GRAB)
    return state.at(replace(position, grabs=position.grabs | {(actor.id, target.id)}))


def grapple(
    state: Fight, action: Action, context: RuleContext, penalty: tuple[Modifier, ...]
) -> Fight:
    """The check that turns a grab into a grapple."""
    actor, target = action.actor, action.target
    if is_down(state, target.id):
        return state
    if not wins_check(state, actor, [target], context, rules.G2, *penalty):
        context.tell(Line("The grab is broken.", rules.G2))
        return state.at(state.position.letting_go(actor.id))
    if state.position.grapple_of(target.id):
        context.tell(Line(f"{actor.name} joins the grapple.", rules.G7))
    else:
        context.tell(
            Line(
                f"{actor.name} moves into {target.name}'s space, and they are grappling.", rules.G2
            )
        )
    context.worked(actor.id)
    state = state.at(state.position.grappling(actor.id, target.id))
    return constrict(state, actor, target, context, rules.B5)
