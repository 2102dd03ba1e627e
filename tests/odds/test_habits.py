"""The cut-down ruleset that simulations play."""

from random import Random

import pytest

from py_rules import Bout
from py_rules.engine.rolling import RollingContext
from py_rules.games.registry import RULESETS
from py_rules.odds import jobs
from py_rules.odds.goals import Aim
from py_rules.odds.habits import by_habit
from tests.odds import support

CROWDS = [name for name, each in RULESETS.items() if each.most_per_side > 1]
BRAWLER = {"class": "fighter", "level": 6, "hit_points": 25, "weapon": "dagger"}


def crowd(side, size):
    return [BRAWLER | {"name": f"{side}{at}", "strength": 12 + at % 6} for at in range(size)]


def picks(ruleset, state, aim, seed):
    """Return what each fighter picks in the first steps of a bout, but for ending a turn."""
    odds_model, rng, made = ruleset.odds_model(), Random(seed), []

    def choose(choice):
        is_own = choice.fighter and state.fighters[choice.fighter].side == aim.side
        pick = odds_model.quick(state, choice, aim.goal if is_own else aim.resistance)
        if pick.option.id != "end-turn":
            made.append((choice.fighter, pick.option.id, pick.option.target))
        return pick

    while not state.ending and state.round < 5:
        state = ruleset.step(state, RollingContext(rng, choose))
    return made


@pytest.mark.parametrize("name", CROWDS)
def test_a_small_group_plays_as_it_does_with_whole_menus(name):
    ruleset = RULESETS[name]
    sheets = {each.label: each.sheet for side in ruleset.ready_made for each in side}
    for seed, sheet in enumerate(sheets.values()):
        state = support.replay(Bout(name, sheet, crowd("B", 2))).state
        goals = list(ruleset.odds_model().habits)
        aim = Aim("ab"[seed % 2], goals[seed % len(goals)])
        whole = picks(ruleset, state, aim, seed)
        assert picks(by_habit(ruleset, aim, None), state.unshown(), aim, seed) == whole


@pytest.mark.parametrize("name", CROWDS)
def test_advice_for_twenty_a_side_sends_a_figure_that_sharpens(name):
    now = support.replay(Bout(name, crowd("A", 20), crowd("B", 20)))
    goal = {"goal": "hold", "rounds": 1}
    job = jobs.BoutOdds().advice(now, support.referee(now), "a", goal, Random(1))
    figures = []
    while len(figures) < 3:
        done = jobs.advance(job, 0)
        assert done["result"] is None
        figures += [done["so_far"]] if "so_far" in done else []
    assert figures[0]["notes"][0].startswith("Simulated once")
    assert "give or take" in figures[0]["text"]
    assert figures[0]["error"] > figures[2]["error"]
