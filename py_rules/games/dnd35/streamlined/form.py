"""Setting up a streamlined grapple."""

from py_rules.engine.fields import Flag, Select
from py_rules.games.d20.form import fighter_form
from py_rules.melee.ruleset import FormPart
from py_rules.sheets.sheet import GRAPPLE_BONUS, UNGRAPPLEABLE

CHECKS = Select(
    "checks",
    "Checks",
    (
        ("opposed", "Both roll"),
        ("flat", "Only the actor rolls"),
        ("players-roll", "Players roll every die"),
    ),
    default="opposed",
)
FLAT_SIZE = Flag("flat_size", "A flat target adds the size modifier to AC", default=False)
VERBAL_SPELLS = Select(
    "verbal_spells",
    "Spells with only a verbal component",
    (("check", "Need the check"), ("free", "Need no check (our variant)")),
    default="check",
)

OPTION_FORM = (FormPart("Rule options", (CHECKS, FLAT_SIZE, VERBAL_SPELLS), folded=True),)
FIGHTER_FORM = fighter_form((GRAPPLE_BONUS,), (UNGRAPPLEABLE,))
