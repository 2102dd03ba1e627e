"""The weapons that do not strike like any other: nets, lassos, bolas and whips (N3 to N6)."""

from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.corrections import D20_NETS_AND_WHIPS
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.conditions import DEXTERITY
from py_rules.games.d20.economy import D
from py_rules.games.d20.net_rules import N6
from py_rules.games.d20.strikes import quality
from py_rules.games.d20.traits import focus
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import T
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState


def is_whip(state: AnyState, strike: Strike) -> bool:
    return strike.special == "whip" and D20_NETS_AND_WHIPS.applies(state)


def striking_weapon(state: State[D, T], fighter: D) -> Strike | None:
    """Return the weapon in hand, unless it is one that can only be thrown."""
    weapon = hands.weapon_in_hand(state, fighter)
    is_thrown = weapon and weapon.special in {"net", "lasso", "bolas"}
    return None if is_thrown and D20_NETS_AND_WHIPS.applies(state) else weapon


def threatening_weapon(state: State[D, T], fighter: D) -> Strike | None:
    """Return the weapon in hand, if it can make an attack of opportunity."""
    weapon = striking_weapon(state, fighter)
    return None if weapon and (weapon.is_aimed or is_whip(state, weapon)) else weapon


def bolas_in_hand(state: State[D, T], fighter: D) -> Strike | None:
    weapon = hands.weapon_in_hand(state, fighter)
    return weapon if weapon and weapon.special == "bolas" else None


def throwing_terms(state: State[D, T], fighter: D, weapon: Strike) -> Terms:
    """Return the attack bonus of a throw, which rests on Dexterity."""
    own = quality(weapon.item) + focus(fighter.focused, weapon.name)
    return fighter.aim + condition_modifiers(state, fighter.id, DEXTERITY) + own


def whip_is_stopped(state: State[D, T], strike: Strike, target: D, narrator: Narrator) -> bool:
    """Return whether a blow is a whip's that armor stops, and say so if it is."""
    if is_stopped := is_whip(state, strike) and _stops_a_whip(state, target):
        narrator.tell(Line(f"The whip does nothing through {target.name}'s armor or hide.", N6))
    return is_stopped


def _stops_a_whip(state: State[D, T], target: D) -> bool:
    gear = {each.slot: each.armor_bonus for each in target.gear}
    if hands.ARMOR in gear and (target.id, hands.ARMOR) not in state.position.destroyed:
        return True
    rest = target.armor_class - target.touch_ac - sum(gear.values())
    return rest >= (3 if target.natural else 1)
