"""Arm wrestling in icepool, written from the rules page. A push of 90° stuns."""

from functools import cache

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
