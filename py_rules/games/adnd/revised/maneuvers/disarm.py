"""Disarming inside a grapple (A14)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.dice import Dice
from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd import disarm_rules, disarming
from py_rules.games.adnd.blows import attack_dice, full_ac, weapon_blow
from py_rules.games.adnd.disarming import Attempt, HeldWeapon, Result
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.attacks import blow_modifiers, strike
from py_rules.games.adnd.revised.conditions import OUTMATCHED, PRONE
from py_rules.games.adnd.revised.position import Fight, grapple_of
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.sheets.gear import Item

DISARM_METHOD = replace(disarming.METHOD, name="disarm_method", label="Disarming")
_HARMLESS = Dice(1, 4)
"""A net or lasso has no damage die, and is as hard to strike as a dagger."""


def _held(owner: AdndFighter, item: Item) -> HeldWeapon:
    damage = (item.weapon and item.weapon.damage) or _HARMLESS
    two_handed = bool(item.weapon and item.weapon.two_handed)
    return HeldWeapon(item.name, damage, two_handed, hands.secured(owner, item))


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    method = DISARM_METHOD.get(state.options)
    for item in hands.held_kinds(state, foe):
        if item.weapon:
            label, effect = f"Disarm: {item.name}", "An attack on the weapon, to knock it away."
            refusal = disarming.refusal(
                state.options, method, actor, _held(foe, item), is_adnd=True
            )
            yield Offer(
                Option(f"disarm:{item.name}", label, effect, rules.A14, refusal=refusal), item=item
            )


def _harm(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe, item = action.actor, action.target, action.item
    start = round_.start
    context = round_.context
    defended = round_.defends(action.target)
    if not (item and item.weapon and item in hands.held(hands.gear_of(state, foe))):
        context.tell(Line(f"{foe.name} no longer holds the {action.means}.", rules.A14))
        return state
    play = partial(_attempt, start, action, item, defended=defended)
    result, at_feet, damage = context.part(("disarm", action, defended), play)
    if result is Result.RIPOSTE:
        riposte = replace(action, actor=foe, target=actor, blow=weapon_blow(item, actor))
        damage = strike(start, riposte, context, defended=round_.defends(actor), is_riposte=True)
        return state.hurt(actor.id, damage)
    return _follow(state.hurt(actor.id, damage), action, item, result, context, at_feet=at_feet)


def _attempt(
    start: Fight, action: Action, item: Item, context: RuleContext, *, defended: bool
) -> tuple[Result, bool, int]:
    """Return the result, whether the weapon lands at its owner's feet, and a mishap's damage."""
    actor, foe = action.actor, action.target
    gear = hands.gear_of(start, actor)
    own = gear.weapon_hand
    modifiers = blow_modifiers(start, actor, foe, defended=defended)
    in_off_hand = item != hands.gear_of(start, foe).weapon_hand
    attempt = Attempt(
        start.options,
        DISARM_METHOD.get(start.options),
        actor,
        foe,
        _held(foe, item),
        own_die=_held(actor, own).die if own and own.weapon else None,
        foes_ac=full_ac(foe),
        attack=lambda armor_class: attack_dice(start, actor, "disarm", armor_class, *modifiers),
        naturals_decide=False,
        save=disarming.adnd_save(foe, with_initiative=True).roll(start, foe, f"save/{actor.id}"),
        is_outmatched=start.position.has(actor.id, OUTMATCHED),
        riposte_refusal=hands.strike_refusal(start, foe, item, actor, in_off_hand=in_off_hand)
        or unless(
            not grapple_of(start, actor, foe).is_pinned(foe.id), f"{foe.name} is pinned", rules.A6
        ),
        catch_refusal=hands.taking_refusal(actor, gear),
        fumble_refusal=unless(own, f"{actor.name} holds no weapon", disarm_rules.F5)
        or hands.lock_refusal(actor, own),
    )
    outcome = disarming.attempt_disarm(attempt, context)
    at_feet = outcome.landing is not None and outcome.landing.distance == 0
    return outcome.result, at_feet, outcome.damage


def _follow(
    state: Fight, action: Action, item: Item, result: Result, context: RuleContext, *, at_feet: bool
) -> Fight:
    actor, foe, position = action.actor, action.target, state.position
    own, foes = hands.gear_of(state, actor), hands.gear_of(state, foe)
    if result in disarming.DISARMED:
        in_reach = at_feet or result is Result.DANGLING
        left = hands.dropping(foes, item) if in_reach else hands.losing(foes, item)
        position = position.equipping(foe, left)
    if result is Result.CAUGHT:
        gear, dropped = hands.taking(actor, own, item)
        position = position.equipping(actor, gear)
        if dropped:
            context.tell(Line(f"{actor.name} drops the {dropped.name} to make room.", rules.A4))
    elif result is Result.FUMBLED and own.weapon_hand:
        position = position.equipping(actor, hands.dropping(own, own.weapon_hand))
    elif result is Result.FELL:
        position = position.marking(actor.id, PRONE)
    return state.at(position)


DISARM = HoldManeuver(
    "disarm",
    rules.A14,
    in_the_hold,
    _offers,
    "knock {target}'s {means} away",
    is_in_doubt=True,
    harm=_harm,
)
