"""Plain value iteration: every state's matrix game, again and again, until nothing changes."""

from itertools import product

from py_rules.odds.game import ENDS


def matrix_value(matrix):
    """By the textbook simplex method on a full tableau, with Bland's rule."""
    height, width = len(matrix), len(matrix[0])
    rows = [
        [each + 1 for each in row] + [float(index == slack) for slack in range(height)] + [1.0]
        for index, row in enumerate(matrix)
    ]
    costs = [-1.0] * width + [0.0] * (height + 1)
    while (column := next((j for j, c in enumerate(costs[:-1]) if c < -1e-12), None)) is not None:
        _, row = min((r[-1] / r[column], i) for i, r in enumerate(rows) if r[column] > 1e-12)
        lead = [each / rows[row][column] for each in rows[row]]
        *rows, costs = (
            lead
            if index == row
            else [a - line[column] * b for a, b in zip(line, lead, strict=True)]
            for index, line in enumerate([*rows, costs])
        )
    return 1 / costs[-1] - 1


def sweeps(game, top, draw=0.0):
    """Yield the values after each sweep, by (own hit points, foe's, rounds left, node).

    They start as a stalemate's, and there is no discount.
    """
    nodes = range(len(ENDS), len(game.nodes))
    values = dict.fromkeys(product(*(range(1, each + 1) for each in top), nodes), draw)

    def worth(own, foe, rounds, node):
        if own <= 0:
            return draw if foe <= 0 else 0.0
        if foe <= 0 or rounds <= 0:
            return 1.0
        return ENDS[node] if node < len(ENDS) else values[own, foe, rounds, node]

    def best(own, foe, rounds, node):
        return matrix_value(
            [
                [
                    sum(
                        chance * worth(own - taken, foe - dealt, rounds - held, onward)
                        for (taken, dealt, held), onward, chance in game.results[result]
                    )
                    for result in row
                ]
                for row in game.nodes[node].results
            ]
        )

    while True:
        values = {state: best(*state) for state in values}
        yield values


def converged(game, top, draw=0.0, tolerance=1e-7):
    earlier = None
    for values in sweeps(game, top, draw):
        if earlier and max(abs(values[each] - earlier[each]) for each in values) < tolerance:
            return values
        earlier = values
    raise AssertionError
