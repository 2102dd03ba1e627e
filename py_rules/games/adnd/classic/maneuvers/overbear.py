"""Overbearing: knocking a foe down (H2, R3, T3)."""

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import RuleContext
from py_rules.games.adnd.classic import dials, rules
from py_rules.games.adnd.classic.actions import Action
from py_rules.games.adnd.classic.attempts import WeaponlessAttack, land_blow
from py_rules.games.adnd.classic.conditions import OVERBORE, OWN_OVERBEAR, Against
from py_rules.games.adnd.classic.factors import Matchup, chance_to_seize
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.classic.results import Mode, Result
from py_rules.melee.conditions import Condition
from py_rules.melee.position import condition_modifiers


def _to_result(matchup: Matchup) -> tuple[Modifier, ...]:
    own, theirs = matchup.attacker.body.strength, matchup.defender.body.strength
    resistance = max(0, theirs.score - 14) + 2 * theirs.tenths
    return (
        Modifier(own.score + 2 * own.tenths, "Strength", rules.R3),
        *condition_modifiers(matchup.state, matchup.attacker.id, OWN_OVERBEAR),
        *matchup.sizes(dials.OVERBEAR_WEIGHT, rules.R3),
        *matchup.conditions(Against.OVERBEAR_RESULT),
        matchup.dodging(rules.R3),
        matchup.theirs(-resistance, "Strength over 14", rules.R3),
    )


def _land(matchup: Matchup, result: Result, _: Action, context: RuleContext) -> Fight:
    state = land_blow(matchup, Mode.OVERBEAR, rules.T3, result, context)
    return state.at(state.position.adding(Condition(OVERBORE, matchup.attacker.id)))


OVERBEARING = WeaponlessAttack(
    mode=Mode.OVERBEAR, hit_rule=rules.H2, to_hit=chance_to_seize, to_result=_to_result, land=_land
)
OVERBEAR = OVERBEARING.maneuver()
