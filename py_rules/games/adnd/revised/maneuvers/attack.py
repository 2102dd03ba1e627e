"""An ordinary attack from outside a grapple: a punch, a weapon, a claw (HB3, HL1)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow, blow_damage, natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, limbs, modes, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.damage import dealt
from py_rules.games.adnd.revised.natural_hits import follow_hit, roll_to_hit
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes
from py_rules.melee.damage import written
from py_rules.melee.holds import HoldKind
from py_rules.sheets.weapons import OnHit

_SEIZED_WITH = {HoldKind.ATTACH, HoldKind.ENGULF}


def _offers(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    if modes.is_one_grapple(state):
        return
    natural = (natural_blow(each) for each in actor.attacks if each.kind not in _SEIZED_WITH)
    ways = [
        *hands.blows_in_hand(state, actor, target, in_a_hold=False),
        *((f"attack:{b.name}", b, limbs.busy_refusal(state, actor, b)) for b in natural),
    ]
    for name, blow, refusal in ways:
        damage = blow_damage(state, actor, blow, "damage")
        # Every hit by a constricting attack takes hold (M2).
        if damage and blow.hold is not OnHit.CONSTRICTS:
            label = "Punch" if name == "punch" else f"Attack with {blow.name}"
            effect = f"An attack roll, for {written(damage)}."
            yield Offer(Option(name, label, effect, rules.HB3, refusal=refusal), blow)


def attack(
    state: Fight,
    actor: AdndFighter,
    target: AdndFighter,
    blow: Blow,
    context: RuleContext,
    *,
    key: str = "attack",
    is_allowed: bool = False,
) -> Fight | None:
    """Attack as `roll_to_hit` does. Return the state after a hit, or `None` for a miss."""
    swing = roll_to_hit(state, actor, target, blow, context, key=key, is_allowed=is_allowed)
    if not swing:
        context.tell(Line(f"{actor.name}'s {blow.name} misses {target.name}.", rules.HB3))
        return None
    roll = blow_damage(state, actor, blow, key.replace("attack", "damage"))
    told = f"{actor.name}'s {blow.name} hits {target.name}"
    state = state.hurt(target.id, dealt(context, roll, told, rules.HB3))
    return follow_hit(state, actor, target, blow, swing, context)


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    blow = attempt.offer.blow
    assert blow is not None  # noqa: S101 (it is offered with one)
    after = attack(state, attempt.actor, attempt.target, blow, context)
    if after:
        context.worked(attempt.actor.id)
    return after or state


ATTACK = FreeManeuver("attack", rules.HB3, foes, _offers, _play)
