"""Published monsters, imported from the sample bestiaries. A test skips where those are absent."""

from functools import cache

import pytest

from py_rules.importing import read_fighters
from tests.accuracy import sets


@cache
def _by_name(set_name):
    return {each.name: each for each in sets.monsters(set_name)}


def imported(set_name, name):
    """Return the sheet that a monster's stat block gives, under the name Maw."""
    if set_name not in sets.set_names():
        pytest.skip("the sample bestiaries are not beside this checkout")
    monster = _by_name(set_name)[name]
    return read_fighters(monster.text)["fighters"][monster.pick]["sheet"] | {"name": "Maw"}
