"""Striking with both paws at once, to hug (HS5). In a brawl, each is an attack of its own."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.games.adnd.blows import natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, limbs, modes, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.maneuvers.attack import attack
from py_rules.games.adnd.revised.maneuvers.seize import can_keep_hold, keep_hold
from py_rules.games.adnd.revised.natural_hits import first_hits, needs_two_hits
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes


def _offers(state: Fight, actor: AdndFighter, _target: AdndFighter) -> Iterator[Offer]:
    paws = [blow for blow in map(natural_blow, actor.attacks) if needs_two_hits(actor, blow)]
    if paws and not modes.is_brawl(state):
        effect = f"Two attacks with its {paws[0].name}. It hugs if both hit."
        refusal = limbs.busy_refusal(state, actor, paws[0])
        yield Offer(Option("hug", "Hug", effect, rules.HS5, refusal=refusal), paws[0])


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, target, blow = attempt.actor, attempt.target, attempt.offer.blow
    assert blow is not None  # noqa: S101 (it is offered with one)
    state, hits = state.at(state.position.lifting(first_hits(state, actor, target))), 0
    for key in ("attack", "attack/second"):
        after = attack(state, actor, target, blow, context, key=key)
        state = after or state
        hits = hits + bool(after)
    state = state.at(state.position.lifting(first_hits(state, actor, target)))
    if hits < 2:
        return endings.no_hold(endings.settle(state, context), "missed", "There is no hug.")
    context.worked(actor.id)
    if state.position.inside_of(target.id):
        return state
    if can_keep_hold(state, actor, target, blow):
        return keep_hold(state, actor, target, blow, context)
    return endings.no_hold(endings.settle(state, context), "released", "The hug is over.")


HUG = FreeManeuver("hug", rules.HS5, foes, _offers, _play)
