"""Getting onto a foe that is too heavy to grapple (HC1, HC4)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, hands, harm, joining, limbs, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.maneuvers.grab import by_hand, reach
from py_rules.games.adnd.revised.maneuvers.seize import attaches, hit
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes
from py_rules.melee.holds import Hold, HoldKind


def _offers(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    is_too_small = joining.is_for_size(joining.hold_refusal(state, actor, target))
    if state.position.shared(actor.id, target.id) or not (is_too_small or state.is_melee):
        return
    reason = f"{target.name} is light enough for {actor.name} to grapple instead"
    refusal = unless(is_too_small, reason, rules.HC1, actor, target)
    effect = "A hit hangs on, with no contest."
    blows = [b for b in hands.grabbing_blows(state, actor, target) if not attaches(actor, b)]
    if blows and not hands.free_hands(actor, hands.gear_of(state, actor)):
        label, effect = f"Cling with {blows[0].name}", f"An attack against full AC. {effect}"
        refusal = refusal or limbs.busy_refusal(state, actor, blows[0])
        yield Offer(Option("cling", label, effect, rules.HC1, refusal=refusal), blows[0])
    else:
        yield from by_hand(state, actor, target, Option("cling", "Cling", effect, refusal=refusal))


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, target, blow = attempt.actor, attempt.target, attempt.offer.blow
    if blow:
        after = hit(state, attempt, blow, context)
        state = after or state
        has_hit = after is not None
    else:
        state, has_hit = reach(state, attempt, context)
    if state.position.inside_of(target.id):
        return state
    if not has_hit:
        return endings.no_hold(state, "missed", f"{actor.name} gets no hold.")
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} clings to {target.name}, and is carried along.", rules.HC1))
    limb = blow.name if blow and blow.is_natural else ""
    state = joining.cling(state, Hold(actor.id, target.id, limb, HoldKind.CLING))
    return harm.touch(harm.touch(state, target, [actor], context), actor, [target], context)


CLING = FreeManeuver("cling", rules.HC1, foes, _offers, _play)
