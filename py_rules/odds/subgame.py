"""The game that is left when hit points are fixed: positions that lead only to one another.

It is solved by policy iteration. The last strategies are tried first, since neighbouring hit
points mostly share them, and they are kept only if no other move does better.
"""

from collections.abc import Sequence
from operator import mul
from typing import TypeAlias

from py_rules.engine.linear import Elimination, Gather, gather
from py_rules.odds.matrix import Mix, best_mixes
from py_rules.odds.work import Job

RESIDUAL = 1e-12
"""How far from optimal a move may be, as a share of the largest value."""
_BOLD_TRIES = 8
_MOST_TRIES = 200
_NODES_A_SLICE = 150

Terms: TypeAlias = Sequence[tuple[int, float]]


class Stage:
    def __init__(self, grids: Sequence[Sequence[Sequence[int]]], loops: Sequence[Terms]) -> None:
        """Each node has a grid of results. `loops` says which nodes each result can stay among."""
        self._grids, self._loops = grids, loops
        self._rows = [[gather(row) for row in grid] for grid in grids]
        self._columns = [[gather(each) for each in zip(*grid, strict=True)] for grid in grids]
        self._staying = [
            (gather([node for node, _ in terms]), [chance for _, chance in terms])
            for terms in loops
        ]
        first: Mix = ((0, 1.0),)
        self._mixes = [(first, first)] * len(grids)
        self._played: list[Terms] = [[(grid[0][0], 1.0)] for grid in grids]
        self._system: Elimination | None = None
        self.worst = 0.0
        """The largest residual that was left in any solve."""

    def solve(self, leaving: Sequence[float]) -> Job[list[float]]:
        """Return each node's value. `leaving` is each result's worth where hit points change."""
        for attempt in range(_MOST_TRIES):
            system = self._system or (yield from self._factorise())
            values = system.solve([sum([leaving[r] * p for r, p in t]) for t in self._played])
            worths = [
                left + sum(map(mul, chances, nodes(values))) if chances else left
                for left, (nodes, chances) in zip(leaving, self._staying, strict=True)
            ]
            slack = RESIDUAL * max(values)
            gaps = []
            for node, value in enumerate(values):
                ours, theirs = self._gaps(node, worths, value)
                if ours > slack or theirs > slack:
                    gaps.append((node, ours, theirs))
            if not gaps:
                break
            yield 0.0
            yield from self._improve(gaps, worths, slack, is_bold=attempt < _BOLD_TRIES)
        else:
            self.worst = max(self.worst, *(max(gap) for _, *gap in gaps))
        return values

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
        self._system = None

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

    def _factorise(self) -> Job[Elimination]:
        rows = []
        for played in self._played:
            row: dict[int, float] = {}
            for result, share in played:
                for node, chance in self._loops[result]:
                    row[node] = row.get(node, 0) + share * chance
            rows.append(row)
        system = Elimination(len(rows))
        for count, _ in enumerate(system.eliminate(rows), 1):
            if not count % _NODES_A_SLICE:
                yield 0.0
        self._system = system
        return system


def _blend(lines: Sequence[Gather], mix: Mix, worths: Sequence[float]) -> Sequence[float]:
    """Return what a mix is worth against each of the other side's moves."""
    move, share = mix[0]
    if len(mix) == 1:
        return lines[move](worths)
    blend = [share * each for each in lines[move](worths)]
    for move, share in mix[1:]:
        blend = [had + share * each for had, each in zip(blend, lines[move](worths), strict=True)]
    return blend
