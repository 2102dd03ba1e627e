"""Taking a choice back, and the referee's undo."""

import pytest

from tests.vtt.host import RequestError, player
from tests.vtt.worlds import old_school, strangers


def test_a_player_takes_back_a_choice_until_dice_are_rolled():
    host, ann = strangers("orc"), player("ann")
    host.attempt("grab", "ann", "orc", by=ann)
    assert not any(each["is_automatic"] for each in host.summary()["dice"])
    [take_back] = host.summary(ann)["steps"][0]["actions"]
    with pytest.raises(RequestError, match="too late"):
        host.send(take_back["order"], by=player("bo"))
    host.send(take_back["order"], by=ann)
    assert (host.summary()["steps"], host.chat()) == ([], [])

    host.attempt("shove", "ann", "orc", 3, by=ann)
    assert [each["is_automatic"] for each in host.summary()["dice"]] == [True]
    assert host.summary(ann)["steps"][0]["actions"] == []
    with pytest.raises(RequestError, match="too late"):
        host.send(take_back["order"], by=ann)


def test_a_secret_choice_can_be_taken_back_only_while_it_is_sealed():
    host, halvard, ysolde = old_school(), player("halvard"), player("ysolde")
    host.hold("halvard", "ysolde")
    host.attempt("takedown", "halvard", "ysolde", by=halvard)
    assert '"takedown"' not in host.records[host.bout].replace("\\", "")
    host.reload()
    assert len(host.view()["sealed"]) == 1
    assert host.summary(ysolde)["steps"][0]["is_secret"]
    host.send(host.summary(halvard)["steps"][0]["actions"][0]["order"], by=halvard)
    assert host.summary()["steps"] == []

    host.attempt("takedown", "halvard", "ysolde", by=halvard)
    host.attempt("defend", "ysolde", "halvard", by=ysolde)
    assert [host.summary(each)["steps"][0]["actions"] for each in (halvard, ysolde)] == [[], []]


def test_undo_passes_over_the_tracker_and_tokens_that_entered():
    host = strangers("orc", "ogre")
    host.hold("orc", "ann")
    host.turn(["orc", "ann"], "ann", 1)
    host.launch("grapple", ["orc"], ["ann", "ogre"])
    host.move("undo")
    assert (host.holds(), host.view()["turn"]) == ([], host.id_of("ann"))
