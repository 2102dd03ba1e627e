"""Reaching the odds from a bout of the public API."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import lcm
from random import Random

from py_rules.bout.entries import question_id
from py_rules.bout.seats import Seat
from py_rules.engine.questions import Pick
from py_rules.odds import jobs
from py_rules.odds.explorer import Explorer
from py_rules.odds.losses import Markers, sturdy
from py_rules.rulesets import RULESETS
from py_rules.rulesets.adnd_revised.position import Condition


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
        lottery, rows = explorer.explore(state, dict(picks)), []
        for after, _, ways in lottery.branches:
            losses = [full - left for left in after.hit_points.values()]
            rows.append((_position(after), *markers.joint(*losses), ways))
        common, weights = lcm(*[row[2] for row in rows]), defaultdict(int)
        for position, damages, total, ways in rows:
            for taken, dealt, damage_ways in damages:
                weights[position, taken, dealt] += ways * damage_ways * common // total
        table[tuple(pick.option.id for _, pick in picks)] = weights, lottery.total * common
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
