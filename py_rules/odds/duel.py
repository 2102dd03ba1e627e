"""Advice for one against one: the smallest solve that settles it, kept for later rounds."""

from math import prod, sqrt
from typing import NamedTuple

from py_rules.engine.odds_model import Goal
from py_rules.engine.questions import Answers, Choice, Option
from py_rules.engine.state import other
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.game import Game
from py_rules.odds.goals import Aim
from py_rules.odds.losses import reserve
from py_rules.odds.solver import Scale, Solution
from py_rules.odds.work import Job, spanning

TOLERANCE = 0.0005
_UNSEEN = 1e-5
_MOST_WORK = 40_000_000
"""Cells of hit points, times the terms that each must add up."""
_TERMS_A_NODE = 150
_FEWEST_CELLS = 16


class Move(NamedTuple):
    option: Option
    share: float
    chance: float
    """If it is made now, against the foe's best mix, and play is at its best afterwards."""


class Verdict(NamedTuple):
    chance: float
    tolerance: float | None
    """`None` if hit points had to be counted in steps, which has no known bound."""
    scale: Scale
    choice: Choice | None
    moves: list[Move]


class Duel:
    def __init__(self, ruleset: AnyRuleset, aim: Aim) -> None:
        self._ruleset, self.game = ruleset, Game(ruleset, aim)
        self._solutions: dict[Scale, Solution] = {}

    def solve(self, state: AnyState, given: Answers, rounds: int) -> Job[Verdict]:
        side = self.game.aim.side
        root = yield from spanning(self.game.reach(state, given), 0, 0.25)
        own, foe = (
            reserve(self._ruleset, state, state.on_side(each)[0].id) for each in (side, other(side))
        )
        self._solutions = {key: each for key, each in self._solutions.items() if each.covers(root)}
        cells = self._most_cells() / max(1, rounds)

        def at(scale: Scale, start: float, end: float) -> Job[Verdict]:
            return spanning(self._verdict(root, scale, (own, foe), rounds), start, end)

        # Hit points often make no difference. The true chance lies between that of a side whose
        # foe cannot fall and that of one that cannot fall itself, and those are far less work.
        if self.game.aim.goal is not Goal.OUTLAST and Scale(1, 1) not in self._solutions:
            low = yield from at(Scale(max(1, own / cells), 0), 0.25, 0.3)
            high = yield from at(Scale(0, max(1, foe / cells)), 0.3, 0.35)
            if high.chance - low.chance < TOLERANCE / 2:
                # A hopeless game says nothing about which move is best.
                return low if low.chance > TOLERANCE else high
        return (yield from at(self._scale(own, foe, cells), 0.35, 1))

    def _most_cells(self) -> float:
        terms = sum(map(len, self.game.results)) + _TERMS_A_NODE * len(self.game.nodes)
        return _MOST_WORK / terms

    def _scale(self, own: int, foe: int, cells: float) -> Scale:
        cells = max(cells, _FEWEST_CELLS)
        if own * foe <= cells:
            return Scale(1, 1)
        cells = max(cells * self._ruleset.odds_model().rough_share, _FEWEST_CELLS)
        for known in self._solutions:
            counts = known.cell((own, foe), 1)[:2]
            if all(known) and cells / 4 <= prod(counts) <= cells * 1.2:
                return known
        fewer = min(own, foe, int(sqrt(cells)))
        more = min(max(own, foe), int(cells / fewer))
        own_count, foe_count = (fewer, more) if own <= foe else (more, fewer)
        return Scale(own / own_count, foe / foe_count)

    def _verdict(
        self, root: int, scale: Scale, reserves: tuple[int, int], rounds: int
    ) -> Job[Verdict]:
        solution = self._solutions.setdefault(scale, Solution(self.game, scale))
        cell, node = scale.cell(reserves, rounds), self.game.nodes[root]
        yield from solution.solve(cell)
        rows, columns, matrix = solution.play(root, cell)
        value = solution.value(root, cell)
        # The natural move comes first, and is not passed over for a gain that nobody could see.
        shares = {0: 1.0} if min(matrix[0]) >= value * (1 - _UNSEEN) else dict(rows)
        moves = [
            Move(option, shares.get(at, 0.0), sum(matrix[at][c] * q for c, q in columns))
            for at, option in enumerate(node.options)
        ]
        tolerance = max(TOLERANCE, min(1.0, solution.error)) if max(scale) <= 1 else None
        return Verdict(value, tolerance, scale, node.choice, moves)
