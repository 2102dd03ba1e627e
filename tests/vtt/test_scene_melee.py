"""One melee a scene: who shares it, and when it starts afresh."""

import pytest

from tests.foundry import cast
from tests.vtt.host import RequestError, uuid
from tests.vtt.worlds import offered, old_school, strangers, world


def test_separate_grapples_share_one_melee_and_can_meet():
    host = strangers("orc", "ogre")
    host.attempt("grab", "ann", "orc", 20, 1)
    host.attempt("grab", "ogre", "bo", 20, 1)
    host.attempt("grab", "ann", "bo", 20, 1)
    assert host.holds() == ["Ann holds Orc", "Ogre holds Bo", "Ann holds Bo"]
    assert len(host.records) == 1


def test_new_rules_wait_until_nobody_is_held():
    host = old_school()
    host.hold("guard", "halvard")
    host.settings["grapple"] = "d20-streamlined"
    assert "escape" in offered(host.picker("halvard", "guard"))
    host.order("release", holder=uuid("guard"))
    host.attempt("trip", "guard", "halvard")
    assert (host.view()["ruleset"], len(host.records)) == ("d20-streamlined", 1)


def crowd(orcs):
    names = [f"orc{number}" for number in range(orcs)]
    npcs = dict.fromkeys(names, cast.ORC)
    return world("D35E", {"ann": cast.BRANNOC, "bo": cast.MIRA}, npcs), names


def present(host):
    return {each["name"] for side in host.view()["sides"] for each in side["fighters"]}


def test_in_a_full_melee_the_fallen_and_then_the_idle_make_room_and_nothing_is_lost():
    host, orcs = crowd(42)
    host.hold("orc0", "ann")
    host.attempt("pin", "orc0", "ann", 20, 1)
    host.attempt("trip", "bo", "orc1")
    host.launch("grapple", ["orc2"], orcs[3:38])
    host.send(host.summary()["steps"][1]["actions"][0]["order"])
    host.edit("orc30", "system.attributes.hp.value", -20)
    fight, everyone = host.bout, present(host)
    assert len(everyone) == 40

    host.hold("orc38", "orc39")
    host.reload()
    host.turn(["orc2", "ann"], "orc2", 1)
    assert (host.bout, everyone - present(host)) == (fight, {"Orc30", "Orc2"})
    assert host.holds() == ["Orc0 holds Ann", "Orc38 holds Orc39"]
    assert host.icons()["ann"] == {"grappled", "pinned"}
    assert [each["title"] for each in host.summary()["steps"]] == ["Bo and Orc1"]

    # One who made room is back as soon as they act, with what befell them meanwhile.
    host.edit("orc2", "system.attributes.hp.value", 11)
    host.hold("orc2", "orc40")
    cards = {e["name"]: e for side in host.view()["sides"] for e in side["fighters"]}
    assert (len(cards), cards["Orc2"]["numbers"]["hit_points"]["now"]) == (40, 11)
    for _ in range(2):
        host.move("undo")
    assert host.holds() == ["Orc0 holds Ann"]


def test_a_melee_in_which_all_40_are_held_refuses_another_and_keeps_them():
    orcs = [f"orc{number}" for number in range(40)]
    host = strangers(*orcs)
    for holder, target in zip(orcs[::2], orcs[1::2], strict=True):
        host.send(
            {"op": "world-hold", "holder": uuid(holder), "target": uuid(target)}, settles=False
        )
    with pytest.raises(RequestError, match="40 are in holds"):
        host.hold("ann", "bo")
    assert len(host.holds()) == 20


def test_one_whom_the_referee_took_out_can_be_brought_back_or_simply_act():
    host = strangers("orc")
    host.hold("orc", "ann")
    host.rule("remove", fighter="f1")
    assert (host.icons(), present(host)) == ({}, {"Ann"})
    host.rule("bring-back", fighter="f1")
    host.rule("remove", fighter="f1")
    host.hold("orc", "ann")
    assert host.holds() == ["Orc holds Ann"]


def test_a_melee_that_has_met_too_many_starts_afresh_once_nobody_is_held(monkeypatch):
    monkeypatch.setattr("py_rules.vtt.world.MOST_REMEMBERED", 1)
    host = strangers("orc")
    host.hold("orc", "ann")
    first = host.bout
    host.order("release", holder=uuid("orc"))
    assert host.bout == first
    host.hold("orc", "bo")
    assert (present(host), len(host.records)) == ({"Orc", "Bo"}, 1)
