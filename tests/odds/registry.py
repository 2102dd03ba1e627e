"""Marks that run a test on each ruleset, so that a new one is proved without being named."""

import pytest

from py_rules.games.registry import RULESETS


def _each(applies):
    found = {name: ruleset for name, ruleset in RULESETS.items() if applies(ruleset)}
    return pytest.mark.parametrize("ruleset", found.values(), ids=found)


every_ruleset = _each(lambda _: True)
every_choosing_ruleset = _each(lambda ruleset: ruleset.id != "disarm")
"""A disarm that the rules allow goes straight to its dice."""
every_advised_ruleset = _each(lambda ruleset: ruleset.odds_model().habits)
every_crowd_ruleset = _each(
    lambda ruleset: ruleset.odds_model().habits and ruleset.most_per_side > 2
)
