"""The game that is left when hit points are fixed: positions that lead only to one another.

It is solved by policy iteration. The last strategies are tried first, since neighbouring hit
points mostly share them, and they are kept only if no other move does better.
"""

from collections.abc import Sequence
from itertools import compress, repeat
from operator import add, gt, sub
from typing import NamedTuple, TypeAlias

from py_rules.engine.linear import Elimination, Gather, SparseRows, gather
from py_rules.odds.matrix import Mix, best_mixes
from py_rules.odds.work import Job

RESIDUAL = 1e-12
"""How far from optimal a move may be, as a share of the largest value."""
_BOLD_TRIES = 8
_MOST_TRIES = 200
_NODES_A_SLICE = 150

Terms: TypeAlias = Sequence[tuple[int, float]]
Row: TypeAlias = dict[int, float]
_OURS, _THEIRS = (True, False), (False, True)
"""Whether a node has several rows, and whether it has several columns."""


class _Turns(NamedTuple):
    """All the moves at the nodes where only one side has a choice."""

    nodes: Sequence[int]
    """For each move, its node."""
    values: Gather
    worths: Gather


class Stage:
    def __init__(self, grids: Sequence[Sequence[Sequence[int]]], loops: Sequence[Row]) -> None:
        """Each node has a grid of results. `loops` says which nodes each result can stay among."""
        self._grids, self._loops, self._staying = grids, loops, SparseRows(loops)
        self._rows = [[gather(row) for row in grid] for grid in grids]
        self._columns = [[gather(each) for each in zip(*grid, strict=True)] for grid in grids]
        shapes = [(len(grid) > 1, len(grid[0]) > 1) for grid in grids]
        self._ours, self._theirs = (self._turns(shapes, each) for each in (_OURS, _THEIRS))
        self._clashes = [node for node, shape in enumerate(shapes) if all(shape)]
        first: Mix = ((0, 1.0),)
        self._mixes = [(first, first)] * len(grids)
        self._played: list[Terms] = [[(grid[0][0], 1.0)] for grid in grids]
        self._results = [grid[0][0] for grid in grids]
        """The first result that each node plays. It is the only one, unless both sides choose."""
        self._system, self._equations = Elimination(len(grids)), [Row()] * len(grids)
        self._changed = set(range(len(grids)))
        self.worst = 0.0
        """The largest residual that was left in any solve."""

    def _turns(self, shapes: Sequence[tuple[bool, bool]], wanted: tuple[bool, bool]) -> _Turns:
        nodes = (node for node, shape in enumerate(shapes) if shape == wanted)
        moves = [(node, each) for node in nodes for row in self._grids[node] for each in row]
        owners = [node for node, _ in moves]
        return _Turns(owners, gather(owners), gather([result for _, result in moves]))

    def solve(self, leaving: Sequence[float]) -> Job[list[float]]:
        """Return each node's value. `leaving` is each result's worth where hit points change."""
        for attempt in range(_MOST_TRIES):
            if self._changed:
                yield from self._factorise()
            constants = list(map(leaving.__getitem__, self._results))
            for node in self._clashes:
                constants[node] = sum([leaving[each] * p for each, p in self._played[node]])
            values = self._system.solve(constants)
            worths = list(map(add, leaving, self._staying.times(values)))
            slack = RESIDUAL * max(values)
            gaps = []
            for node in self._doubtful(values, worths, slack):
                ours, theirs = self._gaps(node, worths, values[node])
                if ours > slack or theirs > slack:
                    gaps.append((node, ours, theirs))
            if not gaps:
                break
            yield 0.0
            yield from self._improve(gaps, worths, slack, is_bold=attempt < _BOLD_TRIES)
        else:
            self.worst = max(self.worst, *(max(gap) for _, *gap in gaps))
        return values

    def _doubtful(
        self, values: Sequence[float], worths: Sequence[float], slack: float
    ) -> list[int]:
        """List the nodes where another move may do better."""
        ours, theirs = self._ours, self._theirs
        gains = map(sub, ours.worths(worths), ours.values(values))
        savings = map(sub, theirs.values(values), theirs.worths(worths))
        nodes = {
            *compress(ours.nodes, map(gt, gains, repeat(slack))),
            *compress(theirs.nodes, map(gt, savings, repeat(slack))),
        }
        return [*nodes, *self._clashes]

    def _gaps(self, node: int, worths: Sequence[float], value: float) -> tuple[float, float]:
        """Return what each side would gain by its best other move."""
        rows, columns = self._mixes[node]
        return (
            max(_blend(self._columns[node], columns, worths)) - value,
            value - min(_blend(self._rows[node], rows, worths)),
        )

    def _improve(
        self,
        gaps: Sequence[tuple[int, float, float]],
        worths: Sequence[float],
        slack: float,
        *,
        is_bold: bool,
    ) -> Job[None]:
        """Changing both sides at once is quick, but can go round in circles. Letting the foe
        find its best reply before each change of ours cannot."""
        replying = [] if is_bold else [node for node, _, theirs in gaps if theirs > slack]
        for node in replying:
            rows = self._mixes[node][0]
            replies = list(_blend(self._rows[node], rows, worths))
            self._play(node, rows, ((replies.index(min(replies)), 1.0),))
        for count, (node, _, _) in enumerate(() if replying else gaps, 1):
            self._play(node, *self._best(node, worths, slack))
            if not count % _NODES_A_SLICE:
                yield 0.0

    def _best(self, node: int, worths: Sequence[float], slack: float) -> tuple[Mix, Mix]:
        matrix = [row(worths) for row in self._rows[node]]
        rows, columns = ([move for move, _ in mix] for mix in self._mixes[node])
        if len(rows) > 1 and len(columns) > 1:
            # The same moves in other shares will often do.
            ours, theirs = best_mixes([[matrix[r][c] for c in columns] for r in rows])
            ours = tuple((rows[at], share) for at, share in ours)
            theirs = tuple((columns[at], share) for at, share in theirs)
            ceiling = max(_blend(self._columns[node], theirs, worths))
            if ceiling - min(_blend(self._rows[node], ours, worths)) <= slack:
                return ours, theirs
        return best_mixes(matrix)

    def _play(self, node: int, rows: Mix, columns: Mix) -> None:
        grid = self._grids[node]
        self._mixes[node] = rows, columns
        self._played[node] = [(grid[r][c], p * q) for r, p in rows for c, q in columns]
        self._results[node] = self._played[node][0][0]
        self._changed.add(node)

    def _factorise(self) -> Job[None]:
        for node in self._changed:
            row = self._equations[node] = {}
            for result, share in self._played[node]:
                for onward, chance in self._loops[result].items():
                    row[onward] = row.get(onward, 0) + share * chance
        for count, _ in enumerate(self._system.eliminate(self._equations, self._changed), 1):
            if not count % _NODES_A_SLICE:
                yield 0.0
        self._changed = set()


def _blend(lines: Sequence[Gather], mix: Mix, worths: Sequence[float]) -> Sequence[float]:
    """Return what a mix is worth against each of the other side's moves."""
    move, share = mix[0]
    if len(mix) == 1:
        return lines[move](worths)
    blend = [share * each for each in lines[move](worths)]
    for move, share in mix[1:]:
        blend = [had + share * each for had, each in zip(blend, lines[move](worths), strict=True)]
    return blend
