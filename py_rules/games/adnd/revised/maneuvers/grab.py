"""Starting a grapple: the reach, and the attack roll (S1 to S5, M2, X6)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from py_rules.engine.fields import Select
from py_rules.engine.questions import Choice, Option, Refusal, RuleContext
from py_rules.engine.state import other
from py_rules.engine.story import Line
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.blows import Blow, attack_roll, blow_damage, full_ac
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, hands, rules
from py_rules.games.adnd.revised.attacks import blow_modifiers, grab_ac
from py_rules.games.adnd.revised.position import Condition, Fight, Phase, Status, fighters_with
from py_rules.games.adnd.revised.sides import WEIGHT_LIMIT
from py_rules.sheets.gear import Item
from py_rules.sheets.weapons import OnHit

GRAB_AGAINST = Select(
    "grab_against",
    "A grab is rolled against",
    (("ac-10", "AC 10, ignoring armor"), ("full-armor", "The whole armor class")),
    default="ac-10",
)
_HOLD_BACK = Option("hold-back", "Hold back", "No grapple after all.")


@dataclass(frozen=True)
class _Approach:
    target: AdndFighter
    blow: Blow | None = None
    drops: Item | None = None
    has_hit: bool = False


def play_grab(state: Fight, context: RuleContext) -> Fight:
    attacker = state.fighters[state.position.attacker]
    approaches = {
        option: approach
        for target in fighters_with(state, Status.READY, other(attacker.side))
        for option, approach in _approaches(state, attacker, target)
    }
    prompt = f"How does {attacker.name} go for the hold?"
    option = context.ask(Choice("approach", attacker.id, prompt, (*approaches, _HOLD_BACK))).option
    if option == _HOLD_BACK:
        context.tell(Line(f"{attacker.name} holds back."))
        return endings.end(state, "declined", "No grapple is attempted.").next_round()
    approach = approaches[option]
    target, blow = approach.target, approach.blow
    if blow:
        state, has_hit = _strike(state, context, attacker, approach, blow)
    else:
        state, has_hit = _reach(state, context, attacker, approach)
    if not has_hit:
        return endings.end(state, "missed", f"{attacker.name} gets no hold.").next_round()
    if blow and blow.hold is OnHit.CONSTRICTS and _too_heavy(attacker, target):
        context.tell(Line(f"{target.name} is too heavy for {attacker.name} to hold.", rules.X6))
        state = endings.settle(state, context)
        return (
            state if state.ending else endings.end(state, "clinch", "No grapple forms.")
        ).next_round()
    context.worked(attacker.id)
    position = state.position.entering(attacker.id).entering(target.id)
    state = endings.settle(state.at(replace(position, phase=Phase.CAUGHT)), context)
    return state.next_round() if state.ending else state


def _approaches(
    state: Fight, attacker: AdndFighter, target: AdndFighter
) -> Iterator[tuple[Option, _Approach]]:
    too_heavy = _too_heavy(attacker, target)
    for blow in hands.grabbing_blows(state, attacker, target):
        # A constrictor may still hit what it cannot hold.
        refusal = None if blow.hold is OnHit.CONSTRICTS else too_heavy
        label, effect = f"Seize with {blow.name}", "An attack against full AC, with its damage."
        option = Option(f"seize:{blow.name}", label, effect, rules.S5, target.id, refusal)
        yield option, _Approach(target, blow)
        label, effect = f"Already hit with {blow.name}", "Skips the attack roll and its damage."
        option = Option(f"hold:{blow.name}", label, effect, rules.S2, target.id, refusal)
        yield option, _Approach(target, blow, has_hit=True)

    refusal = too_heavy or _no_initiative(state, attacker, target)
    cost = "The target is hindered: no initiative needed."
    if not _is_hindered(state, target):
        cost = "Gives up this round's initiative."
    gear = hands.gear_of(state, attacker)
    no_hand = None
    if not hands.free_hands(attacker, gear):
        no_hand = Refusal(f"{attacker.name} has no free hand", rules.S3)
    effect = f"An attack {'on full AC' if _armor_counts(state) else 'that ignores armor'}. {cost}"
    yield Option("grab", "Grab", effect, rules.S5, target.id, refusal or no_hand), _Approach(target)
    for item in sorted(hands.held(gear), key=lambda each: bool(hands.lock_refusal(attacker, each))):
        if no_hand and hands.free_hands(attacker, hands.losing(gear, item)):
            label = f"Drop {item.name} and grab"
            refusal = refusal or hands.lock_refusal(attacker, item)
            option = Option("drop-and-grab", label, effect, rules.S3, target.id, refusal)
            yield option, _Approach(target, drops=item)
            break


def _too_heavy(attacker: AdndFighter, target: AdndFighter) -> Refusal | None:
    if target.body.weight_lb <= WEIGHT_LIMIT * attacker.body.weight_lb:
        return None
    reason = (
        f"{target.name} weighs over {WEIGHT_LIMIT} times as much as {attacker.name}. "
        "That is a clinch, and the author's clinch rules are not available"
    )
    return Refusal(reason, rules.S4, (attacker.id, target.id))


def _armor_counts(state: Fight) -> bool:
    return GRAB_AGAINST.get(state.options) == "full-armor"


def _is_hindered(state: Fight, target: AdndFighter) -> bool:
    conditions = state.position.member(target.id).conditions
    return bool(conditions & {Condition.HINDERED, Condition.ADRIFT})


def _no_initiative(state: Fight, attacker: AdndFighter, target: AdndFighter) -> Refusal | None:
    if state.position.has(attacker.id, Condition.NO_INITIATIVE) and not _is_hindered(state, target):
        return Refusal(f"{attacker.name} did not win initiative this round", rules.S1)
    return None


def _reach(
    state: Fight, context: RuleContext, attacker: AdndFighter, approach: _Approach
) -> tuple[Fight, bool]:
    target = approach.target
    if approach.drops:
        gear = hands.dropping(hands.gear_of(state, attacker), approach.drops)
        state = state.at(state.position.equipping(attacker.id, gear))
        context.tell(
            Line(f"{attacker.name} drops the {approach.drops.name} to free a hand.", rules.S3)
        )
    if _is_hindered(state, target):
        context.tell(Line(f"{attacker.name} reaches for {target.name}, who is hindered.", rules.S2))
    else:
        text = f"{attacker.name} reaches for {target.name}, and drops behind in initiative."
        context.tell(Line(text, rules.S1))
    modifiers = blow_modifiers(state, target)
    armor_class, rule = (
        (full_ac(target), disarm_rules.F8) if _armor_counts(state) else (grab_ac(target), rules.S5)
    )
    has_hit = context.ask(attack_roll(state, attacker, "attack", armor_class, *modifiers))
    outcome = "gets a hand on" if has_hit else "misses"
    context.tell(Line(f"{attacker.name} {outcome} {target.name}.", rule))
    return state, has_hit


def _strike(
    state: Fight, context: RuleContext, attacker: AdndFighter, approach: _Approach, blow: Blow
) -> tuple[Fight, bool]:
    target = approach.target
    means = f"{target.name} with the {blow.name}"
    if approach.has_hit:
        context.tell(Line(f"{attacker.name} has hit {means}.", rules.S2))
        return state, True
    modifiers = blow_modifiers(state, target, blow.plus)
    if not context.ask(attack_roll(state, attacker, "attack", full_ac(target), *modifiers)):
        context.tell(Line(f"{attacker.name} misses {means}.", rules.S5))
        return state, False
    context.tell(Line(f"{attacker.name} catches {means}.", rules.S5))
    if roll := blow_damage(state, attacker, blow, "damage"):
        damage = context.ask(roll)
        context.tell(Line(f"{target.name} takes {damage} damage.", rules.S5))
        state = state.hurt(target.id, damage)
    return state, True
