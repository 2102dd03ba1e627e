"""Ordinary attacks: striking for real, and fending off a weaponless attack (K8, K9)."""

from dataclasses import replace

from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.blows import Blow, attack_roll, blow_damage, full_ac, weapon_blow
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.conditions import HINDRANCE, SURPRISED, Against
from py_rules.games.adnd.classic.factors import Matchup, stacked
from py_rules.games.adnd.classic.position import Attack, Fight, can_attack, has_shield, ready_weapon
from py_rules.games.adnd.classic.wounds import wound
from py_rules.games.adnd.combat_tables import REAR_ATTACK_BONUS
from py_rules.games.adnd.fighter import AdndFighter


def weapon_of(state: Fight, fighter: AdndFighter, foe: AdndFighter) -> Blow | None:
    item = ready_weapon(state, fighter)
    return weapon_blow(item, foe) if item else None


def _hits(matchup: Matchup, blow: Blow, key: str, context: RuleContext) -> bool:
    state, target = matchup.state, matchup.defender
    armor_class, defence = full_ac(target), target.defence
    is_behind, shield = not matchup.faces_attack, has_shield(state, target)
    lost = nonzero(
        Modifier(bool(defence.shield) and not shield, "Shield dropped"),
        Modifier(
            (shield - min(0, defence.dexterity)) * is_behind,
            "From behind: no shield or Dexterity",
            rules.K9,
        ),
    )
    terms = nonzero(
        Modifier(blow.plus, "Magic weapon"),
        *matchup.conditions(Against.ATTACK),
        Modifier(REAR_ATTACK_BONUS * is_behind, "From behind", rules.K9, type=HINDRANCE),
    )
    armor_class = replace(armor_class, terms=armor_class.terms + lost)
    roll = attack_roll(state, matchup.attacker, key, armor_class, *stacked(state, terms))
    return context.ask(roll)


def strike(matchup: Matchup, blow: Blow, context: RuleContext) -> Fight:
    state, attacker, target = matchup.state, matchup.attacker, matchup.defender
    has_hit = _hits(matchup, blow, "attack", context)
    text = f"{attacker.name}'s {blow.name} {'hits' if has_hit else 'misses'} {target.name}."
    context.tell(Line(text, base_rules.B1))
    if has_hit:
        context.worked(attacker.id)
    if not (has_hit and (roll := blow_damage(state, attacker, blow, "damage"))):
        return state
    damage = context.ask(roll)
    context.tell(Line(f"{target.name} takes {damage} damage, all of it real.", base_rules.B3))
    return wound(state, target, damage, context)


def fend_off(
    state: Fight, defender: AdndFighter, attacker: AdndFighter, context: RuleContext
) -> Fight | None:
    """Return the state after an armed defender stops the attempt, or `None` if it goes ahead."""
    position, blow = state.position, weapon_of(state, defender, attacker)
    if not blow or position.holds.involving(defender.id):
        return None
    if not can_attack(state, defender) or position.has(defender.id, SURPRISED):
        return None
    has_hit = _hits(Matchup(state, defender, attacker), blow, "fend", context)
    outcome = "drives" if has_hit else "fails to drive"
    text = f"{defender.name} {outcome} {attacker.name} back with the {blow.name}."
    context.tell(Line(text, rules.K8))
    if not has_hit:
        return None
    turn, effect = Attack(defender.id, attacker.id), "For real damage."
    if state.is_melee:
        effect += " Uses this round's turn, if that is still to come."
    elif turn in position.due:
        effect += " Uses this round's turn."
    options = (
        Option("strike", f"Attack with the {blow.name}", effect, rules.K8),
        Option("hold-off", "No attack", rule=rules.K8),
    )
    prompt = f"Does {defender.name} follow up?"
    if context.ask(Choice("follow-up", defender.id, prompt, options)).option.id != "strike":
        return state
    return strike(Matchup(state.at(position.without(turn)), defender, attacker), blow, context)
