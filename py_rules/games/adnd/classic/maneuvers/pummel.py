"""Pummeling: two attacks a round with the fists (H1, R1, T1)."""

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action
from py_rules.games.adnd.classic.attempts import WeaponlessAttack, land_blow
from py_rules.games.adnd.classic.conditions import (
    FEET_HELD,
    FLAT,
    FOOT_HELD,
    GRAPPLED,
    SLOWED,
    STUNNED,
    Against,
)
from py_rules.games.adnd.classic.factors import Matchup, armor_weight, bare_ac, uses_weapons
from py_rules.games.adnd.classic.position import (
    Fight,
    Position,
    has_shield,
    is_helpless,
    ready_weapon,
    wears_gauntlet,
)
from py_rules.games.adnd.classic.results import Mode, Posture, Result
from py_rules.games.adnd.combat_tables import ARMOR_CLASS, MAIL
from py_rules.sheets import sheet

_ARMOR_AGAINST_BLOWS = (0, -10, -20, -40)
_HELMETS = {"none": 0, "open": -5, "nasal": -10, "visored": -20}
_KNUCKLES = {"bare": 0, "mailed": 5, "pommel": 10}
_SLOWING = (GRAPPLED, STUNNED, SLOWED, FOOT_HELD, FEET_HELD)


def _refusal(matchup: Matchup) -> Refusal | None:
    reason = f"{matchup.attacker.name} uses no weapons, and so no fists"
    return unless(uses_weapons(matchup.attacker), reason, rules.K10)


def _always_hits(matchup: Matchup) -> bool:
    state, defender = matchup.state, matchup.defender
    is_flat = state.position.has(defender.id, FLAT)
    is_open = is_flat and not has_shield(state, defender) and not ready_weapon(state, defender)
    return is_open or is_helpless(state, defender)


def _pummeled_ac(matchup: Matchup) -> int:
    """Return the defender's AC. An unarmored character's is put down to bracers, but no monk's."""
    defence, character_class = matchup.defender.defence, matchup.defender.training.character_class
    has_bracers = defence.armor == "none" and character_class not in {"", "monk"}
    armor_class = (ARMOR_CLASS["none"] if has_bracers else defence.base) - matchup.meets_shield
    return armor_class + (defence.dexterity + defence.nimbleness) * matchup.faces_attack


def _moves_freely(position: Position, fighter: str) -> bool:
    is_slow = any(each.type in _SLOWING for each in position.conditions_on(fighter))
    return position.posture(fighter) is Posture.UPRIGHT and not is_slow


def _to_hit(matchup: Matchup) -> tuple[Modifier, ...]:
    attacker = matchup.attacker
    defender = matchup.defender
    armor_class = _pummeled_ac(matchup)
    is_quick = defender.move > 12 and _moves_freely(matchup.state.position, defender.id)
    return (
        matchup.theirs(10 * armor_class, f"AC {armor_class}, times 10", rules.H1),
        Modifier(attacker.dexterity, "Dexterity", rules.H1),
        Modifier(max(0, attacker.body.strength.score - 15), "Strength over 15", rules.H1),
        Modifier(abs(bare_ac(attacker)), "Own AC", rules.H1),
        matchup.theirs(-5 * is_quick, "speed", rules.H1),
        *matchup.conditions(Against.PUMMEL_CHANCE),
    )


def _to_result(matchup: Matchup) -> tuple[Modifier, ...]:
    attacker, defender = matchup.attacker, matchup.defender
    strength = attacker.body.strength
    is_mailed = attacker.defence.armor in MAIL or wears_gauntlet(matchup.state, attacker)
    usual = "mailed" if is_mailed else "bare"
    knuckles = sheet.KNUCKLES.find(attacker.sheet) or usual
    fist = "Pommel" if knuckles == "pommel" else "Mailed fist or butt"
    return (
        Modifier(max(0, strength.score - 12) + 2 * strength.tenths, "Strength over 12", rules.R1),
        Modifier(_KNUCKLES[knuckles], fist, rules.R1),
        *matchup.conditions(Against.PUMMEL_RESULT),
        matchup.dodging(rules.R1),
        matchup.theirs(-10 * matchup.meets_shield, "shield", rules.R1),
        matchup.theirs(_ARMOR_AGAINST_BLOWS[armor_weight(defender)], "armor", rules.R1),
        matchup.theirs(-30 * (defender.defence.protection < 0), "magic cloak or ring", rules.R1),
        matchup.theirs(_HELMETS[sheet.HELMET.find(defender.sheet) or "none"], "helmet", rules.R1),
    )


def _land(matchup: Matchup, result: Result, _: Action, context: RuleContext) -> Fight:
    return land_blow(matchup, Mode.PUMMEL, rules.T1, result, context)


PUMMELING = WeaponlessAttack(
    mode=Mode.PUMMEL,
    hit_rule=rules.H1,
    to_hit=_to_hit,
    to_result=_to_result,
    land=_land,
    refusal=_refusal,
    always_hits=_always_hits,
)
PUMMEL = PUMMELING.maneuver()
