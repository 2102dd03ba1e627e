"""One harness for every ruleset's melee. TUSSLE_SEEDS=2000 runs it for longer."""

from functools import partial
from random import Random

import pytest

from py_rules.checks.melees import check_melee
from tests.support.random_melee import MELEE_RULESETS
from tests.support.random_play import CAST
from tests.support.seeds import is_restore_due, seeds


@pytest.mark.parametrize("seed", seeds(5))
@pytest.mark.parametrize("ruleset", MELEE_RULESETS.values(), ids=list(MELEE_RULESETS))
def test_random_melee(ruleset, seed):
    check_melee(Random(seed), ruleset, CAST, partial(is_restore_due, seed))
