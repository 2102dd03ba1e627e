"""Plain value iteration over whole states, real hit points included, straight from the rules."""

from itertools import product

from py_rules.engine.questions import InSecret, Pick, Roll
from tests.odds import plain
from tests.odds.sweeps import matrix_value

_SETTLED = 1e-7


class WholeGame:
    """Side A maximises. `worth` gives a state's value if it is settled, or else `None`."""

    def __init__(self, ruleset, goal, worth):
        self._ruleset, self._outlook = ruleset, ruleset.outlook()
        self._goal, self._worth = goal, worth
        self._trees, self._places, self._queue = {}, {}, []

    def value(self, state, stalemate=0.0, rounds=0):
        """`rounds` is how many must end with the bout still going, if that is the goal."""
        root = self._leaf(state, rounds)
        for key, each, left in self._queue:
            self._trees[key] = self._tree(each, left, ())
        values, change = dict.fromkeys(self._trees, stalemate), 1
        while change > _SETTLED:
            swept = {key: _evaluate(tree, values) for key, tree in self._trees.items()}
            values, change = swept, max(abs(swept[key] - values[key]) for key in swept)
        return _evaluate(root, values)

    def _leaf(self, state, rounds):
        if (worth := self._worth(state, rounds)) is not None:
            return "worth", worth
        found = plain.identity(state), rounds
        if found not in self._places:
            self._places[found] = len(self._queue)
            self._queue.append((len(self._queue), state, rounds))
        return "state", self._places[found]

    def _tree(self, state, rounds, script):
        def choose(choice):
            return None if self._outlook.is_main(choice) else self._outlook.usual(state, choice)

        try:
            after = self._ruleset.step(state, plain.ScriptedTable(script, choose))
        except plain.UnscriptedError as stop:
            question = stop.question
        else:
            return self._leaf(after, max(0, rounds - (after.round - state.round)))

        def onward(answer):
            return self._tree(state, rounds, (*script, answer))

        if isinstance(question, Roll):
            falls = plain.counted_faces(plain.throws_of(question), question.read)
            return "dice", [(float(chance), onward(reading)) for reading, chance in falls]
        choices = question.choices if isinstance(question, InSecret) else (question,)
        menus = [[Pick(o) for o in self._outlook.candidates(state, c, self._goal)] for c in choices]
        sides = [state.fighters[each.fighter].side for each in choices]
        if len(choices) == 1:
            return sides[0], [onward(pick) for pick in menus[0]]
        assert sides == ["a", "b"]
        cells = [onward(picks) for picks in product(*menus)]
        width = len(menus[1])
        return "both", [cells[at : at + width] for at in range(0, len(cells), width)]


def _evaluate(tree, values):
    kind, body = tree
    if kind == "worth":
        return body
    if kind == "state":
        return values[body]
    if kind == "dice":
        return sum(chance * _evaluate(each, values) for chance, each in body)
    if kind == "both":
        return matrix_value([[_evaluate(each, values) for each in row] for row in body])
    return (max if kind == "a" else min)(_evaluate(each, values) for each in body)
