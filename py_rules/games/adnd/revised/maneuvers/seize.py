"""Taking hold with a grabbing weapon or natural attack (S2, S5, M2, X6, HL3, HC4)."""

from collections.abc import Iterator

from py_rules.engine.odds_model import kind_of
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow, blow_damage
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, hands, joining, limbs, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.attacks import attack_from_outside
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.weapons import OnHit


def attaches(actor: AdndFighter, blow: Blow) -> bool:
    attack = limbs.attack_named(actor, blow.name)
    return blow.is_natural and attack is not None and attack.attaches


def _offers(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    blows = hands.grabbing_blows(state, actor, target)
    if not (blows and joining.can_take_hold(state.position, actor.id, target.id)):
        return
    cannot_hold = joining.hold_refusal(state, actor, target)
    for blow in blows:
        # A constrictor may still hit what is too heavy for it.
        may_hit = blow.hold is OnHit.CONSTRICTS and joining.is_for_size(cannot_hold)
        is_attaching = attaches(actor, blow)
        refusal = limbs.busy_refusal(state, actor, blow) or (
            None if may_hit or is_attaching else cannot_hold
        )
        label = f"{'Attach' if is_attaching else 'Seize'} with {blow.name}"
        effect = "An attack against full AC, with its damage."
        yield Offer(Option(f"seize:{blow.name}", label, effect, rules.S5, refusal=refusal), blow)
        label, effect = f"Already hit with {blow.name}", "Skips the attack roll and its damage."
        yield Offer(Option(f"hold:{blow.name}", label, effect, rules.S2, refusal=refusal), blow)


def hit(state: Fight, attempt: Attempt, blow: Blow, context: RuleContext) -> Fight | None:
    """Attack with something that takes hold. Return the state after its damage, if it hits."""
    actor, target = attempt.actor, attempt.target
    means = f"{target.name} with the {blow.name}"
    if kind_of(attempt.offer.option.id) == "hold":
        context.tell(Line(f"{actor.name} has hit {means}.", rules.S2))
        return state
    if not context.ask(attack_from_outside(state, actor, target, blow)):
        context.tell(Line(f"{actor.name} misses {means}.", rules.S5))
        return None
    context.tell(Line(f"{actor.name} catches {means}.", rules.S5))
    if roll := blow_damage(state, actor, blow, "damage"):
        damage = context.ask(roll)
        context.tell(Line(f"{target.name} takes {damage} damage.", rules.S5))
        return state.hurt(target.id, damage)
    return state


def _play(start: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, target, blow = attempt.actor, attempt.target, attempt.offer.blow
    assert blow is not None  # noqa: S101 (it is offered with one)
    state = hit(start, attempt, blow, context)
    if state is None:
        return endings.no_hold(start, "missed", f"{actor.name} gets no hold.")
    hold = Hold(actor.id, target.id, blow.name if blow.is_natural else "")
    if attaches(actor, blow):
        context.worked(actor.id)
        context.tell(Line(f"{actor.name} attaches to {target.name}.", rules.HC4))
        return joining.cling(state, hold._replace(kind=HoldKind.ATTACH))
    if blow.hold is OnHit.CONSTRICTS and joining.is_for_size(
        joining.hold_refusal(state, actor, target)
    ):
        context.tell(Line(f"{target.name} is too heavy for {actor.name} to hold.", rules.X6))
        return endings.no_hold(endings.settle(state, context), "clinch", "No grapple forms.")
    context.worked(actor.id)
    return joining.take_hold(state, hold, context)


SEIZE = FreeManeuver("seize", rules.S5, foes, _offers, _play)
