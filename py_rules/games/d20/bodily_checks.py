"""A Strength or Escape Artist check against a fixed DC, as against a net, a strand or glue."""

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.conditions import ABILITY_CHECK, BODILY_SKILL, DEXTERITY
from py_rules.games.d20.economy import D
from py_rules.games.d20.opposed import check, meets_dc
from py_rules.games.d20.turns.position import T
from py_rules.melee.position import condition_modifiers


def strength_check(state: State[D, T], fighter: D) -> Terms:
    return fighter.strength_terms + condition_modifiers(state, fighter.id, ABILITY_CHECK)


def escape_artist_check(state: State[D, T], fighter: D) -> Terms:
    terms = fighter.escape_artist + condition_modifiers(state, fighter.id, DEXTERITY)
    terms += condition_modifiers(state, fighter.id, BODILY_SKILL)
    return terms + state.referee_modifiers("skill", fighter.id)


def slips_or_bursts(
    state: State[D, T], actor: D, dc: Modifier, context: RuleContext, *, by_skill: bool
) -> bool:
    name, terms = "Strength check", strength_check(state, actor)
    if by_skill:
        name, terms = "Escape Artist check", escape_artist_check(state, actor)
    dice_roll = check(state, actor, "escape-net", terms, Sum("DC to get out", (dc,)), name=name)
    return meets_dc(dice_roll, context)
