from dataclasses import replace

import pytest

from py_rules.engine.modifiers import Modifier
from py_rules.games import registry
from py_rules.games.adnd.classic.maneuvers import MANEUVERS
from py_rules.games.adnd.classic.maneuvers.pummel import PUMMELING
from py_rules.games.adnd.classic.ruleset import AdndClassic
from tests.rulesets.adnd_classic.bouts import Fight
from tests.rulesets.adnd_classic.test_melee import Brawl
from tests.support.maneuvers import replacing
from tests.support.melee_odds import menu_odds

_CHANGED = replace(PUMMELING, to_hit=lambda _: (Modifier(33, "House rule"),))


class WildPunches(AdndClassic):
    maneuvers = replacing(MANEUVERS, _CHANGED.maneuver())


@pytest.fixture(autouse=True)
def _house_rule(monkeypatch):
    ruleset = WildPunches()
    monkeypatch.setattr(registry, "_load", lambda _: ruleset)


def test_a_changed_maneuver_is_played_in_a_bout():
    assert Fight.begun().chance("pummel") == 33


def test_a_changed_maneuver_is_played_in_a_melee_and_its_odds():
    brawl = Brawl.of("Ann", "Bob")
    assert menu_odds(brawl, "Ann", "Bob")["pummel"][1] == pytest.approx(0.33)
    brawl.begin("Ann", "pummel", "Bob")
    brawl.roll(34)
    assert brawl.story[-1] == "Ann misses."
