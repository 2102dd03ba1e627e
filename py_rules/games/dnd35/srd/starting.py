"""Getting a hold: the four steps, joining, and improved grab (S1 to S4, J1, J2, M1 to M5)."""

from py_rules.engine.bands import band
from py_rules.engine.questions import Choice, Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import (
    SEIZING,
    Swing,
    bodiless_refusal,
    constrict,
    deal,
    strike_damage,
)
from py_rules.games.d20.combatant import sizes_larger
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import actor_of, is_down
from py_rules.games.dnd35.heap import in_grapple_with
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import BLOWS, ONE_LIMB, Terms, grapple_check, wins
from py_rules.games.dnd35.srd.position import Fight

_ROOM = 4
_PLACES_BY_SIZES_LARGER = {-8: 0.5, 0: 1, 1: 2, 2: 4}
_MOVE_IN = Option("move-in", "Move in", "Into their space: you are both grappling.", rules.S4)
_LET_GO = Option("let-go", "Let go", "The damage stands, and nobody is held.", rules.S4)


def hold_refusal(
    state: Fight, actor: D20Fighter, target: D20Fighter, *, by_hand: bool
) -> Refusal | None:
    """An improved grab is not `by_hand`, and has a size limit of its own."""
    if refusal := bodiless_refusal(actor, target, rules.M5):
        return refusal
    if by_hand and sizes_larger(target, actor) >= 2:
        return Refusal(
            f"{target.name} is two or more sizes larger, so the hold would fail", rules.S3
        )
    crowd = {actor, *(each for each in in_grapple_with(state, target) if each.side != target.side)}
    taken = sum(band(_PLACES_BY_SIZES_LARGER, sizes_larger(each, target)) for each in crowd)
    return unless(taken <= _ROOM, f"There is no room for another on {target.name}", rules.J2)


def grab(target: D20Fighter, later: Terms, state: Fight, context: RuleContext) -> Fight:
    actor, is_joining = actor_of(state), state.position.is_grappled(target.id)
    if not is_joining:
        if "Improved Grapple" not in actor.feats:
            state, is_spoiled = BLOWS.is_spoiled(state, actor, target, context, "grab", rules.S1)
            if is_spoiled:
                return state
        has_hit = BLOWS.touches(state, actor, target, later, context)
        context.tell(
            Line(f"{actor.name} {'grabs' if has_hit else 'misses'} {target.name}.", rules.S2)
        )
        if not has_hit:
            return state
    if not wins(
        state, grapple_check(state, later), [target], context, rules.J1 if is_joining else rules.S3
    ):
        return state
    context.worked(actor.id)
    roll = strike_damage(state, actor, actor.unarmed)
    state = constrict(
        deal(state, target, roll, context, lethal=False), actor, target, context, rules.M3
    )
    if is_down(state, target.id):
        return state
    prompt = f"Does {actor.name} keep the hold?"
    choice = Choice(f"hold/{actor.id}", actor.id, prompt, (_MOVE_IN, _LET_GO))
    if context.ask(choice).option == _LET_GO:
        context.tell(Line(f"{actor.name} lets go.", rules.S4))
        return state
    context.tell(
        Line(f"{actor.name} moves into {target.name}'s space, and they grapple.", rules.S4)
    )
    return state.at(state.position.grappling(actor.id, target.id))


def seize(
    target: D20Fighter, swing: Swing, state: Fight, context: RuleContext, *, is_light: bool
) -> Fight:
    actor, name = actor_of(state), swing.strike.name
    state, has_hit = BLOWS.attack(state, actor, target, swing, context, SEIZING)
    if not has_hit or is_down(state, target.id):
        return state
    # One who already holds at −20 has the penalty in every check.
    penalty = (ONE_LIMB,) * (is_light and actor.id not in state.position.one_limbed)
    if not wins(state, grapple_check(state, penalty), [target], context, rules.M1):
        return state
    context.worked(actor.id)
    how = ", and is not grappled" * is_light
    context.tell(Line(f"{actor.name} holds {target.name} with its {name}{how}.", rules.M1))
    state = state.at(state.position.gripping(actor.id, target.id, name, is_light=is_light))
    return constrict(state, actor, target, context, rules.M3)
