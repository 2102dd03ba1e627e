import pytest

from tests.accuracy.__main__ import failures, summary
from tests.accuracy.scoring import judge
from tests.accuracy.sets import monsters
from tests.actors.examples import needs_samples


@needs_samples
@pytest.mark.slow
@pytest.mark.parametrize("name", ["srd35", "pf1"])
def test_the_monsters_that_hold_are_read_as_well_as_the_targets_ask(name):
    chosen = [each for each in monsters(name) if each.also or each.truth.get("attacks")]
    verdicts = list(map(judge, chosen))
    _, is_met = summary(name, chosen, verdicts)
    assert is_met, [line for pair in zip(chosen, verdicts, strict=True) for line in failures(*pair)]
