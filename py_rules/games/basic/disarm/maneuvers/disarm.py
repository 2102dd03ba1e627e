"""Knocking a weapon out of a foe's hand, by either method (D1 to D6, F1 to F7)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import Option, Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd import disarm_rules, disarming
from py_rules.games.adnd.blows import full_ac
from py_rules.games.adnd.disarming import FULL_ARMOR, METHOD, Attempt, HeldWeapon, Outcome, Result
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, Resolved
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import (
    DISARMED,
    LOST_INITIATIVE,
    OUTMATCHED,
    PRONE,
    Duel,
    LostWeapon,
    Position,
    as_held,
    wielded,
)
from py_rules.games.basic.disarm.riposte import riposte
from py_rules.games.corrections import RIPOSTE_ROLLED
from py_rules.melee.conditions import Condition
from py_rules.melee.maneuvers import other_sides


def _offers(state: Duel, actor: Duelist, foe: Duelist) -> Iterator[Offer]:
    owner, empty = wielded(state, foe), None
    if owner is None and state.position.has(foe.id, DISARMED):
        return
    if owner is None:
        owner, empty = foe, Refusal(f"{foe.name} holds no weapon", rules.D8)
    weapon, method = as_held(owner, foe), METHOD.get(state.options)
    refusal = disarming.refusal(state.options, method, actor.adnd, weapon, is_adnd=actor.is_adnd)
    effect = f"Knocks the {weapon.name} away." if state.is_melee else ""
    option = Option("disarm", "Disarm", effect, disarm_rules.D3, refusal=empty or refusal)
    if method == FULL_ARMOR:
        option = replace(option, rule=disarm_rules.F1)
    yield Offer(option, partial(_resolve, state, actor, foe, owner))


def _resolve(
    state: Duel, attacker: Duelist, foe: Duelist, owner: Duelist, context: RuleContext
) -> Resolved:
    weapon = as_held(owner, foe)
    if state.is_melee:
        context.tell(Line(f"{attacker.name} goes for {foe.name}'s {weapon.name}.", rules.D8))
    outcome = disarming.attempt_disarm(_attempt(state, attacker, foe, weapon), context)
    position = _after(state, outcome, attacker.id, foe.id, owner.id)
    if not state.is_melee:
        position = replace(position, outcome=outcome)
    verb = "loses" if outcome.result in disarming.DISARMED else "keeps"
    state = state.hurt(attacker.id, outcome.damage).at(position)
    if outcome.result is Result.RIPOSTE and RIPOSTE_ROLLED.applies(state):
        state = riposte(state, foe, owner, attacker, _armor_class(attacker), context)
    return Resolved(state, f"{foe.name} {verb} the {weapon.name}.")


def _armor_class(fighter: Duelist) -> Sum:
    if fighter.is_adnd:
        return full_ac(fighter.adnd)
    stated = Modifier(fighter.armor_class, "Armor class", disarm_rules.F1)
    return Sum(f"{fighter.name}'s AC", (stated,), (fighter.id,))


def _attempt(state: Duel, attacker: Duelist, foe: Duelist, weapon: HeldWeapon) -> Attempt:
    lender = wielded(state, attacker)
    item = lender.adnd.gear.weapon_hand if lender else None
    fumble_refusal: Refusal | None = Refusal(f"{attacker.name} holds no weapon", rules.D9)
    if lender:
        own = as_held(lender, attacker)
        fumble_refusal = disarming.locked_refusal(own.name, own.secured)
    return Attempt(
        state.options,
        METHOD.get(state.options),
        attacker.adnd,
        foe.adnd,
        weapon,
        own_die=lender.weapon.die if lender and item else None,
        foes_ac=_armor_class(foe),
        attack=partial(attacker.attack, state, item.plus if item else 0),
        naturals_decide=not attacker.is_adnd,
        save=foe.save.roll(state, foe, "save"),
        is_outmatched=state.position.has(attacker.id, OUTMATCHED),
        fumble_refusal=fumble_refusal,
    )


def _after(state: Duel, outcome: Outcome, attacker: str, foe: str, owner: str) -> Position:
    """Return the position once an attempt on the weapon of `owner`, in the foe's hand, is over."""
    position, result = state.position, outcome.result
    moved = {
        Result.LANDED: LostWeapon(owner, lost_by=foe, landing=outcome.landing),
        Result.CAUGHT: LostWeapon(owner, holder=attacker),
        Result.DANGLING: LostWeapon(owner, is_dangling=True),
    }
    if lender := wielded(state, state.fighters[attacker]):
        moved[Result.FUMBLED] = LostWeapon(lender.id, lost_by=attacker)
    gained = {
        Result.FELL: Condition(PRONE, attacker),
        Result.LOST_INITIATIVE: Condition(LOST_INITIATIVE, attacker, foe),
    }
    if result in moved:
        return position.moving(moved[result])
    return position.adding(gained[result]) if result in gained else position


DISARM = DisarmManeuver("disarm", disarm_rules.D3, other_sides, _offers, is_attempt=True)
