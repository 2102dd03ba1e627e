"""One harness for every ruleset. TUSSLE_SEEDS=2000 runs it for longer."""

import json
import os
from random import Random

import pytest

from py_rules import Bout
from py_rules.games.registry import RULESETS
from tests.support.random_play import can_go_on, log_alone, random_bout, random_move, rules_cited

SEEDS = range(int(os.environ.get("TUSSLE_SEEDS", "25")))
MOVES = 50


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
def test_random_play(ruleset, seed):
    rng = Random(seed)
    bout = random_bout(rng, ruleset)
    known_rules = {"", *(rule.id for section in ruleset.reference for rule in section.rules)}
    for _ in range(MOVES):
        twin = Bout.restore(bout.save())
        move = random_move(rng, bout.view())
        move(bout)
        move(twin)
        view = bout.view()
        assert can_go_on(view)
        assert (twin.view(), twin.save()) == (view, bout.save()), "save and restore equals play"
        assert bout.view([])["referee"] is None

    assert set(rules_cited(view)) <= known_rules
    replayed = Bout.restore(log_alone(bout)).view()
    assert replayed | {"referee": None} == view | {"referee": None}, "replay equals play"

    undos = 0
    while bout.view()["referee"]["can_undo"]:
        bout.undo()
        undos += 1
    assert json.loads(bout.save())["log"] == []
    for _ in range(undos):
        bout.redo()
    assert bout.view() == view, "redo reverses undo"
