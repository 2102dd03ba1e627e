"""One harness for every ruleset's melee. TUSSLE_SEEDS=2000 runs it for longer."""

import json
import os
from random import Random

import pytest

from py_rules import Melee
from py_rules.melee.conditions import Ends
from py_rules.protocol import Session
from tests.saves.support import ask
from tests.support.random_melee import MELEE_RULESETS, cards, random_melee, random_move
from tests.support.random_play import rules_cited

SEEDS = range(int(os.environ.get("TUSSLE_SEEDS", "8")))
MOVES = 50


def check_holds(melee):
    history = melee._history  # noqa: SLF001 (riders are not public)
    state, holds = history.state, history.state.position.holds
    for hold in holds:
        assert hold.holder != hold.target
        assert state.fighters.keys() >= set(hold.fighters), "no hold without both its fighters"
        is_down = history.ruleset.is_down(state, hold.holder)
        assert not is_down or hold.kind == "tether", "the fallen hold nobody"
    for condition in state.position.conditions:
        assert condition.fighter in state.fighters
        assert condition.hold is None or condition.hold in holds, "no rider without its hold"
        assert condition.ends is not Ends.WHEN_FREE or holds.involving(condition.fighter)
    drawn = {(h["holder"], h["target"]) for g in melee.view()["grapples"] for h in g["holds"]}
    assert drawn == {hold.fighters for hold in holds}, "every hold is drawn"


def check_odds(melee, rng):
    session, view = Session(), melee.view()
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    actor, target = (card["id"] for card in rng.sample(cards(view), 2))
    odds = ask(session, op="odds-melee", melee="m", by=actor, target=target)["result"]["result"]
    assert {each["id"] for each in odds["options"]} <= set(melee.maneuvers(actor, target))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("ruleset", MELEE_RULESETS.values(), ids=list(MELEE_RULESETS))
def test_random_melee(ruleset, seed):
    rng = Random(seed)
    melee = random_melee(rng, ruleset)
    for _ in range(MOVES):
        twin = Melee.restore(melee.save())
        move = random_move(rng, melee)
        move(melee)
        move(twin)
        view = melee.view()
        assert (twin.view(), twin.save()) == (view, melee.save()), "save and restore equals play"
        assert all(step["questions"] for step in view["steps"])
        assert melee.view([])["referee"] is None
        check_holds(melee)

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
