"""Disarming, and snatching what a foe holds or wears (D1 to D5)."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20 import weapon_tables
from py_rules.games.d20.combatant import Heft, Strike, Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.special_weapons import is_whip
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.contest import Contests
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import D1, D2, D3, D4, D5
from py_rules.games.dnd35.opposed_attacks import heft_modifier, roll_terms

_TRY_BACK = Option("try-back", "Try to disarm them", "Free, and it provokes nothing.", D3)
_PASS = Option("pass", "Let it go", rule=D3)


class Prize(Enum):
    """Each value is the id of an option."""

    WEAPON = "disarm"
    OFF_HAND = "disarm-off-hand"
    LOOSE = "snatch"
    SECURED = "snatch-secured"


def disarm(contests: Contests, pin_rule: Rule | None = None) -> TurnManeuver:
    """Return the maneuver.

    `pin_rule` is the rule, if there is one, by which a pinner can take a secured item.
    """
    return TurnManeuver("disarm", D1, foes, partial(_offers, contests, pin_rule), Cost.ATTACK)


def _offers(
    contests: Contests, pin_rule: Rule | None, state: Heap[G], actor: D20Fighter, foe: D20Fighter
) -> Iterator[Action]:
    iterative, busy = iterative_penalty(state), contests.busy_refusal(state, actor)

    def action(
        prize: Prize, label: str, thing: str, refusal: Refusal | None, *grip: Modifier
    ) -> Action:
        play = partial(_attempt, contests, prize, thing, iterative=iterative, grip=grip)
        effect, aim = f"Opposed attack rolls, for the {thing}.", f"take {foe.name}'s {thing}"
        return Action(prize.value, label, effect, play, aim, refusal)

    if weapon := hands.weapon_in_hand(state, foe):
        yield action(Prize.WEAPON, "Disarm", weapon.name, _fixed(weapon) or busy)
    if item := hands.off_hand_item(state, foe):
        yield action(Prize.OFF_HAND, "Disarm the other hand", item.name, busy)
    if foe.body.shape == "humanoid":
        yield action(Prize.LOOSE, "Snatch something loose", "loosely worn item", busy)
        if pin_rule:
            is_pinning = actor.id in state.position.pinners_of(foe.id)
            loose = unless(is_pinning, f"{foe.name} must be pinned first", pin_rule)
            grip = Modifier(4, "Well secured", pin_rule)
            yield action(Prize.SECURED, "Take something secured", "well-secured item", loose, grip)


def _fixed(weapon: Strike) -> Refusal | None:
    is_worn = "spiked gauntlet" in weapon.name.lower()
    return unless(not is_worn, "A spiked gauntlet cannot be knocked away", D5)


def _is_weapon(state: Heap[G], owner: D20Fighter, prize: Prize) -> bool:
    """Return whether the prize is a melee weapon."""
    if prize is Prize.OFF_HAND:
        return bool(owner.off_hand and weapon_tables.weapon(owner.off_hand.name))
    weapon = hands.weapon_in_hand(state, owner)
    return (
        prize is Prize.WEAPON and weapon is not None and not weapon_tables.is_missile(weapon.name)
    )


def _means(state: Heap[G], fighter: D20Fighter) -> Strike:
    return hands.weapon_in_hand(state, fighter) or fighter.unarmed


def _weapon_bonus(strike: Strike) -> Modifier:
    return Modifier(weapon_tables.disarm_bonus(strike.name), f"Disarming with a {strike.name}", D5)


def _offence(state: Heap[G], taker: D20Fighter, owner: D20Fighter, prize: Prize) -> Terms:
    # A pinner cannot use a weapon.
    means = taker.unarmed if prize is Prize.SECURED else _means(state, taker)
    return roll_terms(state, taker, owner, means, D2) + nonzero(
        heft_modifier(means.heft, D2),
        _weapon_bonus(means),
        Modifier(4 * ("Improved Disarm" in taker.feats), "Improved Disarm", D4),
        Modifier(4 * (prize is Prize.LOOSE), "Loosely worn", D5),
    )


def _defence(state: Heap[G], owner: D20Fighter, taker: D20Fighter, prize: Prize) -> Terms:
    means = _means(state, owner) if prize is Prize.WEAPON else owner.unarmed
    if not _is_weapon(state, owner, prize):
        grip = Modifier(-4, "Not a melee weapon", D2)
    elif (
        prize is Prize.OFF_HAND
        and owner.off_hand
        and not weapon_tables.is_light(owner.off_hand.name)
    ):
        grip = heft_modifier(Heft.ONE_HANDED, D2)
    else:
        grip = heft_modifier(means.heft, D2)
    is_locked = prize is Prize.WEAPON and owner.has_locked_gauntlet
    return roll_terms(state, owner, taker, means, D2) + nonzero(
        grip, Modifier(10 * is_locked, "Locked gauntlet", D5)
    )


def _attempt(  # noqa: PLR0913, PLR0917 (the menu fills in most of them)
    contests: Contests,
    prize: Prize,
    thing: str,
    state: Heap[G],
    taker: D20Fighter,
    owner: D20Fighter,
    context: RuleContext,
    *,
    iterative: Terms,
    grip: Terms,
) -> Heap[G]:
    is_deft = "Improved Disarm" in taker.feats
    provokes = not is_deft or is_whip(state, _means(state, taker))
    if provokes and not state.position.is_grappled(owner.id):
        blows = contests.opportunities.blows
        state, is_spoiled = blows.is_spoiled(state, taker, owner, context, "disarm", D1)
        if is_spoiled:
            return state
        # That attack can leave the weapon stuck to a monster.
        if prize is Prize.WEAPON and not hands.weapon_in_hand(state, owner):
            context.tell(Line(f"{owner.name} has lost the weapon already.", D1))
            return state
    own = check(
        state, taker, "disarm", _offence(state, taker, owner, prize) + iterative, name="disarm roll"
    )
    rival = check(
        state, owner, "disarm", _defence(state, owner, taker, prize) + grip, name="roll to keep it"
    )
    if beats_all(own, [rival], state, context):
        context.worked(taker.id)
        return _lose(state, owner, taker, prize, thing, context)
    context.tell(Line(f"{owner.name} keeps the {thing}.", D3))
    is_free = not state.position.is_grappled(owner.id)
    can_try_back = is_free and not is_deft and _is_weapon(state, owner, prize)
    return _try_back(state, owner, taker, context) if can_try_back else state


def _try_back(
    state: Heap[G], taker: D20Fighter, owner: D20Fighter, context: RuleContext
) -> Heap[G]:
    weapon = hands.weapon_in_hand(state, owner)
    if weapon is None or _fixed(weapon):
        return state
    prompt = f"{taker.name} may try to disarm {owner.name} in turn"
    if choose(context, taker, "try-back", prompt, (_TRY_BACK, _PASS)) == _PASS:
        return state
    offence = _offence(state, taker, owner, Prize.WEAPON)
    defence = _defence(state, owner, taker, Prize.WEAPON) + nonzero(_weapon_bonus(weapon))
    own = check(state, taker, "disarm-back", offence, name="disarm roll")
    rival = check(state, owner, "disarm-back", defence, name="roll to keep it")
    if not beats_all(own, [rival], state, context):
        context.tell(Line(f"{owner.name} keeps the {weapon.name}.", D3))
        return state
    context.worked(taker.id)
    return _lose(state, owner, taker, Prize.WEAPON, weapon.name, context)


def _lose(
    state: Heap[G],
    owner: D20Fighter,
    taker: D20Fighter,
    prize: Prize,
    thing: str,
    context: RuleContext,
) -> Heap[G]:
    is_by_hand = prize is Prize.SECURED and taker.body.shape == "humanoid"
    is_taken = is_by_hand or hands.can_catch(state, taker)
    if prize is Prize.WEAPON:
        state = hands.disarming(state, taker, owner)
    elif prize is Prize.OFF_HAND:
        state = hands.dropping_off_hand(state, owner)
    taken = f"{taker.name} takes the {thing}."
    dropped = f"The {thing} falls at {owner.name}'s feet."
    context.tell(Line(taken if is_taken else dropped, D3))
    return state
