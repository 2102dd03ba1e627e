"""Ordinary attacks: fending off, and striking for real (K8)."""

from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.blows import (
    Blow,
    attack_roll,
    blow_damage,
    full_ac,
    natural_blow,
    weapon_blow,
)
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.position import (
    Attack,
    Condition,
    Fight,
    can_attack,
    has_shield,
    ready_weapon,
)
from py_rules.games.adnd.classic.results import Posture
from py_rules.games.adnd.classic.wounds import wound
from py_rules.games.adnd.combat_tables import PRONE_TARGET_BONUS, REAR_ATTACK_BONUS
from py_rules.games.adnd.fighter import AdndFighter

_OPEN_HAND = Blow("open hand", Dice(1, 3), is_natural=True)


def weapon_of(state: Fight, fighter: AdndFighter) -> Blow | None:
    item = ready_weapon(state, fighter)
    return weapon_blow(item, state.foe_of(fighter)) if item else None


def natural_blows(fighter: AdndFighter) -> list[Blow]:
    """A monk's open hand is 1d3, unless the sheet lists an attack."""
    is_monk = fighter.training.character_class == "monk"
    return [natural_blow(each) for each in fighter.attacks] or [_OPEN_HAND] * is_monk


def _hits(state: Fight, attacker: AdndFighter, blow: Blow, key: str, context: RuleContext) -> bool:
    target, position = state.foe_of(attacker), state.position
    armor_class, defence = full_ac(target), target.defence
    is_behind, shield = position.has(attacker, Condition.BEHIND), has_shield(state, target)
    lost = nonzero(
        Modifier(bool(defence.shield) and not shield, "Shield dropped"),
        Modifier(
            (shield - min(0, defence.dexterity)) * is_behind,
            "From behind: no shield or Dexterity",
            rules.K9,
        ),
    )
    is_down = position.posture(target) is Posture.FLAT or not can_attack(state, target)
    modifiers = nonzero(
        Modifier(blow.plus, "Magic weapon"),
        Modifier(PRONE_TARGET_BONUS * is_down, f"{target.name} is prone or stunned", base_rules.B2),
        Modifier(REAR_ATTACK_BONUS * (is_behind and not is_down), "From behind", rules.K9),
    )
    armor_class = replace(armor_class, terms=armor_class.terms + lost)
    return context.ask(attack_roll(state, attacker, key, armor_class, *modifiers))


def strike(state: Fight, attacker: AdndFighter, blow: Blow, context: RuleContext) -> Fight:
    target = state.foe_of(attacker)
    has_hit = _hits(state, attacker, blow, "attack", context)
    context.tell(
        Line(
            f"{attacker.name}'s {blow.name} {'hits' if has_hit else 'misses'} {target.name}.",
            base_rules.B1,
        )
    )
    if has_hit:
        context.worked(attacker.id)
    if not (has_hit and (roll := blow_damage(state, attacker, blow, "damage"))):
        return state
    damage = context.ask(roll)
    context.tell(Line(f"{target.name} takes {damage} damage, all of it real.", base_rules.B3))
    return wound(state, target, damage, context)


def fend_off(state: Fight, defender: AdndFighter, context: RuleContext) -> Fight | None:
    """The state after an armed defender stops the attempt, or `None` if it goes ahead."""
    position, attacker, blow = state.position, state.foe_of(defender), weapon_of(state, defender)
    is_ready = can_attack(state, defender) and not position.has(defender, Condition.SURPRISED)
    if not (blow and is_ready) or position.hold:
        return None
    has_hit = _hits(state, defender, blow, "fend", context)
    outcome = "drives" if has_hit else "fails to drive"
    context.tell(
        Line(f"{defender.name} {outcome} {attacker.name} back with the {blow.name}.", rules.K8)
    )
    if not has_hit:
        return None
    effect = "For real damage." + " Uses this round's turn." * (Attack(defender.id) in position.due)
    options = (
        Option("strike", f"Attack with the {blow.name}", effect, rules.K8),
        Option("hold-off", "No attack", rule=rules.K8),
    )
    prompt = f"Does {defender.name} follow up?"
    if context.ask(Choice("follow-up", defender.id, prompt, options)).option.id != "strike":
        return state
    due = tuple(each for each in position.due if each != Attack(defender.id))
    return strike(state.at(replace(position, due=due)), defender, blow, context)
