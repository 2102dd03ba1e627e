"""`docs/public.md`. The tests of the embed and of Foundry hold the element and the macro API."""

from tests.public.surface import promised, surface


def test_nothing_public_has_gone_and_nothing_has_become_public_by_accident():
    now = surface()
    assert promised() - now == set(), "a release has promised these"
    assert now - promised() == set(), "if these are meant, run `python -m tests.public.surface`"
