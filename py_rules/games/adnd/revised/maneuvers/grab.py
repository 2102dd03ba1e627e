"""Taking hold with a hand, which against a grappler is joining (S1 to S5, HB2, HB4)."""

from collections.abc import Iterator

from py_rules.engine.fields import Select
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.blows import attack_roll, full_ac
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, hands, joining, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.attacks import blow_modifiers, from_outside, grab_ac
from py_rules.games.adnd.revised.conditions import ADRIFT, HINDERED, NO_INITIATIVE
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes
from py_rules.melee.holds import Hold

GRAB_AGAINST = Select(
    "grab_against",
    "A grab is rolled against",
    (("ac-10", "AC 10, ignoring armor"), ("full-armor", "The whole armor class")),
    default="ac-10",
)


def _offers(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    position, pair = state.position, (actor.id, target.id)
    if position.shared(*pair) or not joining.can_take_hold(position, *pair):
        return
    refusal = joining.hold_refusal(state, actor, target)
    if position.grapples_of(target.id):
        label, effect = "Join against", f"Join the grapple against {target.name}, with no roll."
        yield Offer(Option("grab", label, effect, rules.HB4, refusal=refusal))
    else:
        yield from by_hand(state, actor, target, Option("grab", "Grab", refusal=refusal))


def by_hand(
    state: Fight, actor: AdndFighter, target: AdndFighter, option: Option
) -> Iterator[Offer]:
    """Offer a reach with a free hand, and if there is none, with one that is emptied for it."""
    refusal = option.refusal or _initiative_refusal(state, actor, target)
    rule, cost = rules.S5, "Gives up this round's initiative."
    if _is_hindered(state, target):
        cost = "The target is hindered: no initiative needed."
    elif any(turn.fighter == target.id for turn in state.position.turns):
        rule, cost = rules.HB2, f"It waits for {target.name}'s turn."
    roll = "on full AC" if _armor_counts(state) else "that ignores armor"
    effect = f"An attack {roll}. {cost} {option.effect}".strip()
    gear = hands.gear_of(state, actor)
    no_hand = unless(hands.free_hands(actor, gear), f"{actor.name} has no free hand", rules.S3)
    yield Offer(Option(option.id, option.label, effect, rule, refusal=refusal or no_hand))
    for item in sorted(hands.held(gear), key=lambda each: bool(hands.lock_refusal(actor, each))):
        if no_hand and hands.free_hands(actor, hands.losing(gear, item)):
            name, label = f"drop-and-{option.id}", f"Drop {item.name} and {option.id}"
            refusal = refusal or hands.lock_refusal(actor, item)
            rule = rules.S3 if rule is rules.S5 else rule
            yield Offer(Option(name, label, effect, rule, refusal=refusal), item=item)
            break


def _armor_counts(state: Fight) -> bool:
    return GRAB_AGAINST.get(state.options) == "full-armor"


def _is_hindered(state: Fight, target: AdndFighter) -> bool:
    return state.position.has(target.id, HINDERED) or state.position.has(target.id, ADRIFT)


def _initiative_refusal(state: Fight, actor: AdndFighter, target: AdndFighter) -> Refusal | None:
    if _is_hindered(state, target):
        return None
    ranks = dict(state.position.initiative or ())
    if actor.id in ranks and target.id in ranks and ranks[actor.id] >= ranks[target.id]:
        return Refusal(f"{actor.name} did not roll higher initiative than {target.name}", rules.S1)
    has_lost = state.position.has(actor.id, NO_INITIATIVE)
    return unless(not has_lost, f"{actor.name} did not win initiative this round", rules.S1)


def reach(state: Fight, attempt: Attempt, context: RuleContext) -> tuple[Fight, bool]:
    """Roll to get a hand on the target. Also return whether it hits."""
    actor, target = attempt.actor, attempt.target
    if item := attempt.offer.item:
        gear = hands.dropping(hands.gear_of(state, actor), item)
        state = state.at(state.position.equipping(actor, gear))
        context.tell(Line(f"{actor.name} drops the {item.name} to free a hand.", rules.S3))
    if _is_hindered(state, target):
        context.tell(Line(f"{actor.name} reaches for {target.name}, who is hindered.", rules.S2))
    else:
        text = f"{actor.name} reaches for {target.name}, and drops behind in initiative."
        context.tell(Line(text, rules.S1))
    if _armor_counts(state):
        whole, rule = full_ac(target), disarm_rules.F8
    else:
        whole, rule = grab_ac(target), rules.S5
    armor_class = from_outside(state, actor, target, whole)
    modifiers = blow_modifiers(state, actor, target)
    has_hit = context.ask(attack_roll(state, actor, "attack", armor_class, *modifiers))
    outcome = "gets a hand on" if has_hit else "misses"
    context.tell(Line(f"{actor.name} {outcome} {target.name}.", rule))
    return state, has_hit


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, target = attempt.actor, attempt.target
    if not state.position.grapples_of(target.id):
        state, has_hit = reach(state, attempt, context)
        if not has_hit:
            return endings.no_hold(state, "missed", f"{actor.name} gets no hold.")
    context.worked(actor.id)
    return joining.take_hold(state, Hold(actor.id, target.id), context)


GRAB = FreeManeuver("grab", rules.S5, foes, _offers, _play)
