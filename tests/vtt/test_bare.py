"""A shared table at a host with no actors, icons, chat or combat tracker."""

import json

import pytest

from py_rules import ready_made
from py_rules.bestiary import monsters
from py_rules.games.registry import RULESETS
from py_rules.protocol import Session
from tests.vtt.bare_host import BareHost

HOLD = {"op": "world-hold", "holder": "orc", "target": "ann"}
GRAPPLING = [name for name, each in RULESETS.items() if each.activity == "Grapple"]


def table(grapple):
    host = BareHost(grapple=grapple)
    host.place("ann", "Ann", ready_made("fighter") | {"hit_points": 20}, "alice")
    host.place("orc", "Grishnak", ready_made("orc"))
    return host


def labels(actions):
    return [each["label"] for each in actions]


@pytest.mark.parametrize("ruleset", GRAPPLING)
def test_every_seat_is_sent_a_holds_conditions_until_it_ends(ruleset):
    host = table(ruleset)
    host.send(HOLD)
    seen = [host.summary(user)["conditions"] for user in (None, "alice", "bob")]
    assert seen[0]["ann"][0] == "Grappled"
    assert seen == [seen[0]] * 3
    assert [host.summary(e)["fighters"] for e in (None, "alice")] == [
        {"orc": "f1", "ann": "f2"},
        {},
    ]
    host.send({"op": "world-release", "holder": "orc"})
    assert host.summary("bob")["conditions"] == {}


@pytest.mark.parametrize(("damage", "left"), [(7, 13), (23, -3)])
def test_a_wound_outlasts_a_change_of_rules(damage, left):
    host = table("adnd-revised")
    host.send(HOLD)
    host.move("rule", ruling="end-hold", values={"holder": "f1", "target": "f2"})
    hurt = {"fighter": "f2", "change": "damage", "amount": damage}
    host.move("rule", ruling="hit-points", values=hurt)
    host.rules, first = {"grapple": "d20-srd"}, host.fight
    host.send(HOLD)
    [ann] = host.view()["sides"][1]["fighters"]
    assert host.fight != first
    assert ann["numbers"]["hit_points"] == {"now": left, "full": 20}


def test_the_referee_starts_a_turn_and_only_its_player_is_told_what_is_due():
    host = table("dnd-5e")
    host.send(HOLD)
    assert "Start Ann's turn" not in labels(host.picker("ann", "orc", "alice")["actions"])
    start = host.picker("ann", "orc")["actions"][-1]
    assert start["label"] == "Start Ann's turn"
    host.send(start["order"])
    [due] = host.summary("alice")["due"]
    assert due["lines"][0]["text"] == "Ann is held by Grishnak, and can try to break out."
    assert host.summary("bob")["due"] == []
    host.send(due["actions"][0]["order"], "alice")
    assert host.summary("alice")["due"] == []
    assert [labels(host.summary(e)["actions"]) for e in (None, "alice")] == [["Next round"], []]


def test_a_game_with_no_disarm_borrows_the_plain_one_and_not_the_old_school_one():
    host = table("dnd-5e")
    disarm, wrestle = host.picker("ann", "orc", "alice")["actions"]
    assert labels([disarm, wrestle]) == ["Disarm", "Arm wrestle"]
    host.send(disarm["order"], "alice")
    assert host.view()["ruleset"] == "any-game"


@pytest.mark.parametrize(
    ("ruleset", "faces", "way_back"),
    [
        ("adnd-revised", (20, 1, 4, 2), "recover"),
        ("adnd-classic", (20, 1, 4, 2), "recover"),
        ("dnd-5e", (20, 1), "pick-up"),
    ],
)
def test_a_disarmed_orc_has_no_axe_to_attack_with_until_it_picks_it_up(ruleset, faces, way_back):
    def has_axe():
        return "hand axe" in str(labels(host.picker("orc", "ann")["menus"][0]["options"])).lower()

    host = table(ruleset)
    host.send(
        {"op": "world-launch", "activity": "disarm", "attackers": ["ann"], "targets": ["orc"]}
    )
    for face in faces:
        host.move("roll", dice=[{"question": host.view()["questions"][0]["id"], "faces": [face]}])
    assert not has_axe()
    host.send({"op": "world-attempt", "activity": "disarm", "maneuver": way_back, "by": "orc"})
    assert has_axe()


def test_a_monster_keeps_its_whole_sheet():
    [toad] = (e.sheet for e in monsters("dnd-5e", {}) if e.sheet["name"] == "Giant Toad")
    host = table("dnd-5e")
    host.place("orc", "Warty", toad)
    host.send(HOLD)
    sheet = host.view()["sides"][0]["fighters"][0]["numbers"]["sheet"]
    assert (sheet["name"], sheet["swallow"]) == ("Warty", toad["swallow"])


OFFERS = {
    "Orc": "Orc",
    "orc_03.png": "Orc",
    "Goblin B": "Goblin Warrior",
    "Goblins (2)": "Goblin Warrior",
    "Grishnak the Ogre": "Ogre",
    "Old Owlbear": "Owlbear",
    "Halvard 2": "Halvard the Red",
    "Giant octopus #1": "Giant Octopus",
    "Al": None,
    "Big Jim": None,
    "7": None,
    "?": None,
}


def test_a_tokens_name_suggests_a_fighter():
    session = Session()
    session.handle(
        json.dumps({"op": "page-roster-change", "fighters": [{"name": "Halvard the Red"}]})
    )
    request = {"op": "page-roster-offers", "names": list(OFFERS), "ruleset": "dnd-5e"}
    found = json.loads(session.handle(json.dumps(request)))["result"]
    assert dict(zip(OFFERS, (each and each["name"] for each in found), strict=True)) == OFFERS


def test_one_who_is_down_neither_disarms_nor_arm_wrestles():
    host = table("adnd-revised")
    host.send(HOLD)
    host.move(
        "rule", ruling="hit-points", values={"fighter": "f1", "change": "damage", "amount": 9}
    )
    for picker in (host.picker("orc", "ann"), host.picker("ann", "orc")):
        assert "disarm" not in [each["activity"] for each in picker["menus"]]
        assert "Arm wrestle" not in labels(picker["actions"])


@pytest.mark.parametrize("ruleset", GRAPPLING)
def test_a_token_that_has_left_the_melee_bears_no_words(ruleset):
    host = table(ruleset)
    host.send(HOLD)
    host.move("rule", ruling="remove", values={"fighter": "f1"})
    assert "orc" not in host.summary()["conditions"]
    picker = host.picker("orc", "ann")
    assert picker["menus"]
    assert "Start Grishnak's turn" not in labels(picker["actions"])
