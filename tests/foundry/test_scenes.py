"""The scenes that Tussle is for, with a referee and two players in the stand-in."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.foundry import cast
from tests.foundry.game import uuid
from tests.support.melee_referee import MeleeReferee


@pytest.mark.own_worker
def test_i_grab_the_orc(new_game):
    game = new_game("D35E")
    game.place("brannoc", cast.BRANNOC, owner="alice")
    for number in range(1, 7):
        game.place(f"orc{number}", cast.ORC)
    gm, alice, bob = game.gather()
    assert [len(each.page.workers) for each in (gm, alice, bob)] == [1, 0, 0]
    gm.load_dice(3, 9)
    alice.load_dice(14, 12)

    alice.use_hud("Grapple", "brannoc", "orc4")
    expect(alice.steps).to_contain_text("Waiting for Orc.")
    expect(gm.steps).to_contain_text("Orc gets an attack of opportunity")
    gm.maneuver("Attack with Falchion").click()
    alice.roll_step()

    game.shows_icons({"brannoc": {"grappled"}, "orc4": {"grappled"}})
    assert [each.clicks for each in (gm, alice, bob)] == [1, 2, 0]
    expect(bob.cards).to_have_count(1)
    # 14 + 3 + 3 to touch, and then 12 + 3 + 3 against the orc's hidden 9 + 1 + 3.
    expect(bob.cards).to_contain_text("Brannoc grabs Orc. 20")
    expect(bob.cards).to_contain_text("they are grappling")
    expect(bob.cards.locator(".tussle-total")).to_have_text(["20", "18"])
    assert alice.run("standin.dice.animated") == [["1d20", True]] * 2
    assert gm.run("standin.dice.animated") == [["1d20", False]] * 2
    alice.shows_holds("Brannoc holds Orc")
    assert [each.windows.count() for each in (gm, alice, bob)] == [1, 1, 0]
    assert [each.big_windows.count() for each in (gm, alice)] == [0, 0]

    gm.load_dice(2)
    alice.press("Act as Brannoc", alice.holds)
    alice.maneuver("Unarmed strike").click()
    alice.press("Real dice")
    for face in (15, 18, 3):
        alice.tap_step(face)
    game.until(lambda: game.actor("orc4")["system"]["attributes"]["hp"]["nonlethal"] == 3 + 3)
    assert alice.clicks == 2 + 3 + 3
    expect(alice.picker).to_have_count(0)
    untouched = cast.ORC["system"]
    assert game.world.documents["Actor"]["orc"]["system"] == untouched
    assert [game.actor(f"orc{n}")["system"] == untouched for n in range(1, 7)].count(True) == 5


def test_three_guards_pile_on(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("sergeant", cast.ose_monster("Sergeant", hp=9))
    guards = ["g1", "g2", "g3"]
    for guard in guards:
        game.place(guard, cast.GUARD)
    gm, alice, bob = game.gather()
    gm.load_dice(18, 20, 1)
    gm.use_tool("Grapple", ["sergeant"], ["halvard"])
    alice.choose("Defend")
    gm.choose("Grappling damage")
    alice.roll(1)
    game.shows_icons({"halvard": {"grappled"}, "sergeant": {"grappled"}})
    for person in (gm, alice):
        expect(person.big_windows).to_have_count(0)

    before = gm.clicks
    gm.use_tool("Join the grapple", guards)
    game.shows_icons({token: {"grappled"} for token in ("halvard", "sergeant", *guards)})
    assert gm.clicks - before == 1
    gm.press("Story and rulings")
    # It follows Foundry's theme, and not the browser's, which is light.
    paper = gm.page.locator("tussle-table")
    expect(paper).to_have_css("background-color", "rgb(22, 20, 15)")
    gm.run("document.body.className = 'theme-light'")
    expect(paper).to_have_css("background-color", "rgb(243, 237, 225)")
    screen = MeleeReferee(gm.page)
    screen.tap("Guard 2")
    screen.press("More")
    expect(screen.dialog.locator(".estimate").first).to_be_visible()
    screen.press("Edit sheet")
    screen.apply({"Weight (lb)": 171}, "Save")
    screen.press("Cancel")
    flags = game.world.documents["Actor"]["guard"]["flags"]
    assert json.loads(flags["tussle"]["edits"]) == {"weight_lb": {"was": None, "now": 171}}

    alice.use_hud("Maneuvers", "halvard", "sergeant")
    alice.maneuver("Escape").click()
    expect(gm.prompt).to_contain_text("Halvard has chosen in secret.")
    assert "escape" not in bob.received().lower()
    assert "escape" not in game.stored().lower()
    for guard in ("g2", "g3"):
        gm.update("Token", guard, {"delta.system.hp.value": 0}, "updateActor")
    game.until(lambda: game.icons().keys() == {"halvard", "sergeant", "g1"})

    gm.load_dice(20)
    gm.choose("Pin", "Defend")
    alice.roll_step(1)
    game.until(lambda: "pinned" in game.icons()["halvard"])
    for person in (gm, alice, bob):
        person.page.close()
    gm, alice, bob = game.gather()
    expect(alice.holds).to_contain_text("Sergeant holds Halvard Pinned", timeout=60_000)
    alice.holds.get_by_role("button", name="Halvard").first.click()
    expect(alice.maneuver("Break the pin")).to_be_visible()


def test_the_pinned_wizard_argues(new_game):
    game = new_game("D35E", generation=14)
    game.place("mira", cast.MIRA, owner="bob")
    game.place("orc", cast.ORC)
    gm, alice, bob = game.gather()
    assert gm.macro("recordHold", ["orc"], ["mira"])
    gm.load_dice(15)
    gm.use_hud("Maneuvers", "orc", "mira")
    gm.maneuver("Pin").click()
    bob.roll_step(2)
    game.shows_icons({"orc": {"grappled"}, "mira": {"grappled", "pinned"}})
    gm.update("Actor", "mira", {"system.attributes.hp.value": 4})

    bob.press("Act as Mira", bob.holds)
    bob.picker.get_by_text("More").click()
    why = bob.picker.locator(".tussle-refused", has_text="Cast a spell")
    expect(why.locator("p")).to_have_text(
        "Mira is pinned, and can only try to break the pin. Rule P2"
    )

    gm.press("Story and rulings")
    screen = MeleeReferee(gm.page)
    screen.rule_on("Mira", "Modifier", {"Modifier": 2, "Reason": "greased"})
    screen.maneuvers.get_by_text("Not allowed now").click()
    gm.load_dice(9)
    gm.press("Allow anyway: Cast a spell")
    expect(bob.picker).to_contain_text("Mira's grapple check")
    bob.roll_step(10)  # 10 + 1 - 1 + 2 greased, against 9 + 4.
    expect(alice.cards.last).to_contain_text("Mira loses the check")
    gm.update("Actor", "mira", {"system.attributes.hp.value": 10})
    screen.has_hit_points("Mira", 10)

    gm.press("Menu")
    gm.press("Undo, keep the dice")
    screen.rule_on("Mira", "Modifier", {"Modifier": 2, "Reason": "blessed"})
    screen.maneuvers.get_by_text("Not allowed now").click()
    gm.press("Allow anyway: Cast a spell")
    expect(alice.cards.last).to_contain_text("Mira casts the spell.")
    expect(alice.cards).to_have_count(2)
    assert (bob.run("standin.dice.rolled.length"), game.hit_points("mira")) == (2, 10)
    screen.has_hit_points("Mira", 10)
    expect(alice.cards.locator("caption", has_text="Orc")).to_have_count(0)
    gm.run("game.settings.set('tussle', 'showsNpcs', true)")
    expect(alice.cards.last.locator("caption", has_text="Orc")).to_have_count(1)


@pytest.mark.parametrize(("system", "icon"), [("shadowdark", "grappled"), ("pf2e", "grabbed")])
def test_a_game_we_lack(new_game, system, icon):
    game = new_game(system)
    stranger = {"type": "npc", "system": {"hp": {"value": 9}}, "items": []}
    game.place("ann", stranger | {"name": "Ann"}, owner="alice")
    game.place("ogre", stranger | {"name": "Ogre"})
    gm, alice = game.gather("alice")
    alice.pick(["ann"])
    alice.page.keyboard.press("Shift+KeyV")
    expect(alice.picker).to_contain_text("Tussle has no rules for this game.")
    alice.run("standin.target('ogre')")
    alice.maneuver("Shove prone").click()
    alice.press("Take back")
    expect(alice.windows).to_have_count(0)

    before = alice.clicks
    alice.page.keyboard.press("Shift+KeyV")
    alice.maneuver("Grab").click()
    gm.load_dice(4)
    alice.roll_step(15)
    game.shows_icons({"ogre": {icon}})
    assert (alice.clicks - before, gm.clicks) == (2, 0)
    expect(gm.holds).to_contain_text("Tussle has no rules for this game.")
    alice.shows_holds("Ann holds Ogre")
    [hold] = alice.macro("holds")
    assert (hold["holder"], hold["target"]) == (uuid("ann"), uuid("ogre"))
    assert alice.macro("release", ["ann"])
    game.shows_icons({})
    expect(gm.windows).to_have_count(0)
    assert game.hit_points("ogre") == 9


def test_tavern_arm_wrestling(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("ysolde", cast.YSOLDE, owner="bob")
    game.place("g1", cast.GUARD)
    game.place("g2", cast.GUARD)
    gm, alice, bob = game.gather()
    alice.pick(["halvard"], ["ysolde"])
    alice.page.keyboard.press("Shift+KeyM")
    # Surprise, the secret die and initiative. One press rolls all of a player's that follow.
    alice.roll(3)
    bob.roll(4, 2)
    expect(bob.prompt).to_contain_text("Waiting for Halvard.")
    alice.roll(3, 3)
    bob.roll(2)
    assert [shared for _, shared in bob.run("standin.dice.animated")] == [True, True, False]
    bets = gm.page.get_by_role("region", name="Side bets")
    expect(bets).to_contain_text(re.compile(r"Halvard \d+ to \d+ on"), timeout=120_000)
    alice.choose("Add it to my push")
    expect(bob.prompt).to_contain_text("Halvard has chosen in secret.")
    bob.choose("Take it from theirs")
    alice.roll(20)
    bob.type_dice(20)
    alice.choose("Add it to my push")
    bob.choose("Take it from theirs")
    alice.roll(100)
    bob.type_dice(1)
    alice.roll(100)  # The first stunned, so Halvard pushes again.
    gm.asks("Halvard wins.")
    expect(bob.arena.get_by_role("img")).to_have_attribute("data-angle", "90")
    gm.press("Put it away")
    expect(alice.windows).to_have_count(0)

    cards = bob.cards.count()
    gm.use_tool("Arm wrestle", ["g1"], ["g2"])
    gm.press("Play it out")
    expect(bob.cards.last).to_contain_text("wins.")
    assert bob.cards.count() <= cards + 2


def test_two_grabs_at_once_ask_each_player_their_own_question_on_a_second_scene(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice", scene="road")
    game.place("ysolde", cast.YSOLDE, owner="bob", scene="road")
    for guard in ("g1", "g2"):
        game.place(guard, cast.GUARD, scene="road")
    gm, alice = game.gather("alice")
    gm.run("standin.viewScene('road')")
    gm.load_dice(19, 19)
    gm.use_tool("Grapple", ["g1", "g2"], ["halvard", "ysolde"])
    alice.asks("What does Halvard try?")
    alice.press("Close window", alice.big_windows)
    alice.use_tool("Holds", [])
    expect(alice.holds).to_contain_text("On another scene: Guard holds Halvard")
