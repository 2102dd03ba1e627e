"""One harness for every ruleset. TUSSLE_SEEDS=2000 runs it for longer."""

import json
from random import Random

import pytest

from py_rules import Bout
from py_rules.games.registry import RULESETS
from tests.support.random_play import can_go_on, log_alone, random_bout, random_move, rules_cited
from tests.support.seeds import is_restore_due, seeds

MOVES = 50


@pytest.mark.parametrize("seed", seeds(25))
@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
def test_random_play(ruleset, seed):
    rng = Random(seed)
    bout = random_bout(rng, ruleset)
    known_rules = {"", *(rule.id for section in ruleset.reference for rule in section.rules)}
    view = bout.view()
    for number in range(MOVES):
        twin = Bout.restore(bout.save()) if is_restore_due(seed, number) else None
        move = random_move(rng, view)
        move(bout)
        view = bout.view()
        assert can_go_on(view)
        if twin:
            move(twin)
            assert (twin.view(), twin.save()) == (view, bout.save()), "a restore equals play"
            assert bout.view([])["referee"] is None

    assert set(rules_cited(view)) <= known_rules
    replayed = Bout.restore(log_alone(bout)).view()
    assert replayed | {"referee": None} == view | {"referee": None}, "replay equals play"

    undos = len(json.loads(bout.save())["undo"])
    for _ in range(undos):
        bout.undo()
    assert not bout.view()["referee"]["can_undo"]
    assert json.loads(bout.save())["log"] == []
    for _ in range(undos):
        bout.redo()
    assert bout.view() == view, "redo reverses undo"
