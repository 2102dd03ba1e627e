"""What one press of Grapple or Join begins."""

import pytest

from tests.actors.examples import dnd5e_lasher, dnd5e_ranger
from tests.foundry import cast, monsters
from tests.vtt.host import RequestError, facing, player, uuid
from tests.vtt.worlds import old_school, strangers, world


def test_grapple_opens_the_picker_when_there_is_more_than_one_way():
    host = world("dnd5e", {"wren": dnd5e_ranger()}, {"lasher": dnd5e_lasher()})
    sides = {"attackers": [uuid("lasher")], "targets": [uuid("wren")]}
    assert host.order("launch", activity="grapple", **sides)["pick"] == [
        *map(uuid, ("lasher", "wren"))
    ]


def test_a_second_press_of_grapple_begins_nothing_more():
    host = strangers("orc")
    for _ in range(2):
        host.launch("grapple", ["ann"], ["orc"])
    assert len(host.summary()["steps"]) == 1


def test_join_finds_the_scenes_only_grapple():
    host = old_school()
    with pytest.raises(RequestError, match="target a foe"):
        host.launch("join", ["bandit"])
    host.hold("guard", "halvard")
    host.launch("join", ["bandit"])
    assert host.holds() == ["Guard holds Halvard", "Bandit holds Halvard"]


@pytest.mark.parametrize("targets", [["halvard"], []])
@pytest.mark.parametrize("ruleset", ["adnd-revised", "d20-srd", "pathfinder-1e", "dnd-5e"])
def test_join_straight_after_grapple_works_as_it_was_released(ruleset, targets):
    npcs = {"guard": cast.GUARD, "mate": cast.GUARD}
    host = world("ose", {"halvard": cast.HALVARD}, npcs, grapple=ruleset)
    host.launch("grapple", ["guard"], ["halvard"])
    host.launch("join", ["mate"], targets)
    host.launch("join", ["mate"], ["halvard"])
    titles = [each["title"] for each in host.summary()["steps"]]
    assert titles == ["Guard and Halvard", "Mate and Halvard"]


def test_join_between_a_1e_grab_and_its_contest_works_as_it_was_released():
    host = old_school()
    host.attempt("grab", "guard", "halvard", 20)
    host.launch("join", ["bandit"], ["halvard"])
    host.launch("join", ["ysolde"], ["guard"], by=player("ysolde"))
    assert host.holds() == ["Guard holds Halvard"]
    host.play("damage", "escape", 20, 1, 1)
    assert host.holds()[1:] == ["Bandit holds Halvard", "Ysolde holds Guard"]


@pytest.mark.parametrize("targets", [["wren"], []])
def test_join_finds_a_grapple_that_has_only_opened_the_picker(targets):
    npcs = {"lasher": dnd5e_lasher(), "cultist": monsters.FIFTH_CULTIST}
    host = world("dnd5e", {"wren": dnd5e_ranger()}, npcs)
    host.launch("grapple", ["lasher"], ["wren"])
    host.launch("join", ["cultist"], targets)
    assert [each["title"] for each in host.summary()["steps"]] == ["Cultist and Wren"]


def test_a_joiner_who_may_not_grab_is_given_the_picker():
    players = {"wren": dnd5e_ranger(), "rook": dnd5e_ranger()}
    host = world("dnd5e", players, {"lasher": dnd5e_lasher()})
    host.hold("lasher", "wren")
    # A rapier and a shield leave no hand free.
    done = host.order("launch", activity="join", attackers=[uuid("rook")], targets=[])
    assert (done["pick"], host.summary()["steps"]) == ([uuid("rook"), uuid("lasher")], [])


def test_the_macros_bring_newcomers_into_a_stored_bout():
    host = facing("ose", cast.HALVARD, cast.YSOLDE)
    host.play(18, "damage", "defend", 20, 1, 1)
    stored = host.bout
    host.place("guard", cast.GUARD)
    assert host.launch("join", ["guard"], ["a"]) == stored
    assert host.actors["guard"]["marks"] == {"grappled"}
    assert list(host.records) == [stored]


@pytest.mark.parametrize(("face", "holders"), [(20, ["Guard", "Bandit"]), (1, [])])
def test_of_two_who_grab_at_once_in_1e_the_second_joins_the_first(face, holders):
    host = old_school()
    host.launch("grapple", ["guard", "bandit"], ["halvard"])
    host.play(face, within="1.")
    if holders:
        host.play("damage", "defend", 20, 1, 1, within="1.")
    assert host.holds() == [f"{each} holds Halvard" for each in holders]
    assert len(host.summary()["steps"]) == (0 if holders else 1)
