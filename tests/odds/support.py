"""Reaching the odds from a bout of the public API."""

from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

from py_rules.bout.entries import question_id
from py_rules.bout.seats import Seat
from py_rules.engine.questions import Pick
from py_rules.odds import jobs
from py_rules.odds.explorer import Explorer
from py_rules.odds.losses import Markers, sturdy
from py_rules.rulesets import RULESETS
from py_rules.rulesets.adnd_revised.position import Condition

_DAMAGE_WAYS = 4
"""The oracle's pair each deal a d2 at most."""


def replay(bout):
    return bout._history.replay  # noqa: SLF001 (the protocol holds this directly)


def seat(bout, plays=None):
    return Seat.of(replay(bout).state, plays)


def sheet(ruleset, label):
    sides = RULESETS[ruleset].ready_made
    return next(each.sheet for side in sides for each in side if each.label == label)


def buttons(bout, by=None, plays=None, **extra):
    now = replay(bout)
    choice = next(each for each in now.waiting.open if by in {None, each.fighter})
    return jobs.button_odds(now, seat(bout, plays), question_id(now.at, choice.key), **extra)


def button(bout, name, **extra):
    return next(each for each in buttons(bout, **extra)["options"] if each["id"] == name)


def span(figure):
    return Fraction(figure["low"]), Fraction(figure["high"])


def advice(bout, goal, side="a", plays=None, odds=None, **values):
    job = (odds or jobs.BoutOdds()).advice(
        replay(bout), seat(bout, plays), side, {"goal": goal, **values}, Random(1)
    )
    return jobs.finished(job)


def round_table(bout, actions):
    """What the oracle's function of this name gives, as weights and their total."""
    ruleset, state, markers = replay(bout).ruleset, sturdy(replay(bout).state), Markers()
    explorer, table, full = Explorer(ruleset, markers), {}, state.hit_points["f1"]
    ((fork, _, _),) = explorer.explore(state).branches
    menus = [[(c.key, Pick(o)) for o in c.options if o.id in actions] for c in fork.choices]
    for picks in product(*menus):
        lottery, weights = explorer.explore(state, dict(picks)), {}
        for after, _, ways in lottery.branches:
            own, foes = after.hit_points.values()
            damages, total = markers.joint(full - own, full - foes)
            position, share = _position(after), ways * _DAMAGE_WAYS // total
            for taken, dealt, damage_ways in damages:
                outcome = position, taken, dealt
                weights[outcome] = weights.get(outcome, 0) + share * damage_ways
        (_, first), (_, second) = picks
        table[first.option.id, second.option.id] = weights, lottery.total * _DAMAGE_WAYS
    return table


def _position(state):
    if state.ending:
        return state.ending.kind
    position = state.position
    return _words(position.winners, position.pins, position.members[0].conditions)


@cache
def _words(winners, pins, conditions):
    pinned = "".join("a" if victim == "f1" else "b" for _, victim in pins)
    prone = ", prone" * (Condition.PRONE in conditions)
    return f"won {''.join(sorted(winners))}, pinned {pinned}{prone}"
