"""What a player may order, and what is answered for an NPC."""

import pytest

from tests.actors.examples import dnd5e_ranger, pf1_strangler
from tests.foundry import cast
from tests.vtt.host import RequestError, player, uuid
from tests.vtt.worlds import strangers, world


def test_an_npc_takes_its_better_defence_unasked_and_a_player_is_asked():
    nimble = dnd5e_ranger({"abilities.dex.value": 20, "abilities.str.proficient": 0})
    nimble["items"].pop()
    host = world("dnd5e", {"wren": nimble}, {"rook": nimble})
    host.attempt("shove", "wren", "rook")
    assert [each["prompt"] for each in host.view()["questions"]] == ["Rook's Dexterity save"]
    host.attempt("shove", "rook", "wren")
    assert host.view()["questions"][1]["prompt"] == "How does Wren resist?"


def test_a_player_acts_only_for_their_own_and_rules_nothing():
    host, ann = strangers("orc"), player("ann")
    host.hold("orc", "ann")
    pair = {"holder": uuid("orc"), "target": uuid("ann")}
    refused = [
        ("attempt", {"maneuver": "pin", "by": uuid("orc")}, "another player's"),
        ("attempt", {"maneuver": "pin", "by": uuid("ann"), "allow": True}, "only the referee"),
        (
            "attempt",
            {"maneuver": "grab", "by": uuid("ann"), "target": "nobody"},
            "different scenes",
        ),
        ("attempt", {"maneuver": "grab", "by": uuid("ann"), "target": uuid("x")}, "has no actor"),
        ("release", pair, "another player's"),
        ("hold", pair, "only the referee"),
        ("icon", {"token": uuid("ann")}, "only the referee"),
        ("move", {"fight": host.bout, "move": {"op": "undo"}}, "only the referee"),
        ("reconcile", {}, "must be"),
    ]
    cheat = {"maneuver": "escape", "values": {"their_bonus": -99}}
    in_the_window = cheat | {"op": "attempt", "by": host.id_of("ann")}
    refused += [
        ("attempt", cheat | {"by": uuid("ann"), "target": uuid("orc")}, "a foe's numbers"),
        ("move", {"fight": host.bout, "move": in_the_window}, "a foe's numbers"),
    ]
    [menu] = host.picker("ann", "orc", by=ann)["menus"]
    assert [each["name"] for each in menu["fields"]] == ["bonus"]
    before = dict(host.records)
    for op, fields, problem in refused:
        with pytest.raises(RequestError, match=problem):
            host.send({"op": f"world-{op}", **fields}, by=ann)
    host.settle()
    assert host.records == before


def test_a_player_lets_go_by_the_rules_and_the_referee_ends_any_hold():
    host = strangers("orc", "ogre")
    for holder, target in (("ann", "orc"), ("ogre", "ann"), ("ogre", "bo")):
        host.hold(holder, target)
    host.send({"op": "world-release", "holder": uuid("ann")}, by=player("ann"))
    assert host.holds() == ["Ogre holds Ann", "Ogre holds Bo"]
    host.order("release", holder=uuid("ogre"))
    assert (host.holds(), host.icons()) == ([], {})


@pytest.mark.parametrize(("ruleset", "release"), [("adnd-revised", []), ("any-game", ["Release"])])
def test_a_player_has_release_only_if_the_rules_let_go_freely(ruleset, release):
    host = world("ose", {"halvard": cast.HALVARD}, {"guard": cast.GUARD}, grapple=ruleset)
    host.hold("halvard", "guard")
    [hold] = host.summary(player("halvard"))["holds"]
    assert [each["label"] for each in hold["actions"]] == ["Act as Halvard", *release]


def test_a_sheets_own_total_counts():
    host = world("pf1", {"one": pf1_strangler()}, {"two": pf1_strangler()})
    host.attempt("disarm", "one", "two", "no-damage")
    [due] = host.summary(player("one"))["dice"]
    assert due["sheet_roll"]["kind"] == "maneuver"
    # A 10 and the usual 9 would miss a CMD of 21.
    die = {"question": due["question"], "faces": ["10"], "total": 25}
    host.move("roll", by=player("one"), dice=[die])
    club = next(each for each in host.actors["two"]["items"] if each["name"] == "Club")
    assert not club["system"]["equipped"]
