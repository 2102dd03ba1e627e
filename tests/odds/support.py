"""Reaching the odds from a bout of the public API."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from random import Random

from py_rules.engine.questions import Pick
from py_rules.games.adnd.revised.conditions import PINNED, PRONE, WON
from py_rules.games.registry import RULESETS
from py_rules.odds import jobs
from py_rules.odds.explorer import Explorer
from py_rules.odds.headline import headline
from py_rules.odds.losses import Markers, sturdy
from py_rules.play.entries import question_id
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup
from tests.support.random_play import random_values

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

    @cache
    def damages(own, foes):
        found, total = markers.joint(full - own, full - foes)
        return [(taken, dealt, ways * _DAMAGE_WAYS // total) for taken, dealt, ways in found]

    ((fork, _, _),) = explorer.explore(state).branches
    menus = [[(c.key, Pick(o)) for o in c.options if o.id in actions] for c in fork.choices]
    for picks in product(*menus):
        lottery, weights = explorer.explore(state, dict(picks)), {}
        for after, _, ways in lottery.branches:
            words = after.ending and after.ending.kind
            words = words or words_for(after.position.conditions)
            for taken, dealt, damage_ways in damages(*after.hit_points.values()):
                outcome = words, taken, dealt
                weights[outcome] = weights.get(outcome, 0) + ways * damage_ways
        (_, first), (_, second) = picks
        table[first.option.id, second.option.id] = weights, lottery.total * _DAMAGE_WAYS
    return table


@cache
def words_for(conditions):
    def sides(kind):
        return "".join("a" if each.fighter == "f1" else "b" for each in conditions.of_type(kind))

    prone = ", prone" if "a" in sides(PRONE) else ""
    return f"won {sides(WON)}, pinned {sides(PINNED)}{prone}"


def contenders(ruleset):
    """A ready-made fighter from each side, and not the same one."""
    first, second = ruleset.ready_made
    return first[0].sheet, next(each.sheet for each in second if each.label != first[0].label)


def frail(ruleset):
    """Contenders whose game is small. Full hands rule out most of the classic positions."""
    armed = {"weapon": "dagger"} if ruleset.id == "adnd-classic" else {}
    return [each | armed | {"hit_points": 4} for each in contenders(ruleset)]


def chance(ruleset, a, b, **options):
    return Fraction(headline(Setup.read(ruleset, {"a": a, "b": b}, options))["chance"])


def to_a_choice(bout, rng):
    if bout.question and bout.question.dice:
        bout.roll(rng=rng)
    return bout


def play_out(bout, goals, rng, odds=None, until=lambda _: False):
    """Both sides are played for, and the referee takes the first option."""
    odds = odds or jobs.BoutOdds()
    while to_a_choice(bout, rng).question and not until(replay(bout).state):
        now = replay(bout)
        assert now.state.round < 400, "the bout does not end"
        asked = now.waiting.open[0]
        if asked.fighter is None:
            details = random_values(rng, [field.describe() for field in asked.fields])
            bout.choose(bout.question.options[0], **details)
            continue
        side = now.state.fighters[asked.fighter].side
        goal = {"goal": goals[side]} if goals[side] else {}
        answers = jobs.finished(odds.play_side(now, side, goal, rng))["answers"]
        assert answers, f"nothing answers {asked.prompt}"
        askers = {question_id(now.at, each.key): each.fighter for each in now.waiting.open}
        for each in answers:
            by = askers[each["question"]]
            bout.choose(each["option"], by=by, target=each["target"], **each["values"])
    return replay(bout).state


def is_near(share, chance, runs):
    """Within four standard errors."""
    return abs(share - chance) <= 4 * sqrt(chance * (1 - chance) / runs)


def referee(now):
    return Seat.of(now.state, None)


def betting(bout, plays=None, odds=None):
    return jobs.finished((odds or jobs.BoutOdds()).chance_to_win(replay(bout), seat(bout, plays)))


def played(bout, side, goal):
    return jobs.finished(jobs.BoutOdds().play_side(replay(bout), side, {"goal": goal}, Random(1)))
