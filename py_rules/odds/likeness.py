"""Finding the nodes of a game that play on alike, so that one can be solved for all."""

from collections.abc import Hashable
from operator import add

from py_rules.engine.linear import gather
from py_rules.odds.game import ENDS, Game
from py_rules.odds.work import Job


def kinds_of_node(game: Game, size: int) -> Job[list[int]]:
    """Number the first `size` nodes by kind, in order of appearance. Each end is a kind.

    All start as one kind, which is split for as long as two of a kind lead to different kinds.
    """
    nodes = game.nodes[len(ENDS) : size]
    used = sorted({each for node in nodes for row in node.results for each in row})
    places, ways = {result: at for at, result in enumerate(used)}, dict[Hashable, int]()
    # Each way's number leaves room to add a kind to it, since numbers sort faster than pairs.
    results = [
        (
            [ways.setdefault((change, p), len(ways)) * size for change, _, p in result],
            gather([node for _, node, _ in result]),
        )
        for result in map(game.results.__getitem__, used)
    ]
    grids = [
        (len(node.results), gather([places[each] for row in node.results for each in row]))
        for node in nodes
    ]
    kinds = [*range(len(ENDS)), *[len(ENDS)] * len(nodes)]
    while True:
        yield 0.0
        seen: dict[Hashable, int] = {}
        leads = tuple(
            [
                seen.setdefault(tuple(sorted(map(add, own, onward(kinds)))), len(seen))
                for own, onward in results
            ]
        )
        found: dict[Hashable, int] = {end: end for end in range(len(ENDS))}
        split = [*found.values()]
        split += [found.setdefault((rows, grid(leads)), len(found)) for rows, grid in grids]
        if split == kinds:
            return kinds
        kinds = split
