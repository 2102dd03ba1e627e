"""Odds the slow way, sharing nothing with the explorer: no parts, no markers, every line told."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from py_rules.engine.questions import InSecret, Roll, RuleContext, Tie
from py_rules.games.basic.disarm import position as disarm


def totals(count, sides, bonus):
    """One for every way that the faces can fall."""
    return [sum(faces) + bonus for faces in product(range(1, sides + 1), repeat=count)]


def throws_of(roll):
    return tuple((each.dice.count, each.dice.sides, each.bonus) for each in roll.dice_rolls)


def each_face(throws, read):
    """(reading, chance) for every fall of the dice, however many read alike."""
    found = [read(*each) for each in product(*(totals(*throw) for throw in throws))]
    kept = [reading for reading in found if reading is not Tie.AGAIN]
    return [(reading, Fraction(1, len(kept))) for reading in kept]


@cache
def counted_faces(throws, read):
    falls = each_face(throws, read)
    return [(reading, n * falls[0][1]) for reading, n in Counter(r for r, _ in falls).items()]


class UnscriptedError(Exception):
    def __init__(self, question):
        self.question = question


class ScriptedTable(RuleContext):
    """Answers from a script, and stops the rule at the first question that goes beyond it."""

    def __init__(self, script, choose):
        self.script, self.choose, self.workers = list(script), choose, set()

    def tell(self, line):
        pass

    def worked(self, fighter):
        self.workers.add(fighter)

    def ask(self, question):
        if not isinstance(question, Roll):
            is_several = isinstance(question, InSecret)
            picks = tuple(map(self.choose, question.choices if is_several else [question]))
            if None not in picks:
                return picks if is_several else picks[0]
        if not self.script:
            raise UnscriptedError(question)
        return self.script.pop(0)


class RolledTable(ScriptedTable):
    def __init__(self, choose, rng):
        super().__init__((), choose)
        self._rng = rng

    def ask(self, question):
        reading = Tie.AGAIN
        while isinstance(question, Roll) and reading is Tie.AGAIN:
            throws = throws_of(question)
            totals = (b + sum(self._rng.randint(1, s) for _ in range(n)) for n, s, b in throws)
            reading = question.read(*totals)
        return super().ask(question) if reading is Tie.AGAIN else reading


def every_way(ruleset, state, choose, dice=counted_faces, script=()):
    """(state, whose choice worked, chance) for one step."""
    context = ScriptedTable(script, choose)
    try:
        return [(ruleset.step(state, context), frozenset(context.workers), Fraction(1))]
    except UnscriptedError as stop:
        roll = stop.question
    return [
        (after, workers, chance * rest)
        for reading, chance in dice(throws_of(roll), roll.read)
        for after, workers, rest in every_way(ruleset, state, choose, dice, (*script, reading))
    ]


def identity(state):
    hurt = tuple(state.nonlethal(each) for each in state.fighters)
    return _untold(state.position), tuple(state.hit_points.values()), hurt, state.ending


def _untold(position):
    """Where a lost weapon lands is only for the story, unless it is at its owner's feet."""
    if isinstance(position, disarm.Position) and position.outcome and position.outcome.landing:
        lost = tuple(each._replace(landing=None) for each in position.lost)
        is_away = position.outcome.landing.distance > 0
        return position.outcome.result, is_away, lost, position.conditions
    return position


def tally(ways):
    chances = Counter()
    for after, workers, chance in ways:
        chances[identity(after), after.round, workers] += chance
    return chances
