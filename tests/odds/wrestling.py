"""Arm wrestling, written from the rules page and sharing no code with it. A 90° push stuns."""

from collections import Counter
from functools import cache
from itertools import product

import icepool
from icepool import d

_GRIP = 1
"""No angle that a push can reach."""


def _push(bonus):
    steps = (21, 41, 56, 71, 86, 96)
    return (d(100) + bonus).map(lambda roll: 15 * sum(roll >= step for step in steps))


@cache
def chance(a_bonus, b_bonus, first=0, angle=0, pushed=None):
    """W4 to W8: side A's chance. `first` is 1 or -1 for who has initiative, and 0 after it.

    `pushed` is the opening push, if that has been rolled.
    """
    pushes = {1: _push(a_bonus), -1: -_push(b_bonus)}
    seconds = {1: _push(a_bonus + 20), -1: -_push(b_bonus + 20)}

    def together(a, b):
        if (a == 90) == (b == -90):
            return a + b
        return a + seconds[1] if a == 90 else b + seconds[-1]

    def countered(push):
        if push == 90 * first:
            return push + seconds[first]
        return push + pushes[-first].map(lambda c: c + seconds[-first] if abs(c) == 90 else c)

    swing = icepool.map(together, pushes[1], pushes[-1])
    opening = icepool.Die([pushed or pushes[first]]).map(countered) if first else angle

    def later(angle):
        if angle == _GRIP:
            return opening
        return angle + swing if abs(angle) < 90 else angle

    # From one outcome, since icepool misweighs a starting die that has ended on some faces.
    return icepool.Die([_GRIP]).map(later, repeat="inf").probability(">=", 90)


def _falls(bonus):
    return [(degrees, ways / 100) for degrees, ways in _push(bonus).items()]


@cache
def _counted_pushes(a_bonus, b_bonus, first):
    """W5 to W7: by the round's swing and its pushes of 60° or more, their chance."""
    bonus, found = {1: a_bonus, -1: b_bonus}, Counter()
    lead = first or 1
    for (x, p), (y, q) in product(_falls(bonus[lead]), _falls(bonus[-lead])):
        made, stunner = [(lead, x), (-lead, y)], None
        if x == 90 and (first or y != 90):
            made, stunner = made[:1], lead
        elif y == 90 and x != 90:
            made, stunner = made if first else made[1:], -lead
        for z, r in _falls(bonus[stunner] + 20) if stunner else [(0, 1)]:
            pushes = [*made, (stunner or 0, z)]
            found[sum(s * d for s, d in pushes), sum(d >= 60 for _, d in pushes)] += p * q * r
    return found


@cache
def _won_and_lost(a_bonus, b_bonus):
    """T1 to T3, for 1st-level fighters, who save on 14. A foul is neither a win nor a loss."""

    def before(later, first, fresh, angle):
        clean, won, lost = (7 + fresh) / 20, 0, 0
        for (swing, risky), p in _counted_pushes(a_bonus, b_bonus, first).items():
            after = later.get(angle + swing, (angle + swing > 0, angle + swing < 0))
            won, lost = won + p * clean**risky * after[0], lost + p * clean**risky * after[1]
        return won, lost

    values = dict.fromkeys(range(-75, 90, 15), (0, 0))
    for fresh in [0] * 30 + [1, 2, 3, 4, 5]:
        values = {angle: before(values, 0, fresh, angle) for angle in values}
    return {first: before(values, first, 6, 0) for first in (1, -1)}


@cache
def with_fouls(a_base, b_base):
    """Side A's chance of a whole bout in a tournament, at equal Dexterity."""
    ends = [
        _won_and_lost(a_base + a, b_base + b)[first]
        for six, four in product(range(1, 7), range(1, 5))
        for a, b, first in ((six, four, 1), (four, six, -1))
    ]
    return sum(won for won, _ in ends) / sum(map(sum, ends))
