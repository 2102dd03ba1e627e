"""What a world stores of a scene's melee."""

import json

import pytest

from tests.foundry import cast
from tests.vtt.host import facing
from tests.vtt.worlds import old_school, strangers


def test_a_sealed_choice_is_asked_again_on_another_machine():
    host = old_school()
    host.hold("halvard", "ysolde")
    host.attempt("takedown", "halvard", "ysolde")
    host.secrets = {}
    host.reload()
    assert (host.view()["sealed"], len(host.view()["questions"])) == ([], 2)


def test_a_melee_whose_tokens_are_all_deleted_is_put_away():
    host = strangers("orc")
    host.hold("orc", "ann")
    host.spots.clear()
    host.settle()
    assert host.records == {}


def test_only_what_changed_is_worked_on_and_stored(monkeypatch):
    host = facing("ose", cast.HALVARD, cast.GUARD)
    for token in ("c", "d", "e"):
        host.place(token, cast.GUARD)
    host.launch("grapple", ["c"], ["d"])
    before = host.records[host.bout]
    monkeypatch.setattr("py_rules.vtt.cards.of_bout", None)
    host.spots["c"] = [700, 700]
    assert host.plan()["records"] == {}
    host.play(1)
    after = host.records[host.bout]
    assert after.startswith(before[: before.index('],\\"kept')])


@pytest.mark.parametrize("damage", [{"links": 3}, {"melee": "{"}, {"version": 99}])
def test_a_damaged_melee_is_reported_and_left_as_it_is(damage):
    host = strangers("orc")
    host.hold("orc", "ann")
    record = json.loads(host.records[host.bout]) | damage
    damaged = host.records[host.bout] = json.dumps(record, separators=(",", ":"))
    host.reload()
    assert (len(host.opened["unopened"]), host.records) == (1, {host.bout: damaged})
