from dataclasses import replace

import pytest

from py_rules.games import registry
from py_rules.games.basic.disarm.maneuvers import DISARM, MANEUVERS
from py_rules.games.basic.disarm.ruleset import Disarm
from tests.rulesets.disarm.test_disarm import duel
from tests.rulesets.disarm.test_melee import skirmish
from tests.support.maneuvers import replacing


def _with_a_second_way(state, actor, foe):
    for offer in DISARM.offers(state, actor, foe):
        yield offer
        yield offer._replace(option=replace(offer.option, id="disarm:whip", refusal=None))


class AnyoneWithAWhip(Disarm):
    maneuvers = replacing(MANEUVERS, replace(DISARM, offers=_with_a_second_way))


@pytest.fixture(autouse=True)
def _house_rule(monkeypatch):
    ruleset = AnyoneWithAWhip()
    monkeypatch.setattr(registry, "_load", lambda _: ruleset)


def test_a_bout_asks_which_way_once_there_are_several():
    bout = duel()
    assert bout.legal() == {"disarm", "disarm:whip", "hold-back"}
    bout.choose("disarm:whip")
    bout.roll(20, 1, 4, 1)
    assert bout.conditions["Bob"] == {"disarmed"}


def test_a_melee_plays_the_changed_maneuver():
    assert skirmish(Cid={"class": "cleric"}).maneuvers("Cid") == ["disarm:whip"]
