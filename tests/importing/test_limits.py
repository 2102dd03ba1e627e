import json

import pytest

from py_rules import TussleError
from py_rules.importing import read_fighters, write_roster
from py_rules.importing.search import list_roster
from tests.importing.support import fighters, only

MB = 1024 * 1024


def nested(depth):
    return '{"name": "Bo", "notes": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


@pytest.mark.size_limit
def test_a_file_may_be_20_mb_and_no_more():
    largest = b'{"name": "Bo"}'.ljust(20 * MB)
    assert only(largest)["name"] == "Bo"
    with pytest.raises(TussleError, match="larger than 20 MB"):
        read_fighters(largest + b" ")


def test_pasted_text_is_measured_in_bytes():
    with pytest.raises(TussleError, match="larger than 20 MB"):
        read_fighters("é" * (10 * MB + 1))


def test_json_may_nest_64_deep_and_no_more():
    assert only(nested(64))["name"] == "Bo"
    assert only(json.dumps({"name": "Bo", "notes": "[" * 99}))["name"] == "Bo"
    for depth in (65, 100_000):
        with pytest.raises(TussleError, match="more than 64 deep"):
            read_fighters(nested(depth))


@pytest.mark.size_limit
def test_a_roster_may_hold_10000_fighters():
    assert len(fighters("Name,Level\n" + "Bo,1\n" * 10_000)) == 10_000


@pytest.mark.parametrize(
    "refused",
    [
        lambda: read_fighters("Name,Level\n" + "Bo,1\n" * 10_001),
        lambda: read_fighters(json.dumps([{"name": "Bo"}] * 10_001)),
        lambda: read_fighters('{"name": "Bo"}\n' * 10_001),
        lambda: read_fighters("Orc: AC 6, HD 1\n" * 10_001),
        lambda: read_fighters("Orc\nArmor Class: 6\nHit Dice: 1\n" * 10_001),
        lambda: write_roster([{"name": "Bo"}] * 10_001),
        lambda: list_roster([{"name": "Bo"}] * 10_001),
    ],
)
def test_one_fighter_more_is_refused(refused):
    with pytest.raises(TussleError, match="more than 10,000 fighters"):
        refused()
