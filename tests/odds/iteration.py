"""Plain value iteration over whole states, real hit points included, straight from the rules."""

from itertools import product

from py_rules.engine.questions import InSecret, Pick, Roll
from tests.odds import plain
from tests.odds.sweeps import matrix_value

_SETTLED = 1e-7


class _Table(plain.ScriptedTable):
    """Keeps the parts that ask nothing, such as menus, which take most of a step's time."""

    is_heard = False

    def __init__(self, script, choose, known):
        super().__init__(script, choose)
        self._known, self._asked = known, 0

    def ask(self, question):
        self._asked += 1
        return super().ask(question)

    def part(self, key, play, *, lasting=False):  # noqa: ARG002
        if key in self._known:
            return self._known[key]
        asked, result = self._asked, play(self)
        if asked == self._asked:
            self._known[key] = result
        return result


class WholeGame:
    """Side A maximises. `goal` only says which options are weighed."""

    def __init__(self, ruleset, goal):
        self._ruleset, self._odds_model, self._goal = ruleset, ruleset.odds_model(), goal
        self._steps = {}

    def value(self, start, worth, stalemate=0.0, rounds=0):
        """`worth` gives a state's value, or `None`, from it and what is left of `rounds`."""
        queue, places = [], {}

        def linked(tree, left):
            kind, body = tree
            if kind != "after":
                return kind, [(label, linked(each, left)) for label, each in body]
            state, passed = body
            left = max(0, left - passed)
            if (settled := worth(state, left)) is not None:
                return "worth", settled
            place = places.setdefault((plain.identity(state), left), len(queue))
            if place == len(queue):
                queue.append((state, left))
            return "state", place

        root = linked(("after", (start, 0)), rounds)
        trees = [linked(self._step(state), left) for state, left in queue]
        values, change = [stalemate] * len(trees), 1
        while change > _SETTLED:
            swept = [_evaluate(tree, values) for tree in trees]
            values, change = swept, max(abs(a - b) for a, b in zip(swept, values, strict=True))
        return _evaluate(root, values)

    def _step(self, state):
        if (key := plain.identity(state)) not in self._steps:
            self._steps[key] = self._tree(state, (), {})
        return self._steps[key]

    def _tree(self, state, script, known):
        def choose(choice):
            return (
                None if self._odds_model.is_main(choice) else self._odds_model.usual(state, choice)
            )

        try:
            after = self._ruleset.step(state, _Table(script, choose, known))
        except plain.UnscriptedError as stop:
            question = stop.question
        else:
            return "after", (after, after.round - state.round)

        def onward(answer):
            return self._tree(state, (*script, answer), known)

        if isinstance(question, Roll):
            falls = plain.counted_faces(plain.throws_of(question), question.read)
            return "dice", [(float(chance), onward(reading)) for reading, chance in falls]
        choices = question.choices if isinstance(question, InSecret) else (question,)
        menus = [
            [Pick(o) for o in self._odds_model.candidates(state, c, self._goal)] for c in choices
        ]
        sides = [state.fighters[each.fighter].side for each in choices]
        if len(choices) == 1:
            return sides[0], [(None, onward(pick)) for pick in menus[0]]
        assert sides == ["a", "b"]
        return "both", [(len(menus[1]), onward(picks)) for picks in product(*menus)]


def _evaluate(tree, values):
    kind, body = tree
    if kind == "worth":
        return body
    if kind == "state":
        return values[body]
    if kind == "dice":
        return sum(chance * _evaluate(each, values) for chance, each in body)
    worths = [_evaluate(each, values) for _, each in body]
    if kind == "both":
        width = body[0][0]
        return matrix_value([worths[at : at + width] for at in range(0, len(worths), width)])
    return (max if kind == "a" else min)(worths)
