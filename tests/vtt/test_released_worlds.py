"""Worlds that the first release left in mid-bout. It wrote them, so never regenerate them."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.vtt.host import Host
from tests.vtt.test_random_play import answer

WORLDS = sorted(Path(__file__).with_name("released").glob("*.json"))


def belongings(world, actors, spots):
    extras = ({"marks": set(each["marks"]), "effects": []} for each in actors.values())
    world.actors = {token: actors[token] | more for token, more in zip(actors, extras, strict=True)}
    world.spots = spots
    return world.belongings()


@pytest.mark.parametrize("path", WORLDS, ids=lambda path: path.stem)
def test_a_stored_bout_opens_untouched_plays_on_and_undoes_what_the_release_wrote(path):
    stored = json.loads(path.read_text("utf-8"))
    host = Host(path.stem, **stored["settings"])
    start = belongings(host, stored["actors_before"], stored["spots_before"])
    left = belongings(host, stored["actors"], stored["spots"])
    host.records, host.secrets, host.players = (
        stored[key] for key in ("records", "secrets", "players")
    )
    [host.bout] = host.records
    host.reload()
    assert host.belongings() == left != start
    view = host.view()
    assert [line["text"] for step in view["story"] for line in step["lines"]] == stored["story"]
    assert [each["id"] for each in view["questions"]] == stored["questions"]

    answer(host, Random(1))
    while host.view()["referee"]["can_undo"]:
        host.move("undo")
    assert host.belongings() == start
