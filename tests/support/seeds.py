"""How much the long tests do. `docs/development.md` describes the two variables."""

import os

import pytest

_RESTORE_EVERY = int(os.environ.get("TUSSLE_RESTORE_EVERY", "10"))


def seeds(usual):
    return range(int(os.environ.get("TUSSLE_SEEDS", usual)))


def is_restore_due(seed, move):
    """Comparing with a restored twin costs several moves, so each seed does it at its own few."""
    return (seed + move) % _RESTORE_EVERY == 0


def sampled(cases, one_in):
    """Return all the cases, marked so that `make quick` takes only an even sample of them."""
    return [
        pytest.param(case, marks=pytest.mark.slow) if index % one_in else case
        for index, case in enumerate(cases)
    ]
