"""One harness for every ruleset's melee. TUSSLE_SEEDS=2000 runs it for longer."""

import json
from random import Random

import pytest

from py_rules import Melee
from py_rules.protocol import Session
from tests.saves.support import ask
from tests.support.random_melee import MELEE_RULESETS, cards, check_holds, random_melee, random_move
from tests.support.random_play import rules_cited
from tests.support.seeds import is_restore_due, seeds

MOVES = 50


def check_odds(melee, rng):
    session, view = Session(), melee.view()
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    actor, target = (card["id"] for card in rng.sample(cards(view), 2))
    odds = ask(session, op="odds-melee", melee="m", by=actor, target=target)["result"]["result"]
    assert {each["id"] for each in odds["options"]} <= set(melee.maneuvers(actor, target))


@pytest.mark.parametrize("seed", seeds(5))
@pytest.mark.parametrize("ruleset", MELEE_RULESETS.values(), ids=list(MELEE_RULESETS))
def test_random_melee(ruleset, seed):
    rng = Random(seed)
    melee = random_melee(rng, ruleset)
    for number in range(MOVES):
        twin = Melee.restore(melee.save()) if is_restore_due(seed, number) else None
        move = random_move(rng, melee)
        move(melee)
        view = melee.view()
        assert all(step["questions"] for step in view["steps"])
        check_holds(melee, view)
        if twin:
            move(twin)
            assert (twin.view(), twin.save()) == (view, melee.save()), "a restore equals play"
            assert melee.view([])["referee"] is None

    known_rules = {"", *(rule.id for section in ruleset.reference for rule in section.rules)}
    assert set(rules_cited(view)) <= known_rules
    check_odds(melee, rng)

    undos = 0
    while melee.view()["referee"]["can_undo"]:
        melee.undo()
        undos += 1
    assert (melee.story, melee.holds, len(json.loads(melee.save())["calls"])) == ([], [], 1)
    for _ in range(undos):
        melee.redo()
    assert melee.view() | {"referee": None} == view | {"referee": None}, "replay equals play"
