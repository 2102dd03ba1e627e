import pytest

from tests.support.turns import TurnMelee, ann, bob


@pytest.mark.parametrize(
    ("game", "dead_at"), [("d20-srd", -10), ("d20-streamlined", -10), ("pathfinder-1e", -14)]
)
def test_b3_death_comes_at_minus_10_or_in_pathfinder_at_minus_constitution(game, dead_at):
    melee = TurnMelee(game, [ann(constitution=14), bob()])
    melee.rule("hit-points", fighter="Ann", change="set", amount=dead_at + 1)
    assert melee.conditions["Ann"] == {"dying"}
    melee.rule("hit-points", fighter="Ann", change="set", amount=dead_at)
    melee = TurnMelee.restore(melee.save())
    assert (melee.conditions["Ann"], melee.story[-1]) == ({"dead"}, "Ann is dead.")
    melee.rule("hit-points", fighter="Ann", change="set", amount=5)
    assert melee.conditions["Ann"] == set()
