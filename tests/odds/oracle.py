"""A round of `adnd-revised` in icepool, written from the rules page and sharing no code with it.

Ann (Strength 17, 150 lb) and Bob (Strength 16, 160 lb) are unarmored 1st-level fighters, who each
need 10 to hit AC 10. Both are upright and unpinned, and both won the last contest.
"""

from fractions import Fraction

import icepool
from icepool import d, d20

from tests.rulesets.adnd_revised.bouts import ann, bob

ANN, BOB = ann(strength=17, weight_lb=150), bob(strength=16, weight_lb=160)
ACTIONS = ("pin", "escape", "damage", "punch", "takedown", "throw", "move", "defend", "retrieve")

CONTEST = (d20 - 10 - 2 + 1, d20 - 10 - 3 + 1)  # C1 to C4
GRAPPLING, NOTHING = d(2), icepool.Die([0])  # A1: half of +1 is 0
PUNCHES = {
    (side, is_defended): (d20 + to_hit - 5 * is_defended >= 10).if_else(d(2) + 1, 0)
    for side, to_hit in enumerate((1, 0))
    for is_defended in (False, True)
}
CLASHES = ({"pin", "escape"}, {"pin", "throw"}, {"throw"})


def _effective(own, theirs, has_succeeded, foe_succeeded, margin):
    if not has_succeeded:
        return None
    if foe_succeeded and theirs == "defend" and own in {"throw", "move", "takedown", "damage"}:
        return None  # A5
    if foe_succeeded and {own, theirs} in CLASHES and margin <= 0:
        return None  # C11
    return None if foe_succeeded and own == theirs == "pin" else own  # A6


def _damage(side, done, succeeded):
    if done[side] == "punch":
        return PUNCHES[side, done[1 - side] == "defend"]
    is_hurt = done[side] in {"damage", "throw"}
    is_hurt |= done[side] == "takedown" and not succeeded[1 - side]
    return GRAPPLING if is_hurt else NOTHING


def _outcome(margin, succeeded, actions):
    done = [
        _effective(actions[side], actions[1 - side], succeeded[side], succeeded[1 - side], lead)
        for side, lead in enumerate((margin, -margin))
    ]
    if "throw" in done or "escape" in done:
        position = "thrown" if "throw" in done else "escaped"
    else:
        won = "a" * (succeeded[0] and margin >= 0) + "b" * (succeeded[1] and margin <= 0)
        pinned = "a" * (done[1] == "pin") + "b" * (done[0] == "pin")
        position = f"won {won}, pinned {pinned}" + ", prone" * ("takedown" in done)
    return icepool.tupleize(position, _damage(1, done, succeeded), _damage(0, done, succeeded))


def round_table(contest="opposed", *, is_banded=False):
    """By pair of actions, a die of (position, damage to Ann, damage to Bob)."""
    margins = CONTEST[0] - CONTEST[1]
    if is_banded:
        margins = margins.map(lambda m: max(-6, min(6, m)) if abs(m) > 5 else (m > 0) - (m < 0))

    def pair(*actions):
        if contest == "opposed":
            return margins.map(lambda m: _outcome(m, (m >= -5, m <= 5), actions))
        return icepool.map(lambda a, b: _outcome(a - b, (a >= 0, b >= 0), actions), *CONTEST)

    return {(first, second): pair(first, second) for first in ACTIONS for second in ACTIONS}


def as_fractions(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}
