"""Disarming on a map: which rules play it, and which weapon is dropped."""

import json

import pytest

from tests.actors.examples import dnd5e_ranger, pf1_strangler
from tests.foundry import cast
from tests.vtt.host import RequestError, uuid
from tests.vtt.worlds import offered, old_school, strangers, world


def test_a_pathfinder_disarm_is_cmb_against_cmd():
    host = world("pf1", {"one": pf1_strangler()}, {"two": pf1_strangler()})
    host.launch("disarm", ["one"], ["two"])
    assert (host.view()["ruleset"], len(host.records)) == ("pathfinder-1e", 1)
    host.play("no-damage", 20)
    assert "CMD" in json.dumps(host.view()["story"])


def test_5e_has_no_disarm_in_its_picker_and_says_what_the_button_does():
    host = world("dnd5e", {"wren": dnd5e_ranger()}, {"rook": dnd5e_ranger()})
    assert "disarm" not in offered(host.picker("wren", "rook"))
    rapier = next(each for each in host.actors["rook"]["items"] if each["name"] == "Rapier")
    host.launch("disarm", ["wren"], ["rook"], weapon=rapier["_id"])
    assert "have no disarm, so it uses “Any other game”" in host.summary()["notice"]
    host.play(20, 1)
    assert not rapier["system"]["equipped"]
    host.order("attempt", activity="disarm", maneuver="pick-up", by=uuid("rook"))
    assert rapier["system"]["equipped"]


def test_an_old_school_disarm_is_in_the_picker_and_asks_which_weapon():
    host = old_school()
    picker = host.picker("halvard", "bandit")
    assert [menu["activity"] for menu in picker["menus"]] == ["grapple", "disarm"]
    aim = {"activity": "disarm", "maneuver": "disarm", "by": uuid("halvard")}
    weapons = host.order("attempt", **aim, target=uuid("bandit"))["weapons"]
    assert ([each["name"] for each in weapons], host.records) == (["Sword", "Dagger"], {})
    host.order("attempt", **aim, target=uuid("bandit"), weapon=weapons[1]["id"])
    host.play(20, 1)
    while asked := host.view()["questions"]:
        host.play([1] * asked[0]["count"])
    assert [each["system"]["equipped"] for each in host.actors["bandit"]["items"]] == [True, False]


@pytest.mark.parametrize("sides", [(["ann", "bo"], ["orc"]), (["orc"], ["ann", "bo"])])
def test_a_disarm_is_one_against_one_as_it_was_released(sides):
    with pytest.raises(RequestError, match="select one token"):
        strangers("orc").launch("disarm", *sides)


ORC = cast.ose_monster("Orc", cast.ose_weapon("Axe", "1d8"))


def with_an_orc():
    """The orc is in the scene's main melee already, and holds nobody."""
    host = world("ose", {"halvard": cast.HALVARD}, {"orc": ORC})
    host.hold("orc", "halvard")
    host.order("release", holder=uuid("orc"))
    return host, host.bout


def weapon_in(host, fight):
    host.bout = fight
    fighters = (each for side in host.view()["sides"] for each in side["fighters"])
    return next(e for e in fighters if e["name"] == "Orc")["numbers"]["sheet"].get("weapon")


@pytest.mark.parametrize("way_back", ["recovered", "undone", "equipped by hand"])
def test_a_weapon_that_the_disarm_melee_drops_is_gone_from_the_main_one(way_back):
    host, main = with_an_orc()
    disarms = host.launch("disarm", ["halvard"], ["orc"])
    host.play(20, 1, 4, 2)
    [card] = host.chat("story")
    host.reload()
    assert weapon_in(host, main) is None
    host.turn(["halvard", "orc"], "orc", 1)
    assert "Orc's Axe lies 4 ft off" in host.chat("prompt")[0]["lines"][-1]["text"]
    if way_back == "recovered":
        host.order("attempt", activity="disarm", maneuver="recover", by=uuid("orc"))
    elif way_back == "undone":
        host.send(card["actions"][0]["order"])
    else:
        host.actors["orc"]["items"][0]["system"]["equipped"] = True
        host.settle()
    assert (weapon_in(host, main), weapon_in(host, disarms)) == ("Axe 1d8", "Axe 1d8")


def test_the_referees_edit_of_a_weapon_outlasts_its_dropping():
    host, main = with_an_orc()
    host.rule("edit", fighter="f1", changes={"weapon": "Axe 1d10"})
    remembered = dict(host.actors["orc"]["edits"])
    host.launch("disarm", ["halvard"], ["orc"])
    host.play(20, 1, 4, 2)
    host.reload()
    assert (weapon_in(host, main), host.actors["orc"]["edits"]) == (None, remembered)


def test_one_who_lost_a_weapon_in_a_grapple_is_not_disarmed_again():
    host = world("ose", {"halvard": cast.HALVARD}, {"orc": ORC})
    host.hold("halvard", "orc")
    host.attempt("disarm:Axe", "halvard", "orc", "defend", 20, 1, 20)
    while asked := host.view()["questions"]:
        host.play([1] * asked[0]["count"])
    host.order("release", holder=uuid("halvard"))
    assert "disarm" not in offered(host.picker("halvard", "orc"))
    with pytest.raises(RequestError, match="Orc is disarmed already"):
        host.launch("disarm", ["halvard"], ["orc"])


@pytest.mark.parametrize("leaver", ["orc", "halvard"])
def test_nobody_is_prompted_about_one_who_has_left(leaver):
    host, _ = with_an_orc()
    host.launch("disarm", ["halvard"], ["orc"])
    host.play(20, 20, "lost-initiative")
    assert "Halvard loses the next initiative to Orc." in str(host.chat("prompt"))
    host.rule("remove", fighter=host.id_of(leaver))
    assert host.chat("prompt") == []
