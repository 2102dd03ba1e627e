"""Setting up a streamlined grapple."""

from py_rules.engine.ruleset import FormPart
from py_rules.fighters.sheet import GRAPPLE_BONUS, UNGRAPPLEABLE
from py_rules.procedures.d20.form import fighter_form
from py_rules.rulesets.d20_streamlined.actions import VERBAL_SPELLS
from py_rules.rulesets.d20_streamlined.checks import CHECKS, FLAT_SIZE

OPTION_FORM = (FormPart("Rule options", (CHECKS, FLAT_SIZE, VERBAL_SPELLS), folded=True),)
FIGHTER_FORM = fighter_form((GRAPPLE_BONUS,), (UNGRAPPLEABLE,))
