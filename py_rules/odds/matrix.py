"""One zero-sum game of simultaneous moves. Rows maximise and columns minimise."""

from collections.abc import Sequence
from typing import TypeAlias

Matrix: TypeAlias = Sequence[Sequence[float]]
Mix: TypeAlias = tuple[tuple[int, float], ...]
"""The moves that are played, each with its share."""

_TINY = 1e-12


def best_mixes(matrix: Matrix) -> tuple[Mix, Mix]:
    """Return both sides' best mixes. Of equally good pure moves, the earliest is taken."""
    floors, ceilings = list(map(min, matrix)), list(map(max, zip(*matrix, strict=True)))
    floor, ceiling = max(floors), min(ceilings)
    if floor >= ceiling:
        return ((floors.index(floor), 1.0),), ((ceilings.index(ceiling), 1.0),)
    if len(floors) == len(ceilings) == 2:
        (a, b), (c, d) = matrix
        row, column = (d - c) / ((a - b) + (d - c)), (d - b) / ((a - c) + (d - b))
        return ((0, row), (1, 1 - row)), ((0, column), (1, 1 - column))
    return _simplex(matrix, min(floors), max(ceilings))


def _simplex(matrix: Matrix, lowest: float, highest: float) -> tuple[Mix, Mix]:
    """Run the simplex method on a condensed tableau, with payoffs scaled to between 1 and 2."""
    height, width, span = len(matrix), len(matrix[0]), highest - lowest
    tableau = [[1 + (each - lowest) / span for each in row] + [1.0] for row in matrix]
    tableau.append([-1.0] * width + [0.0])
    # Columns are labelled from 0, and rows from `width`.
    across, down = list(range(width)), list(range(width, width + height))
    for _ in range(20 * (width + height)):
        costs = tableau[height][:width]
        column = costs.index(min(costs))
        ratios = [
            (line[width] / line[column], -line[column], index)
            for index, line in enumerate(tableau[:height])
            if line[column] > _TINY
        ]
        if costs[column] > -1e-15 or not ratios:
            break
        row = min(ratios)[2]
        _pivot(tableau, row, column)
        across[column], down[row] = down[row], across[column]
    rows = [(label - width, tableau[height][at]) for at, label in enumerate(across)]
    columns = [(label, tableau[at][width]) for at, label in enumerate(down) if label < width]
    return _mix([each for each in rows if each[0] >= 0]), _mix(columns)


def _pivot(tableau: list[list[float]], row: int, column: int) -> None:
    pivot = tableau[row][column]
    tableau[row][column] = 1.0
    lead = tableau[row] = [each / pivot for each in tableau[row]]
    for index, line in enumerate(tableau):
        if index != row and (factor := line[column]):
            line[column] = 0.0
            tableau[index] = [each - factor * by for each, by in zip(line, lead, strict=True)]


def _mix(weights: list[tuple[int, float]]) -> Mix:
    played = sorted(each for each in weights if each[1] > 0)
    total = sum(weight for _, weight in played)
    return tuple((move, weight / total) for move, weight in played)
