"""Whole scenes in the stand-in, with a referee and two players. Alice is on a phone."""

import re

import pytest
from playwright.sync_api import expect

from py_rules.bestiary import monsters
from tests.owlbear.game import PHONE, accessibility_faults
from tests.support.table_rules import set_our_rule

OCTOPUS = "Giant octopus"
DOWN = ["Grappled", "Prone"]
ROSTER = b"""name,class,level,hit_points,strength,dexterity,weight_lb
Halvard,fighter,3,24,18/76,12,217
Ysolde,thief,4,15,13,17,131
"""


def octopus_takes(gm, player, sailor):
    gm.load_dice(20, 1, frame="background")
    gm.attempt("Seize with tentacle", "octopus", sailor)
    gm.choose_in_step("Takedown")
    gm.load_dice(20, frame="background")
    player.choose_in_step("Escape")
    player.roll_step(1)


@pytest.mark.own_worker
def test_the_boat_crew(game):
    first, second = (f"{OCTOPUS} holds {name} (tentacle)" for name in ("Sailor", "Sailor 2"))
    game.place("octopus", OCTOPUS, 2, 2, scale={"x": 2, "y": 2})
    game.place("s1", "Sailor", 0.5, 2, owner="alice")
    game.place("s2", "Sailor 2", 3.5, 2, owner="bob")
    game.place("s3", "Sailor 3", 2, 0.5, owner="bob")
    game.place("s4", "Sailor 4", 0.5, 3, owner="alice")
    gm, alice, bob = game.join("gm"), game.join("alice", **PHONE), game.join("bob", theme="LIGHT")
    gm.tie_all(5)
    assert gm.presses == 4
    assert [bool(each.tab.workers) for each in (gm, alice, bob)] == [True, False, False]

    octopus_takes(gm, alice, "s1")
    alice.shows_holds(first)
    assert (alice.presses, bob.presses) == (2, 0)
    octopus_takes(gm, bob, "s2")
    held = {"octopus": ["Grappled", "A limb is down"], "s1": DOWN, "s2": DOWN}
    for person in (gm, alice, bob):
        person.shows_holds(first, second)
        person.shows_marks(held, first, second)

    before = bob.presses
    bob.attempt("Attack with short sword", "s3")
    bob.roll_step(19, 5)
    assert bob.presses - before == 4
    expect(gm.story).to_contain_text("hits Giant octopus for 5 damage")
    bob.shows_holds(first, second)

    alice.use_menu("Maneuvers", "s4")
    title = alice.maneuvers.get_by_role("heading", level=2)
    expect(title).to_have_text(f"Sailor 4 on {OCTOPUS}")
    alice.select("s3")
    expect(title).to_have_text("Sailor 4 on Sailor 3")
    alice.press("Sailor", alice.maneuvers)
    expect(title).to_have_text("Sailor 4 on Sailor")
    alice.tap(alice.maneuver("Join with"))
    joined = f"Sailor 4 holds {OCTOPUS}"
    bob.shows_holds(first, second, joined)

    bob.press("Act as Sailor 2")
    bob.tap(bob.maneuver("Escape"))
    gm.load_dice(1, frame="background")
    gm.choose_in_step("Defend")
    bob.roll_step(20, 1)
    alice.shows_holds(first, joined)
    alice.shows_marks(
        {"octopus": ["Grappled", "A limb is down"], "s1": DOWN, "s4": ["Grappled"]}, first, joined
    )

    octopus = next(
        e.sheet for e in monsters("adnd-revised", {}) if e.sheet["name"] == "Octopus, Giant"
    )
    wounded = f"{octopus['hit_points'] - 5}/{octopus['hit_points']}"
    for person in (gm, alice):
        person.press("Board")
        expect(person.arena).to_contain_text("7/7")
    expect(gm.arena).to_contain_text(wounded)
    expect(alice.arena).not_to_contain_text(wounded)
    assert not re.search("tentacle|escape|hit_points|sailor", game.readable())


def test_tavern_arm_wrestling(game):
    game.place("halvard", "Halvard", 1, owner="alice")
    game.place("ysolde", "Thief", 2, text={"plainText": "Ysolde"})
    gm, alice, bob = game.join("gm"), game.join("alice", **PHONE), game.join("bob")
    gm.toggle_popover()
    gm.press("Tie the tokens")
    gm.press("Paste or import")
    gm.pick_file("party.csv", ROSTER)
    gm.press("Add to the roster")
    expect(gm.tokens).to_contain_text("Ysolde? level 4 thief")
    gm.use_menu("Tie to a fighter", "ysolde")
    gm.press("Bob")
    gm.tap(gm.dialog.get_by_role("button", name="Tie to Ysolde"))
    gm.press("Tie 1 as offered")
    expect(gm.tokens.locator("small")).to_have_text(["Halvard · Alice", "Ysolde · Bob"])

    alice.use_menu("Maneuvers", "ysolde")
    alice.press("Arm wrestle")
    assert alice.presses == 3
    # Initiative, and the secret die. One press rolls all of a player's that follow.
    alice.roll(3)
    bob.roll(4, 2)
    expect(bob.prompt).to_contain_text("Waiting for Halvard.")
    alice.roll(3)
    alice.choose("Add it to my push")
    expect(bob.prompt).to_contain_text("Halvard has chosen in secret.")
    bob.choose("Take it from theirs")
    bob.type_dice(20)
    alice.roll(20)
    alice.choose("Add it to my push")
    bob.choose("Take it from theirs")
    bob.type_dice(1)
    alice.roll(100, 100)  # The first stuns, so Halvard pushes again.
    gm.asks("Halvard wins.")
    expect(bob.arena.get_by_role("img")).to_have_attribute("data-angle", "90")
    gm.press("Put it away")
    expect(alice.prompt).to_have_count(0)
    assert not re.search("my push|option|halvard|strength", game.readable())


def test_our_tables_rule_is_set_or_imported_in_the_frame(game):
    game.place("fighter", "Fighter", 1, owner="alice")
    game.place("orc", "Orc", 2)
    gm = game.join("gm", theme="LIGHT", viewport={"width": 316, "height": 700})
    gm.tie_all(2)
    gm.press("Rules")
    set_our_rule(gm, "Fighter")
    gm.press("Export")
    exported = gm.page.get_by_label("The file's text").input_value()
    gm.press("Close", gm.dialog)
    gm.press("Fighters")
    gm.press("Paste or import")
    gm.dialog.get_by_role("textbox").fill(exported)
    gm.press("Import")
    expect(gm.tab.get_by_role("list", name="Notifications")).to_contain_text("Saved.")

    gm.reload()
    gm.record_hold("orc", "fighter")
    gm.press("Act as Orc")
    expect(gm.maneuvers).to_contain_text("A pin needs 2 wins in a row")
    gm.press("Rules")
    expect(gm.page.get_by_label("Name of the set")).to_have_value("Thursday night")
    assert "proficiency" not in game.readable()

    # The popover follows Owlbear's theme, and not the device's.
    for mode, paper in (("LIGHT", "rgb(243, 237, 225)"), ("DARK", "rgb(22, 20, 15)")):
        gm.tab.evaluate("mode => standin.setTheme(mode)", mode)
        expect(gm.page.locator("body > div")).to_have_css("background-color", paper)


def test_the_toad_already_bit_and_three_guards_pile_on(game):
    game.place("fighter", "Fighter", 1, owner="alice")
    game.place("toad", "Giant toad", 2)
    guards = [f"g{number}" for number in (1, 2, 3)]
    for number, guard in enumerate(guards, 1):
        game.place(guard, f"Guard {number}", number, 2)
    gm, alice = game.join("gm").toggle_popover(), game.join("alice", theme="LIGHT", **PHONE)
    gm.press("Rules")
    gm.fill({"Grappling rules": "D&D 5e"}, gm.page)
    gm.press("Save")
    gm.press("Tie 5 as offered")
    expect(gm.tokens.locator(".tied")).to_have_count(5)
    gm.use_menu("Maneuvers", "toad", "fighter")
    gm.tap(gm.maneuvers.get_by_role("button", name="Already holding").first)
    hold = "Giant toad holds Fighter (bite)"
    alice.shows_marks({"fighter": ["Grappled"]}, hold)

    gm.use_menu("Maneuvers", "fighter")
    gm.press("Start Fighter's turn")
    alice.tap(alice.page.get_by_role("region", name="Due: Fighter").get_by_role("button").first)
    assert accessibility_faults(alice) == []
    alice.roll_step(20)
    alice.shows_marks({})

    # A far NPC may be under fog, so a player is not offered it.
    alice.press("Fighter", alice.page.get_by_role("group", name="Act as"))
    targets = alice.maneuvers.get_by_role("group", name="On").get_by_role("button")
    expect(targets).to_have_text(["Giant toad", "Guard 1", "Guard 2"])

    game.room.put_items(game.room.scene.items["fighter"] | {"position": {"x": -600, "y": 0}})
    expect(targets).to_have_count(0)
    alice.use_menu("Maneuvers", "fighter")
    expect(alice.maneuvers.get_by_text("Select a target on the map.")).to_be_visible()

    before = gm.presses
    gm.use_menu("Maneuvers", "toad")
    gm.press("39/39 hp")
    gm.apply({"Hit points": 9})
    expect(gm.maneuvers).to_contain_text("30/39 hp")
    assert gm.presses - before == 4

    gm.use_menu("Maneuvers", *guards, "fighter")
    gm.press("All 3 grapple")
    expect(alice.steps).to_have_count(3)
    assert accessibility_faults(gm) == []
