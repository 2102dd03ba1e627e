import pytest

from py_rules import authoring
from py_rules.games.registry import HouseRules, using
from py_rules.house_rules.loading import loaded_rules
from tests.house_rules.support import EXAMPLES


@pytest.fixture
def loading(tmp_path):
    """Return a function that loads a file for this test alone, as a program would."""

    def load(name, text=None):
        (tmp_path / name).write_text(text or EXAMPLES[name], "utf-8")
        return authoring.load(tmp_path / name)

    with using(HouseRules()):
        yield load
        for each in loaded_rules():
            each.unload()
