"""Where a grip leads, worked out for all angles at once.

A round's swing owes nothing to the angle, and the next angle owes nothing to the wrestlers. So the
rules are run once for each, where a search would play every swing at every angle for every pair.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import inf, prod
from operator import mul
from typing import Any, NamedTuple, TypeAlias

from py_rules.engine.linear import Elimination, Gather, gather
from py_rules.engine.odds_model import Leap
from py_rules.engine.questions import Roll
from py_rules.games.adnd.arm_wrestling.flows import Reader, Reading, clean_flows
from py_rules.games.adnd.arm_wrestling.fouls import save_roll
from py_rules.games.adnd.arm_wrestling.position import Contest, Match, calls_fouls, wrestlers
from py_rules.games.adnd.arm_wrestling.pushes import push_roll, swung

_MOST_ANGLES = 24
"""A table with finer steps is left to the search, which can pause."""
_WON, _LOST = -2, -1
"""The places of a bout's two ends, which follow those of the angles."""

Values: TypeAlias = Sequence[list[float]]
"""For each figure of a `Leap`, its value at each place."""
_AT_THE_ENDS = ([1.0, 0.0], [0.0, 1.0], [0.0, 0.0], [0.0, 0.0])


class _Stage(NamedTuple):
    """What a match has besides its angle and its secret dice."""

    initiative: int | None
    save_bonus: int


class _Round:
    """One kind of round: its swings, and the readings that each needs."""

    def __init__(self, state: Contest, match: Match) -> None:
        flows = list(clean_flows(state, match))
        self.swings = sorted({each.swing for each in flows})
        self.pushes, self._pushes_of = _indexed([each.pushes for each in flows])
        self.saves, self._saves_of = _indexed([each.saves for each in flows])
        self._flows_of = [
            gather([at for at, each in enumerate(flows) if each.swing == swing])
            for swing in self.swings
        ]

    def pushed(self, chances: Sequence[float]) -> list[float]:
        """Given the chance of each of `pushes`, return that of each flow's."""
        return [prod(each(chances)) for each in self._pushes_of]

    def saved(self, chances: Sequence[float]) -> list[float]:
        return [prod(each(chances)) for each in self._saves_of]

    def swung(self, pushed: Sequence[float], saved: Sequence[float]) -> list[float]:
        """Return the chance of each swing, with no foul."""
        flows = list(map(mul, pushed, saved))
        return [sum(each(flows)) for each in self._flows_of]


def _indexed(lists: Sequence[Sequence[Reading]]) -> tuple[list[Reading], list[Gather]]:
    distinct = list(dict.fromkeys(each for readings in lists for each in readings))
    return distinct, [gather([distinct.index(each) for each in readings]) for readings in lists]


class _Moves(NamedTuple):
    """What each swing does in one stage."""

    places: list[list[int]]
    """By the angle's place, where each swing leads."""
    onward: list[Gather]
    """The same, as getters."""
    stage: _Stage
    """The one that follows."""


class Race:
    """For one set of options, and any wrestlers."""

    def __init__(self, state: Contest) -> None:
        """`state` is any in which the grip is taken."""
        self.options, self._sample = state.options, state
        self.rounds = {each: _Round(*self._at(_Stage(each, 0), 0)) for each in (None, 0, 1)}
        self.push_names = sorted({e[:2] for each in self.rounds.values() for e in each.pushes})
        self._angles = self._reach()
        self._moves: dict[_Stage, _Moves] = {}
        self._chances: dict[Hashable, Mapping[object, float]] = {}
        self._solved: dict[Hashable, Values] = {}
        self._pair: _Pair | None = None

    def leap(self, state: Contest) -> Leap | None:
        (match,) = state.position.matches
        if len(self._angles) > _MOST_ANGLES or match.angle not in self._angles:
            return None
        if not (self._pair and self._pair.is_in(state)):
            self._pair = _Pair(self, state)
        first = None if match.initiative is None else match.wrestlers.index(match.initiative)
        stage, place = _Stage(first, match.save_bonus), self._angles.index(match.angle)
        swings, moves = self._pair.swings(match, stage), self._moves_of(stage)
        later = self._values(self._pair, match, moves.stage)
        won, lost, fouled, rounds = (
            each[0] for each in _before(later, swings, [moves.onward[place]])
        )
        restart = swung(state, match, None, Reader(match)) if calls_fouls(state) else None
        return Leap(won, lost, fouled, rounds, restart)

    def chances(self, roll: Roll[Any]) -> Mapping[object, float]:
        """Return the chance of each reading of a roll of one die."""
        (die,) = roll.dice_rolls
        key = die.bonus, die.dice.sides, roll.read
        if key not in self._chances:
            totals = range(die.bonus + 1, die.bonus + die.dice.sides + 1)
            counts = Counter(map(roll.read, totals))
            self._chances[key] = {each: n / len(totals) for each, n in counts.items()}
        return self._chances[key]

    def _values(self, pair: "_Pair", match: Match, stage: _Stage) -> Values:
        # Wrestlers who differ only in what their secret dice make up have the same values.
        key = stage, pair.numbers(match, stage)
        if key not in self._solved:
            swings, moves = pair.swings(match, stage), self._moves_of(stage)
            if moves.stage == stage:
                columns = _looping(swings, moves)
            else:
                columns = _before(self._values(pair, match, moves.stage), swings, moves.onward)
            self._solved[key] = [a + b for a, b in zip(columns, _AT_THE_ENDS, strict=True)]
        return self._solved[key]

    def _moves_of(self, stage: _Stage) -> _Moves:
        if stage not in self._moves:
            swings, following = self.rounds[stage.initiative].swings, self._after(stage, 0, 0)[1]
            places = [
                [self._place(stage, angle, swing) for swing in swings] for angle in self._angles
            ]
            size = len(self._angles) + len(_AT_THE_ENDS[0])
            onward = [gather([place % size for place in row]) for row in places]
            self._moves[stage] = _Moves(places, onward, _Stage(None, following.save_bonus))
        return self._moves[stage]

    def _place(self, stage: _Stage, angle: int, swing: int) -> int:
        after, match = self._after(stage, angle, swing)
        if after.ending:
            return _WON if after.ending.winner == after.pair()[0].side else _LOST
        return self._angles.index(match.angle)

    def _reach(self) -> list[int]:
        """List the angles that a match can stand at, or at least too many of them."""
        angles = [0]
        swings = sorted({swing for each in self.rounds.values() for swing in each.swings})
        for angle in angles:
            for swing in swings if len(angles) <= _MOST_ANGLES else ():
                after, match = self._after(_Stage(None, 0), angle, swing)
                if not after.ending and match.angle not in angles:
                    angles.append(match.angle)
        return angles

    def _after(self, stage: _Stage, angle: int, swing: int) -> tuple[Contest, Match]:
        state, match = self._at(stage, angle)
        after = swung(state, match, swing, Reader(match))
        return after, after.position.matches[0]

    def _at(self, stage: _Stage, angle: int) -> tuple[Contest, Match]:
        (match,) = self._sample.position.matches
        first = None if stage.initiative is None else match.wrestlers[stage.initiative]
        return self._sample, match._replace(
            initiative=first, angle=angle, save_bonus=stage.save_bonus
        )


def _before(later: Values, swings: Sequence[float], onward: Sequence[Gather]) -> list[list[float]]:
    """Return the values one round earlier. A foul counts as a round, and a last round does not."""
    foul = max(0.0, 1 - sum(swings))
    *chances, rounds = later
    rounds = [each + 1 for each in rounds[:_WON]] + rounds[_WON:]
    # A swing that cannot happen must not turn an endless bout's length into no number at all.
    is_endless = inf in rounds
    columns = [
        [sum(map(mul, swings, each(column)), now) for each in onward]
        for column, now in zip(chances, (0.0, 0.0, foul), strict=True)
    ]
    lengths = [inf if is_endless else sum(map(mul, swings, each(rounds)), foul) for each in onward]
    return [*columns, lengths]


def _looping(swings: Sequence[float], moves: _Moves) -> list[list[float]]:
    """Return the values of a stage that leads back to itself."""
    rows: list[dict[int, float]] = []
    for places in moves.places:
        rows.append({})
        for place, chance in zip(places, swings, strict=True):
            if place >= 0 and chance:
                rows[-1][place] = rows[-1].get(place, 0) + chance
    system = Elimination(len(rows))
    for _ in system.eliminate(rows):
        pass
    last = [[0.0] * len(rows) + ends for ends in _AT_THE_ENDS]
    *chances, rounds = map(system.solve, _before(last, swings, moves.onward))
    return [*chances, [inf] * len(rows) if system.is_endless else rounds]


class _Pair:
    """The chances of two wrestlers' dice."""

    def __init__(self, race: Race, state: Contest) -> None:
        self._race, self._state = race, state
        self._pushes: dict[Hashable, dict[tuple[str, int], Roll[Any]]] = {}
        self._bonuses: dict[Hashable, tuple[int, ...]] = {}
        self._pushed: dict[Hashable, list[float]] = {}
        self._saves: dict[int, tuple[float, ...]] = {}
        self._saved: dict[_Stage, list[float]] = {}

    def is_in(self, state: Contest) -> bool:
        own = self._state
        is_alike = own.position.conditions == state.position.conditions
        return own.fighters is state.fighters and own.modifiers == state.modifiers and is_alike

    def numbers(self, match: Match, stage: _Stage) -> Hashable:
        """Return all that the values of a stage owe to the wrestlers and their secret dice."""
        if match.secret_dice not in self._bonuses:
            rolls = self._push_rolls(match).values()
            self._bonuses[match.secret_dice] = tuple(each.dice_rolls[0].bonus for each in rolls)
        saves = [self._passing(match, bonus) for bonus in range(stage.save_bonus + 1)]
        return self._bonuses[match.secret_dice], *saves

    def swings(self, match: Match, stage: _Stage) -> list[float]:
        race, key = self._race, (match.secret_dice, stage.initiative)
        round_ = race.rounds[stage.initiative]
        if key not in self._pushed:
            rolls = self._push_rolls(match)
            dice = {name: race.chances(roll) for name, roll in rolls.items()}
            chances = [dice[name, at].get((push,), 0.0) for name, at, push in round_.pushes]
            self._pushed[key] = round_.pushed(chances)
        if stage not in self._saved:
            passing = self._passing(match, stage.save_bonus)
            self._saved[stage] = round_.saved([passing[each.wrestler] for each in round_.saves])
        return round_.swung(self._pushed[key], self._saved[stage])

    def _push_rolls(self, match: Match) -> dict[tuple[str, int], Roll[Any]]:
        if match.secret_dice not in self._pushes:
            pair = wrestlers(self._state, match)
            adds = dict.fromkeys(pair, True)
            self._pushes[match.secret_dice] = {
                (name, at): push_roll(self._state, match, adds, name, (pair[at],))
                for name, at in self._race.push_names
            }
        return self._pushes[match.secret_dice]

    def _passing(self, match: Match, bonus: int) -> tuple[float, ...]:
        """Return each wrestler's chance to make a save against a foul."""
        if bonus not in self._saves:
            rolls = (
                save_roll(self._state, bonus, each, 1) for each in wrestlers(self._state, match)
            )
            self._saves[bonus] = tuple(self._race.chances(each).get(True, 0.0) for each in rolls)
        return self._saves[bonus]
