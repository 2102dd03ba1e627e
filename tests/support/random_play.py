"""Tussle's random bouts, with every ruleset's fighters and the monsters that have special holds."""

from functools import partial

from py_rules.checks import bouts
from py_rules.checks.choices import Cast
from py_rules.games.registry import RULESETS
from tests.support.holders import HOLDERS

# Every ruleset must cope with every other's fighters.
SHEETS = [
    *(each.sheet for ruleset in RULESETS.values() for side in ruleset.ready_made for each in side),
    *HOLDERS,
]
SPECIAL_OPTIONS = (
    *("seize", "swallow", "engulf", "cut-out", "sever", "detach", "transfer", "use:", "reel"),
    *("rake", "death-roll", "pull-weapon", "due"),
)
CAST = Cast(SHEETS, HOLDERS, SPECIAL_OPTIONS)

random_values = CAST.values
random_bout = partial(bouts.random_bout, cast=CAST)
random_move = partial(bouts.random_move, cast=CAST)
