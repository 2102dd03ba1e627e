"""Exact outcomes of a ruleset's own step function."""

from fractions import Fraction

from py_rules.engine.odds_model import preferred
from py_rules.odds.explorer import Explorer
from py_rules.play.setup import Setup


def outcomes(ruleset, state, policy):
    """(state, chance) for one step. `policy` lists each fighter's options, best first."""
    lottery = Explorer(ruleset).explore(state, {}, lambda _, c: preferred(c, policy[c.fighter]))
    return [(after, Fraction(ways, lottery.total)) for after, _, ways in lottery.branches]


def begin(ruleset, a, b, **options):
    setup = Setup.read(ruleset, {"a": a, "b": b}, options)
    return setup.ruleset, setup.state
