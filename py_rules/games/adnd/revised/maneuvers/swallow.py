"""Swallowing, by a high roll to hit or by a pin with the jaws (HS1, HS2)."""

from collections.abc import Iterator

from py_rules.engine.prose import listed
from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, limbs, rules, swallowing
from py_rules.games.adnd.revised.action import (
    Action,
    Attempt,
    FreeManeuver,
    HoldManeuver,
    Offer,
    Round,
    Stage,
)
from py_rules.games.adnd.revised.maneuvers.attack import attack
from py_rules.games.adnd.revised.maneuvers.pin import PIN, wins_refusal
from py_rules.games.adnd.revised.maneuvers.seize import can_keep_hold, keep_hold
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.games.adnd.revised.targets import foes, in_the_hold

_TIMES_AS_HEAVY = 8


def _bite_offers(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    swallow, bite = actor.swallow, swallowing.jaws(actor)
    if not (swallow and bite and swallowing.swallows_on_a_roll(actor)):
        return
    lowest, ways = swallow.natural_roll, []
    if lowest:
        ways.append(f"a natural {lowest}{' or more' if lowest < 20 else ''}")
    if swallow.margin:
        ways.append(f"{swallow.margin} over the roll needed")
    blow, effect = natural_blow(bite), f"Its {bite.name}, which swallows on {listed(ways, 'or')}."
    too_large = swallowing.room_refusal(state, swallowing.swallow_hold(actor, target))
    refusal = limbs.busy_refusal(state, actor, blow) or too_large
    yield Offer(Option("swallow", "Swallow", effect, rules.HS1, None, refusal, (actor.id,)), blow)


def _bite(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, target, blow = attempt.actor, attempt.target, attempt.offer.blow
    assert blow is not None  # noqa: S101 (it is offered with one)
    after = attack(state, actor, target, blow, context, is_allowed=True)
    if after and after.position.inside_of(target.id):
        context.worked(actor.id)
        return after
    if after and can_keep_hold(state, actor, target, blow):
        return keep_hold(after, actor, target, blow, context)
    state = endings.settle(after, context) if after else state
    return endings.no_hold(state, "missed", f"{actor.name} swallows nobody.")


def _pin_offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    if not actor.swallow or swallowing.swallows_on_a_roll(actor):
        return
    is_light = _TIMES_AS_HEAVY * foe.body.weight_lb <= actor.body.weight_lb
    refusal = (
        unless(is_light, f"{foe.name} is over an eighth of its weight", rules.HS1, actor, foe)
        or swallowing.room_refusal(state, swallowing.swallow_hold(actor, foe))
        or wins_refusal(state, actor, foe)
    )
    effect = "A pin by the jaws, which takes them inside."
    yield Offer(Option("swallow", "Swallow", effect, rules.HS1, refusal=refusal))


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe, position = action.actor, action.target, state.position
    grapple = position.shared(actor.id, foe.id)
    if grapple is None:
        return state
    if any(each.maneuver.id == PIN.id and each.target is actor for each in round_.actions):
        round_.context.tell(Line(f"{actor.name} is caught before swallowing.", rules.J4))
        return state
    round_.context.worked(actor.id)
    return swallowing.take_in(state, swallowing.swallow_hold(actor, foe), round_.context)


def _contents(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    """Return those whom the actor can digest in a melee. A bout deals that damage by itself."""
    holds = state.position.contents(actor.id) if state.is_melee else ()
    return [each for each in fighters(state, [h.target for h in holds]) if named in {None, each}]


def _digest_offers(state: Fight, actor: AdndFighter, victim: AdndFighter) -> Iterator[Offer]:
    hold = state.position.inside_of(victim.id)
    if hold and (dice := swallowing.damage_inside(state, hold)):
        effect = f"This round's {listed(map(str, dice))} damage. It takes no attack."
        yield Offer(Option("digest", "Digest", effect, rules.HS2, reveals=(actor.id,)))


def _digest(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    hold = state.position.inside_of(attempt.target.id)
    context.worked(attempt.actor.id)
    return swallowing.digest(state, hold, context) if hold else state


SWALLOW = HoldManeuver(
    "swallow",
    rules.HS1,
    in_the_hold,
    _pin_offers,
    "swallow {target}",
    is_in_doubt=True,
    excludes=PIN.excludes,
    stalemate=PIN.stalemate,
    change=_change,
    stage=Stage.SWALLOWING,
)
SWALLOW_ON_A_HIT = FreeManeuver(
    "swallow-on-a-hit", rules.HS1, foes, _bite_offers, _bite, part_of="swallow"
)
DIGEST = FreeManeuver("digest", rules.HS2, _contents, _digest_offers, _digest, is_automatic=True)
