import json

import pytest

from py_rules import Bout, ReplayError, TussleError
from tests.rulesets.adnd_revised.bouts import Grapple


@pytest.fixture
def document():
    return json.loads(Grapple.caught().save())


def test_a_bout_is_saved_as_its_log(document):
    assert document["log"] == [
        {"at": "1.1", "question": "approach", "chose": "grab", "target": "f2"},
        {"at": "1.1", "question": "attack/f1", "dice": "1d20", "faces": [20]},
    ]
    assert (document["version"], document["revision"]) == (2, 3)
    assert document["options"]["contest"] == "opposed"


def test_a_byte_order_mark_and_indentation_are_harmless(document):
    text = "\ufeff" + json.dumps(document, indent=2).replace("\n", "\r\n")
    assert Bout.restore(text).story == document["story"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"question": "parry/f1"}, "log[1].question"),
        ({"dice": "1d12"}, "log[1].dice"),
        ({"faces": [21]}, "log[1].faces"),
        ({"at": "4.1"}, "log[1].at"),
    ],
)
def test_a_log_that_no_longer_fits_fails_visibly_and_keeps_its_story(document, change, field):
    document["log"][1] |= change
    with pytest.raises(ReplayError) as caught:
        Bout.restore(json.dumps(document))
    assert caught.value.field == field
    assert caught.value.story[-1] == "Ann gets a hand on Bob."


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"version": 3}, "newer Tussle"),
        ({"revision": 99}, "newer rules"),
        ({"format": "other"}, "not a saved Tussle bout"),
        ({"ruleset": "chess"}, "ruleset"),
        ({"log": [{"at": "1.1"}]}, r"log\[0\]"),
        ({"undo": [{"keep": "x"}]}, r"undo\[0\].keep"),
        ({"log": None}, "log"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_with_the_reason(document, change, says):
    with pytest.raises(TussleError, match=says):
        Bout.restore(json.dumps(document | change))
