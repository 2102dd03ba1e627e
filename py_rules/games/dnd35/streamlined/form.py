"""Setting up a streamlined grapple."""

from py_rules.games.d20.form import fighter_form
from py_rules.games.dnd35.streamlined.checks import CHECKS, FLAT_SIZE
from py_rules.games.dnd35.streamlined.menu import VERBAL_SPELLS
from py_rules.melee.ruleset import FormPart
from py_rules.sheets.sheet import GRAPPLE_BONUS, UNGRAPPLEABLE

OPTION_FORM = (FormPart("Rule options", (CHECKS, FLAT_SIZE, VERBAL_SPELLS), folded=True),)
FIGHTER_FORM = fighter_form((GRAPPLE_BONUS,), (UNGRAPPLEABLE,))
