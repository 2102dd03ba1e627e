"""One against one as a graph of positions. Each is explored once, whatever the hit points."""

from collections.abc import Hashable
from itertools import product
from typing import NamedTuple, TypeAlias

from py_rules.engine.questions import Answers, Choice, Option, Pick
from py_rules.engine.state import other
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.chain import position_key, restarted
from py_rules.odds.explorer import Explorer, Fork, Lottery
from py_rules.odds.goals import Aim
from py_rules.odds.losses import Markers, loss
from py_rules.odds.work import Job, TooMuchError

MOST_NODES = 4000
_MOST_MET = 500
ENDS = (0.0, 0.5, 1.0)
"""What the first nodes are worth. Play stops at them."""

Change: TypeAlias = tuple[int, int, int]
"""Damage to the side that is advised, damage to its foe, and rounds held."""
Result: TypeAlias = tuple[tuple[Change, int, float], ...]
"""Each way that a pair of moves can go: what changes, the next node, and its chance."""


class Node(NamedTuple):
    choice: Choice | None
    options: list[Option]
    """The advised side's moves. Empty if it has no choice here."""
    results: list[list[int]]
    """By its move and then the foe's, a place in `Game.results`."""


class _Site(NamedTuple):
    state: AnyState
    given: Answers
    is_plain: bool
    fork: Fork | None
    """The choices that come next, if they are known."""


class Game:
    def __init__(self, ruleset: AnyRuleset, aim: Aim) -> None:
        self.aim, self._ruleset, self._markers = aim, ruleset, Markers()
        self._explorer = Explorer(ruleset, self._markers)
        self.nodes = [Node(None, [], [])] * len(ENDS)
        self.explored = len(ENDS)
        """So many nodes lead only to one another. Another job may be part-way through the rest."""
        self.results: list[Result] = []
        self._result_places: dict[Result, int] = {}
        self._places: dict[Hashable, int] = {}
        self._sites: list[_Site] = []
        self._states: dict[Hashable, AnyState] = {}
        self._met: dict[int, tuple[object, int]] = {}
        """By their ids, the latest positions that steps have led to, with their nodes."""

    def reach(self, state: AnyState, given: Answers) -> Job[int]:
        """Explore all that can follow from a step so far, and return its node."""
        root = self._place(state, given, is_plain=bool(given))
        first = len(self.nodes)
        # A job may be dropped at any yield, so a node is only added when it is whole.
        while (done := len(self.nodes) - len(ENDS)) < len(self._sites):
            if len(self._sites) > MOST_NODES:
                raise TooMuchError("positions")
            progress = (len(self.nodes) - first) / (len(self._sites) + len(ENDS) - first + 2)
            node = yield from self._expand(self._sites[done], progress)
            if len(self.nodes) - len(ENDS) == done:
                self.nodes.append(node)
        self.explored = len(self.nodes)
        self._explorer.forget()
        self._met = {}
        return root

    def is_mid_step(self, node: int) -> bool:
        return bool(self._sites[node - len(ENDS)].given)

    def _place(
        self, state: AnyState, given: Answers, fork: Fork | None = None, *, is_plain: bool = False
    ) -> int:
        key = position_key(self._explorer.odds_model, state)
        place = self._places.setdefault((key, *given.items()), len(self._sites))
        if place == len(self._sites):
            if key not in self._states:
                self._states[key] = restarted(self._explorer.odds_model, state)
            self._sites.append(_Site(self._states[key], given, is_plain, fork))
        return place + len(ENDS)

    def _node_after(self, state: AnyState) -> int:
        if state.modifiers:
            return self._place(state, {})
        # Steps that share a part share its very position, which is slow to look up by value.
        met = self._met.get(id(state.position))
        if met is None:
            if len(self._met) > _MOST_MET:
                self._met = {}
            met = self._met[id(state.position)] = state.position, self._place(state, {})
        return met[1]

    def _expand(self, site: _Site, progress: float) -> Job[Node]:
        state, explorer = site.state, self._explorer
        if (fork := site.fork) is None:
            lottery = explorer.explore(state, site.given, is_plain=site.is_plain)
            fork = lottery.branches[0][0]
            if len(lottery.branches) > 1 or not isinstance(fork, Fork):
                yield progress
                return Node(None, [], [[self._result(site, lottery)]])
        by_side = {state.fighters[str(each.fighter)].side: each for each in fork.choices}
        own, foes = by_side.get(self.aim.side), by_side.get(other(self.aim.side))
        rows, columns = self._moves(state, own), self._moves(state, foes)
        results: list[list[int]] = [[] for _ in rows]
        for (index, row), column in product(enumerate(rows), columns):
            given = {**fork.given, **row, **column}
            lottery = explorer.explore(state, given, is_plain=site.is_plain)
            results[index].append(self._result(site, lottery))
            yield progress
        options = [pick.option for row in rows for pick in row.values()]
        # Moves of the foe's that come to the same thing are one move.
        distinct = dict.fromkeys(zip(*results, strict=True))
        return Node(own, options, [list(row) for row in zip(*distinct, strict=True)])

    def _moves(self, state: AnyState, choice: Choice | None) -> list[dict[str, Pick]]:
        if choice is None or self.aim.goal is None:
            return [{}]
        odds_model = self._explorer.odds_model
        options = odds_model.candidates(state, choice, self.aim.goal)
        # Of moves that are equally good, the first is advised, so the natural one goes first.
        natural = odds_model.quick(state, choice, self.aim.goal).option
        return [{choice.key: Pick(o)} for o in sorted(options, key=lambda o: o is not natural)]

    def _result(self, site: _Site, lottery: Lottery) -> int:
        state, aim, odds_model = site.state, self.aim, self._explorer.odds_model
        own, foe = state.fighters
        if state.fighters[own].side != aim.side:
            own, foe = foe, own
        weights: dict[tuple[int, int, int, int], int] = {}
        for after, _, ways in lottery.branches:
            if isinstance(after, Fork):
                key = 0, 0, 0, self._place(state, after.given, after, is_plain=site.is_plain)
            else:
                worth = aim.by_position(odds_model, after)
                key = (
                    loss(self._ruleset, state, after, own),
                    loss(self._ruleset, state, after, foe),
                    aim.rounds_held(odds_model, state, after),
                    self._node_after(after) if worth is None else ENDS.index(worth),
                )
            weights[key] = weights.get(key, 0) + ways
        chances: dict[tuple[Change, int], float] = {}
        for (taken, dealt, held, node), ways in weights.items():
            damages, total = self._markers.joint(taken, dealt)
            for to_own, to_foe, damage_ways in damages:
                way = (to_own, to_foe, held), node
                chances[way] = chances.get(way, 0) + ways * damage_ways / (lottery.total * total)
        result = tuple(sorted((*way, chance) for way, chance in chances.items()))
        place = self._result_places.setdefault(result, len(self.results))
        if place == len(self.results):
            self.results.append(result)
        return place
