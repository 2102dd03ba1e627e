"""The chat card of each maneuver."""

import json

from tests.foundry import cast
from tests.vtt.worlds import strangers, world


def test_what_happens_outside_stays_off_the_last_card():
    host = world("D35E", {"brannoc": cast.BRANNOC}, {"orc": cast.ORC})
    host.attempt("grab", "brannoc", "orc", "no-damage", 20, 20, 1)
    told = host.chat()
    host.edit("orc", "system.attributes.hp.value", -3)
    assert (host.holds(), host.chat()) == ([], told)


def test_chat_has_one_card_a_maneuver_and_its_undo_leaves_the_others():
    host = strangers("orc", "ogre")
    host.attempt("grab", "ann", "orc", 20)
    host.attempt("shove", "bo", "ogre", 20)
    host.play(1, 1)
    host.turn(["ann", "orc"], "ann", 1)
    host.hold("ogre", "bo")
    first, second = host.chat("story")
    assert [first["title"], second["title"]] == ["Ann and Orc", "Bo and Ogre"]
    assert not any(line["by_referee"] for card in (first, second) for line in card["lines"])
    host.send(first["actions"][0]["order"])
    assert (host.chat("story"), host.holds()) == ([second], ["Ogre holds Bo"])
    assert host.icons() == {"bo": {"grappled"}, "ogre": {"prone"}}


def test_old_cards_stay_in_chat():
    host = strangers("orc")
    for _ in range(25):
        host.attempt("grab", "ann", "orc", 1, 20)
    assert len(host.chat("story")) == 25
    assert len(json.loads(host.records[host.bout])["cards"]) == 20
