"""A game's value at every level of hit points, solved from the lowest up."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from py_rules.engine.linear import SparseRows
from py_rules.engine.odds_model import Goal
from py_rules.odds.game import ENDS, Change, Game, Result
from py_rules.odds.likeness import kinds_of_node
from py_rules.odds.matrix import Mix, best_mixes
from py_rules.odds.subgame import Row, Stage
from py_rules.odds.work import Job

DISCOUNT = 1e-7
"""The chance, each step, that play is called off. Without it a stalemate has no one value."""

Cell: TypeAlias = tuple[int, int, int]
"""What is left of each thing in a `Change`."""
_UNCHANGED = (0, 0, 0)
_MANY_CELLS = 100
"""From so many, it pays to find the nodes that play on alike."""


class Scale(NamedTuple):
    """How many hit points count as one, for each side. 0 if that side cannot fall."""

    own: float
    foe: float

    def cell(self, reserves: tuple[int, int], rounds: int) -> Cell:
        own, foe = (
            max(1, round(left / unit)) if unit else 1
            for left, unit in zip(reserves, self, strict=True)
        )
        return own, foe, max(1, rounds)


class Solution:
    def __init__(self, game: Game, scale: Scale) -> None:
        self._game, self.scale = game, scale
        self._size = game.explored
        self._values: dict[Cell, Sequence[float]] = {}
        self._changes: dict[Change, int] = {}
        self._leaving = SparseRows([])
        self._kinds: Sequence[int] = range(self._size)
        """For each node, the place of its value."""
        self._stage: Stage | None = None
        self._under_way: Job[None] | None = None
        self._fallen: dict[float, list[float]] = {}

    @property
    def error(self) -> float:
        """Return a bound on what was left unsolved, beyond the usual residual."""
        return self._stage.worst / DISCOUNT if self._stage else 0.0

    def covers(self, node: int) -> bool:
        """Return whether a node is solved. A later one is, if it only leads on to earlier ones."""
        if node < self._size:
            return True
        results = {each for row in self._game.nodes[node].results for each in row}
        onward = {target for each in results for _, target, _ in self._game.results[each]}
        return self._game.is_mid_step(node) and all(map(self.covers, onward))

    def solve(self, top: Cell) -> Job[None]:
        """Solve the cells up to `top`, without repeating any work that was done before."""
        cells = [
            (own, foe, rounds)
            for rounds, own in product(range(1, top[2] + 1), range(1, top[0] + 1))
            for foe in range(1, top[1] + 1)
            if (own, foe, rounds) not in self._values
        ]
        for done, cell in enumerate(cells):
            # The stage works on one cell at a time, so a job first finishes what another began.
            while cell not in self._values:
                self._under_way = self._under_way or self._solve_cell(cell, len(cells))
                if next(self._under_way, None) is None:
                    self._under_way = None
                yield done / len(cells)

    def _solve_cell(self, cell: Cell, cells: int) -> Job[None]:
        stage = self._stage or (yield from self._prepare(cells))
        onward: list[float] = []
        for change in self._changes:
            onward += self._after(cell, change) if change != _UNCHANGED else ENDS
        leaving = self._leaving.times(onward)
        self._values[cell] = array("d", (*ENDS, *(yield from stage.solve(leaving))))

    def value(self, node: int, cell: Cell) -> float:
        if node < self._size:
            return self._values[cell][self._kinds[node]]
        rows, columns, matrix = self.play(node, cell)
        return sum(p * q * matrix[r][c] for r, p in rows for c, q in columns)

    def play(self, node: int, cell: Cell) -> tuple[Mix, Mix, list[list[float]]]:
        """Return both sides' best mixes, and what each pair of moves is worth."""
        results = self._game.results
        matrix = [
            [self._worth(results[each], cell) for each in row]
            for row in self._game.nodes[node].results
        ]
        return *best_mixes(matrix), matrix

    def _worth(self, result: Result, cell: Cell) -> float:
        worth = 0.0
        for change, node, chance in self._scaled(result):
            later = cell[0] - change[0], cell[1] - change[1], cell[2] - change[2]
            settled = self._settled(later)
            if settled is None:
                settled = self.value(node, later)
            worth += chance * settled
        return worth

    def _settled(self, cell: Cell) -> float | None:
        worth = self._game.aim.falls(own=cell[0] <= 0, foe=cell[1] <= 0)
        if worth is None and cell[2] <= 0 and self._game.aim.goal is Goal.HOLD:
            return 1.0
        return worth

    def _after(self, cell: Cell, change: Change) -> Sequence[float]:
        later = cell[0] - change[0], cell[1] - change[1], cell[2] - change[2]
        return self._values.get(later) or self._fallen[self._settled(later) or 0.0]

    def _scaled(self, result: Result) -> Iterator[tuple[Change, int, float]]:
        yield _UNCHANGED, ENDS.index(self._game.aim.draw), DISCOUNT
        for (taken, dealt, held), node, chance in result:
            for own, p in _in_units(taken, self.scale.own):
                for foe, q in _in_units(dealt, self.scale.foe):
                    yield (own, foe, held), node, chance * p * q * (1 - DISCOUNT)

    def _prepare(self, cells: int) -> Job[Stage]:
        """Lay out each result as one product with the values that lie onward from a cell."""
        kinds = self._kinds
        if cells >= _MANY_CELLS:
            kinds = yield from kinds_of_node(self._game, self._size)
        nodes = list(dict(zip(kinds, self._game.nodes, strict=False)).values())[len(ENDS) :]
        size = len(ENDS) + len(nodes)
        # Only the ends are looked up among unchanged hit points.
        changes: dict[Change, int] = {_UNCHANGED: 0}
        used = sorted({each for node in nodes for row in node.results for each in row})
        leaving, loops = list[Row](), list[Row]()
        for result in used:
            away, staying = Row(), Row()
            for change, node, chance in self._scaled(self._game.results[result]):
                kind = kinds[node]
                if change == _UNCHANGED and kind >= len(ENDS):
                    staying[kind - len(ENDS)] = staying.get(kind - len(ENDS), 0) + chance
                else:
                    place = changes.setdefault(change, len(ENDS) + (len(changes) - 1) * size) + kind
                    away[place] = away.get(place, 0) + chance
            away.pop(0, None)
            leaving.append(away)
            loops.append(staying)
            yield 0.0
        places = {result: place for place, result in enumerate(used)}
        grids = [[[places[each] for each in row] for row in node.results] for node in nodes]
        self._kinds, self._fallen = kinds, {worth: [worth] * size for worth in ENDS}
        self._changes, self._leaving = changes, SparseRows(leaving)
        self._stage = Stage(grids, loops)
        return self._stage


@lru_cache(maxsize=256)
def _in_units(damage: int, unit: float) -> Sequence[tuple[int, float]]:
    """Round damage up or down to whole units by chance, so that its mean stays the same."""
    if not (unit and damage):
        return ((0, 1.0),)
    low, high = floor(damage / unit), ceil(damage / unit)
    over = damage / unit - low
    return ((low, 1.0),) if low == high else ((low, 1 - over), (high, over))
