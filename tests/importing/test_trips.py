"""A monster's Trip, in the ways that stat blocks print it."""

import pytest

from tests.importing.support import BLOCKS, only


@pytest.mark.parametrize(
    ("old", "new", "tripping"),
    [
        ("Constrict 2d4+4, improved grab", "Trip", ["bite"]),
        ("Constrict 2d4+4, improved grab", "Triple strike", []),
        ("melee (1d6+4) or", "melee (1d6+4 plus trip) or", ["frond"]),
    ],
)
def test_the_attack_that_trips_is_marked(old, new, tripping):
    attacks = only(BLOCKS["third"].replace(old, new))["sheet"]["attacks"]
    assert [each["name"] for each in attacks if each.get("trips")] == tripping
