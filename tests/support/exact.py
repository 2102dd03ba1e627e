"""Exact outcomes of a ruleset's own step function, found by trying every answer."""

from collections import Counter
from fractions import Fraction
from itertools import product

from py_rules.bout.setup import Setup
from py_rules.engine.questions import InSecret, Pick, Roll, Tie


class _ForkError(Exception):
    def __init__(self, roll):
        self.roll = roll


class _ScriptedTable:
    def __init__(self, readings, policy):
        self.readings, self.policy = iter(readings), policy

    def tell(self, line):
        pass

    def ask(self, question):
        if isinstance(question, InSecret):
            return tuple(map(self.ask, question.choices))
        if not isinstance(question, Roll):
            wanted = self.policy[question.fighter]
            legal = {option.id: option for option in question.options if not option.refusal}
            return Pick(next(legal[name] for name in wanted if name in legal))
        for reading in self.readings:
            return reading
        raise _ForkError(question)


def _readings(roll):
    totals = [
        [sum(faces) + c.bonus for faces in product(range(1, c.dice.sides + 1), repeat=c.dice.count)]
        for c in roll.casts
    ]
    counts = Counter(roll.read(*each) for each in product(*totals))
    del counts[Tie.AGAIN]
    return {reading: Fraction(count, counts.total()) for reading, count in counts.items()}


def outcomes(ruleset, state, policy, readings=(), chance=Fraction(1)):
    """Yield (state, chance) for one step. `policy` lists each fighter's options, best first."""
    try:
        yield ruleset.step(state, _ScriptedTable(readings, policy)), chance
    except _ForkError as fork:
        for reading, share in _readings(fork.roll).items():
            yield from outcomes(ruleset, state, policy, (*readings, reading), chance * share)


def begin(ruleset, a, b, **options):
    setup = Setup.read(ruleset, {"a": a, "b": b}, options)
    return setup.ruleset, setup.state
