"""Tussle's random melees, with the same fighters as its random bouts."""

from functools import partial

from py_rules.checks import melees
from py_rules.games.registry import RULESETS
from tests.support.random_play import CAST

MELEE_RULESETS = {name: ruleset for name, ruleset in RULESETS.items() if ruleset.melee()}

random_melee = partial(melees.random_melee, cast=CAST)
random_move = partial(melees.random_move, cast=CAST)
