"""A monster's limbs, and the victims that they hold, in D&D 3.5 and Pathfinder (HG1, HV3)."""

from collections.abc import Iterable

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant, Strike
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.monster_rules import HV2
from py_rules.games.d20.turns.position import C, T, TurnPosition
from py_rules.games.d20.turns.severing import limbs_left
from py_rules.melee.holds import Hold


def can_take_another(state: State[C, T], actor: C) -> bool:
    """Return whether a monster may seize a further victim, though it is in a grapple."""
    return state.is_melee and holds_only_with_limbs(state.position, actor.id)


def limb_refusal(
    state: State[C, T], actor: C, foe: C, strike: Strike, grapples: Iterable[Hold], rule: Rule
) -> Refusal | None:
    """Refuse a natural attack whose limbs are all taken up by `grapples` and by special holds."""
    if not (attack := strike.natural):
        return None
    holds = state.position.holds
    if attack.needs_held and not holds.find(actor.id, foe.id):
        return Refusal(f"{actor.name} must hold {foe.name} first", HV2)
    busy = (*grapples, *(hold for hold in holds.by(actor.id) if hold.is_special))
    held = [hold.target for hold in busy if hold.limb == strike.name]
    if foe.id in held or len(held) < limbs_left(state, actor, attack):
        return None
    return Refusal(f"{actor.name}'s {strike.name} {strike.verb('holds', 'hold')} another", rule)


def leaves_it_free(holder: Combatant, limb: str) -> bool:
    """Return whether a limb's holds never grapple its monster, and so cost it no −20."""
    attack = holder.attack_named(limb)
    return bool(attack and attack.stays_free)


def holding_strike(position: TurnPosition, holder: Combatant, victim: str) -> Strike | None:
    """Return the natural attack whose damage a won check repeats."""
    limbs = {hold.limb for hold in position.grapples.find_all(holder.id, victim)}
    return next((e for e in holder.natural if e.name in limbs and not e.is_harmless), None)


def hurt_again(
    state: State[C, T], actor: C, foe: C, context: RuleContext, rule: Rule
) -> State[C, T]:
    if not (strike := holding_strike(state.position, actor, foe.id)):
        return state
    verb = strike.verb("hurts", "hurt")
    context.tell(Line(f"{actor.name}'s {strike.name} {verb} {foe.name} again.", rule))
    return deal(
        state, foe, strike_damage(state, actor, strike, "grip-damage"), context, lethal=True
    )


def is_further_victim(position: TurnPosition, hold: Hold) -> bool:
    """Return whether a limb's new hold gives its monster several victims."""
    others = set(position.held_by_limbs(hold.holder)) - {hold.target}
    return bool(hold.limb and others) and holds_only_with_limbs(position, hold.holder)


def holds_only_with_limbs(position: TurnPosition, fighter: str) -> bool:
    holds = position.grapples.involving(fighter)
    is_holder = all(hold.holder == fighter and hold.limb for hold in holds)
    return bool(holds) and is_holder and not position.is_pinned(fighter)
