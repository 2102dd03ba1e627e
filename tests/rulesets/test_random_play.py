"""One harness for every ruleset. TUSSLE_SEEDS=2000 runs it for longer."""

from functools import partial
from random import Random

import pytest

from py_rules.checks.bouts import check_bout
from py_rules.games.registry import RULESETS
from tests.support.random_play import CAST
from tests.support.seeds import is_restore_due, seeds


@pytest.mark.parametrize("seed", seeds(25))
@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
def test_random_play(ruleset, seed):
    check_bout(Random(seed), ruleset, CAST, partial(is_restore_due, seed))
