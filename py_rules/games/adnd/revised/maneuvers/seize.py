"""Taking hold with a grabbing weapon or natural attack (S2, S5, M2, X6, HL3, HC4)."""

from collections.abc import Iterator

from py_rules.engine.odds_model import kind_of
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow, blow_damage
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, hands, joining, limbs, modes, rules, swallowing
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.natural_hits import (
    attack_of,
    first_hits,
    follow_hit,
    needs_two_hits,
    roll_to_hit,
)
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.weapons import OnHit


def attaches(actor: AdndFighter, blow: Blow) -> bool:
    attack = attack_of(actor, blow)
    return attack is not None and attack.attaches


def _covering(actor: AdndFighter, target: AdndFighter, blow: Blow) -> Hold | None:
    """Return the hold that a blow takes, if it is one that engulfs."""
    attack = attack_of(actor, blow)
    is_engulfing = attack is not None and attack.kind is HoldKind.ENGULF
    return Hold(actor.id, target.id, blow.name, HoldKind.ENGULF) if is_engulfing else None


def _offers(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    blows = hands.grabbing_blows(state, actor, target)
    if not (blows and joining.can_take_hold(state.position, actor.id, target.id)):
        return
    cannot_hold = joining.hold_refusal(state, actor, target)
    for blow in blows:
        if covering := _covering(actor, target, blow):
            effect = "An attack against full AC, with its damage. A hit takes them inside."
            refusal = swallowing.room_refusal(state, covering)
            yield Offer(Option("engulf", "Engulf", effect, rules.HS4, refusal=refusal), blow)
            continue
        # A constrictor may still hit what is too heavy for it.
        may_hit = blow.hold is OnHit.CONSTRICTS and joining.is_for_size(cannot_hold)
        is_attaching = attaches(actor, blow)
        refusal = limbs.busy_refusal(state, actor, blow) or (
            None if may_hit or is_attaching else cannot_hold
        )
        label = f"{'Attach' if is_attaching else 'Seize'} with {blow.name}"
        effect = "An attack against full AC, with its damage."
        if needs_two_hits(actor, blow):
            effect += " It takes a second hit to hold."
        if not (needs_two_hits(actor, blow) and modes.is_one_grapple(state)):
            option = Option(f"seize:{blow.name}", label, effect, rules.S5, refusal=refusal)
            yield Offer(option, blow)
        label, effect = f"Already hit with {blow.name}", "Skips the attack roll and its damage."
        yield Offer(Option(f"hold:{blow.name}", label, effect, rules.S2, refusal=refusal), blow)


def hit(state: Fight, attempt: Attempt, blow: Blow, context: RuleContext) -> Fight | None:
    """Attack with something that takes hold. Return the state after its damage, if it hits."""
    actor, target = attempt.actor, attempt.target
    means = f"{target.name} with the {blow.name}"
    if kind_of(attempt.offer.option.id) == "hold":
        context.tell(Line(f"{actor.name} has hit {means}.", rules.S2))
        return state
    swing = roll_to_hit(state, actor, target, blow, context)
    if not swing:
        context.tell(Line(f"{actor.name} misses {means}.", rules.S5))
        return None
    context.tell(Line(f"{actor.name} catches {means}.", rules.S5))
    if roll := blow_damage(state, actor, blow, "damage"):
        damage = context.ask(roll)
        context.tell(Line(f"{target.name} takes {damage} damage.", rules.S5))
        state = state.hurt(target.id, damage)
    return follow_hit(state, actor, target, blow, swing, context)


def can_keep_hold(state: Fight, actor: AdndFighter, target: AdndFighter, blow: Blow) -> bool:
    """Return whether a blow that has hit goes on to grapple."""
    return (
        blow.hold is not OnHit.NONE
        and not _covering(actor, target, blow)
        and joining.can_take_hold(state.position, actor.id, target.id)
        and not joining.hold_refusal(state, actor, target)
    )


def keep_hold(
    state: Fight, actor: AdndFighter, target: AdndFighter, blow: Blow, context: RuleContext
) -> Fight:
    hold = Hold(actor.id, target.id, blow.name if blow.is_natural else "")
    if attaches(actor, blow):
        context.tell(Line(f"{actor.name} attaches to {target.name}.", rules.HC4))
        return joining.cling(state, hold._replace(kind=HoldKind.ATTACH))
    return joining.take_hold(state, hold, context)


def _play(start: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, target, blow = attempt.actor, attempt.target, attempt.offer.blow
    assert blow is not None  # noqa: S101 (it is offered with one)
    state = hit(start, attempt, blow, context)
    if state is None:
        return endings.no_hold(start, "missed", f"{actor.name} gets no hold.")
    if state.position.inside_of(target.id):
        context.worked(actor.id)
        return state
    if first_hits(state, actor, target) and not first_hits(start, actor, target):
        return endings.no_hold(state, "missed", f"{actor.name} gets no hold.")
    if covering := _covering(actor, target, blow):
        # The victim does not fit, so the referee has allowed it.
        context.worked(actor.id)
        return swallowing.take_in(state, covering, context)
    is_too_heavy = joining.is_for_size(joining.hold_refusal(state, actor, target))
    if blow.hold is OnHit.CONSTRICTS and is_too_heavy and not attaches(actor, blow):
        context.tell(Line(f"{target.name} is too heavy for {actor.name} to hold.", rules.X6))
        return endings.no_hold(endings.settle(state, context), "clinch", "No grapple forms.")
    context.worked(actor.id)
    return keep_hold(state, actor, target, blow, context)


SEIZE = FreeManeuver("seize", rules.S5, foes, _offers, _play)
