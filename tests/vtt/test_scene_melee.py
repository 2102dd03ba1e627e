"""One melee a scene: entering, the picker, taking back, cards and what is stored."""

import json

import pytest

from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.foundry import cast, monsters
from tests.vtt.host import Host, RequestError, facing, player, uuid

STRANGER = {"name": "Stranger", "type": "npc", "system": {}, "items": []}


def world(system, players, npcs, **settings):
    host = Host(system, **settings)
    for token, data in (players | npcs).items():
        host.place(token, data | {"name": token.title()}, is_player=token in players)
    return host


def strangers(*npcs):
    return world("another", {"ann": STRANGER, "bo": STRANGER}, dict.fromkeys(npcs, STRANGER))


def old_school():
    players = {"halvard": cast.HALVARD, "ysolde": cast.YSOLDE}
    return world("ose", players, {"guard": cast.GUARD, "bandit": cast.BANDIT})


def offered(picker, part="options"):
    return [option["id"] for menu in picker["menus"] for option in menu[part]]


def test_separate_grapples_share_one_melee_and_can_meet():
    host = strangers("orc", "ogre")
    host.attempt("grab", "ann", "orc", 20, 1)
    host.attempt("grab", "ogre", "bo", 20, 1)
    host.attempt("grab", "ann", "bo", 20, 1)
    assert host.holds() == ["Ann holds Orc", "Ogre holds Bo", "Ann holds Bo"]
    assert len(host.records) == 1


def test_the_picker_stores_nothing_and_leaves_ordinary_attacks_to_the_sheet():
    host = world("D35E", {"brannoc": cast.BRANNOC}, {"orc": cast.ORC})
    picker = host.picker("orc", "brannoc")
    host.settle()
    assert host.records == {}
    assert {"grab", "trip", "bull-rush"} <= set(offered(picker))
    assert not {"weapon", "unarmed"} & {*offered(picker), *offered(picker, "more")}
    assert [each["label"] for each in picker["actions"]] == ["Already holding"]
    assert host.picker("brannoc", "orc", by=player("brannoc"))["actions"] == []


def test_a_held_token_needs_no_target_in_the_picker():
    host = strangers("orc")
    host.hold("orc", "ann")
    picker = host.picker("ann", None, by=player("ann"))
    assert (picker["title"], offered(picker)[0]) == ("Ann on Orc", "escape")


def test_odds_are_given_only_to_a_seat_that_may_know_both_fighters():
    host = strangers("orc")

    def chances(target, by):
        menu = host.picker("ann", target, by=by)["menus"][0]
        request = {"op": "odds-melee", "by": menu["by"], "target": menu["target"], "job": "j"}
        odds = host.ask("odds", bout=menu["fight"], user="user", caller=by, request=request)
        while odds["result"] is None:
            request = {"op": "odds-continue", "job": "j"}
            odds = host.ask("odds", bout=menu["fight"], user="user", caller=by, request=request)
        return {each["id"]: each["chance"]["low"] for each in odds["result"]["options"]}

    # Of the 400 pairs of two d20s, 190 have the first higher.
    assert chances("bo", player("ann"))["grab"] == "19/40"
    assert chances("orc", player("ann")) == {}


@pytest.mark.parametrize(
    ("system", "is_told"), [("shadowdark", True), ("pf2e", True), ("ose", False)]
)
def test_a_game_that_tussle_lacks_is_told_so(system, is_told):
    host = world(system, {"ann": STRANGER}, {"orc": STRANGER})
    picker = host.picker("ann", "orc")
    assert ("no rules for this game" in picker["notice"]) == is_told
    assert (picker["rules"] == "Any other game") == is_told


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


def test_what_happens_outside_stays_off_the_last_card():
    host = world("D35E", {"brannoc": cast.BRANNOC}, {"orc": cast.ORC})
    host.attempt("grab", "brannoc", "orc", "no-damage", 20, 20, 1)
    told = host.chat()
    host.edit("orc", "system.attributes.hp.value", -3)
    assert (host.holds(), host.chat()) == ([], told)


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


def test_an_npc_takes_its_better_defence_unasked_and_a_player_is_asked():
    nimble = dnd5e_ranger({"abilities.dex.value": 20, "abilities.str.proficient": 0})
    nimble["items"].pop()
    host = world("dnd5e", {"wren": nimble}, {"rook": nimble})
    host.attempt("shove", "wren", "rook")
    assert [each["prompt"] for each in host.view()["questions"]] == ["Rook's Dexterity save"]
    host.attempt("shove", "rook", "wren")
    assert host.view()["questions"][1]["prompt"] == "How does Wren resist?"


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


def test_a_sealed_choice_is_asked_again_on_another_machine():
    host = old_school()
    host.hold("halvard", "ysolde")
    host.attempt("takedown", "halvard", "ysolde")
    host.secrets = {}
    host.reload()
    assert (host.view()["sealed"], len(host.view()["questions"])) == ([], 2)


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


def test_undo_passes_over_the_tracker_and_tokens_that_entered():
    host = strangers("orc", "ogre")
    host.hold("orc", "ann")
    host.turn(["orc", "ann"], "ann", 1)
    host.launch("grapple", ["orc"], ["ann", "ogre"])
    host.move("undo")
    assert (host.holds(), host.view()["turn"]) == ([], host.id_of("ann"))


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


@pytest.mark.parametrize("sides", [(["ann", "bo"], ["orc"]), (["orc"], ["ann", "bo"])])
def test_a_disarm_is_one_against_one_as_it_was_released(sides):
    with pytest.raises(RequestError, match="select one token"):
        strangers("orc").launch("disarm", *sides)


def test_a_joiner_who_may_not_grab_is_given_the_picker():
    players = {"wren": dnd5e_ranger(), "rook": dnd5e_ranger()}
    host = world("dnd5e", players, {"lasher": dnd5e_lasher()})
    host.hold("lasher", "wren")
    # A rapier and a shield leave no hand free.
    done = host.order("launch", activity="join", attackers=[uuid("rook")], targets=[])
    assert (done["pick"], host.summary()["steps"]) == ([uuid("rook"), uuid("lasher")], [])


@pytest.mark.parametrize(("ruleset", "release"), [("adnd-revised", []), ("any-game", ["Release"])])
def test_a_player_has_release_only_if_the_rules_let_go_freely(ruleset, release):
    host = world("ose", {"halvard": cast.HALVARD}, {"guard": cast.GUARD}, grapple=ruleset)
    host.hold("halvard", "guard")
    [hold] = host.summary(player("halvard"))["holds"]
    assert [each["label"] for each in hold["actions"]] == ["Act as Halvard", *release]


def test_new_rules_wait_until_nobody_is_held():
    host = old_school()
    host.hold("guard", "halvard")
    host.settings["grapple"] = "d20-streamlined"
    assert "escape" in offered(host.picker("halvard", "guard"))
    host.order("release", holder=uuid("guard"))
    host.attempt("trip", "guard", "halvard")
    assert (host.view()["ruleset"], len(host.records)) == ("d20-streamlined", 1)


def test_a_full_melee_starts_afresh_and_keeps_its_holds():
    orcs = [f"orc{number}" for number in range(40)]
    host = strangers(*orcs)
    host.launch("grapple", ["ann"], orcs[:39])
    host.play(20, 1)
    host.hold(orcs[39], "bo")
    assert host.holds() == ["Ann holds Orc0", "Orc39 holds Bo"]
    assert (host.icons(), len(host.records)) == ({"orc0": {"grappled"}, "bo": {"grappled"}}, 1)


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


def test_the_macros_bring_newcomers_into_a_stored_bout():
    host = facing("ose", cast.HALVARD, cast.YSOLDE)
    host.play(18, "damage", "defend", 20, 1, 1)
    stored = host.bout
    host.place("guard", cast.GUARD)
    assert host.launch("join", ["guard"], ["a"]) == stored
    assert host.actors["guard"]["marks"] == {"grappled"}
    assert list(host.records) == [stored]


@pytest.mark.parametrize("damage", [{"links": 3}, {"melee": "{"}, {"version": 99}])
def test_a_damaged_melee_is_reported_and_left_as_it_is(damage):
    host = strangers("orc")
    host.hold("orc", "ann")
    record = json.loads(host.records[host.bout]) | damage
    damaged = host.records[host.bout] = json.dumps(record, separators=(",", ":"))
    host.reload()
    assert (len(host.opened["unopened"]), host.records) == (1, {host.bout: damaged})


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
