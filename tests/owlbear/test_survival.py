"""What a room must outlive, and what its players must not be able to do."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.owlbear.game import PHONE, TIE
from tests.owlbear.standin.room import MOST_BYTES, Scene, size_of

HOLD = "Orc holds Fighter"
HELD = {"orc": ["Grappled"], "fighter": ["Grappled"]}
NO_REFEREE = "No referee is online"
WRITES = {"OBR_BROADCAST_SEND_MESSAGE", "OBR_SCENE_SET_METADATA", "OBR_PLAYER_SET_METADATA"}


@pytest.fixture
def gm(game):
    """The referee of a room in which an orc holds Alice's fighter."""
    game.place("fighter", "Fighter", 1, owner="alice")
    game.place("orc", "Orc", 2)
    gm = game.join("gm")
    gm.tie_all(2)
    gm.record_hold("orc", "fighter")
    gm.shows_holds(HOLD)
    return gm


def escapes(alice, gm):
    """Finish a contest in which Alice has chosen to escape."""
    gm.load_dice(1, frame="background")
    gm.choose_in_step("Defend")
    alice.roll_step(20)
    alice.shows_holds()
    alice.shows_marks({})


def test_a_secret_choice_outlives_closed_popovers_and_reloads_under_a_rate_limit(game, gm):
    refusals = cycle([True, False, False])
    game.room.is_too_many = lambda request: request["id"] in WRITES and next(refusals)
    alice = game.join("alice", keeps_popover=True, **PHONE)
    gm.toggle_popover()
    alice.attempt("Escape", "fighter")
    alice.toggle_popover()
    # The question opens the referee's popover, and is counted on its button.
    expect(gm.steps).to_contain_text("Chosen in secret")
    expect(gm.action).to_have_text("Tussle 1")
    assert "escape" not in game.readable()

    for person in (gm, alice):
        person.reload()
    escapes(alice, gm)
    expect(alice.story).to_contain_text("Fighter tries to escape.")
    expect(gm.action).to_have_text("Tussle")
    expect(gm.tab.get_by_role("listitem")).to_have_count(0)


def test_each_scene_keeps_its_own_holds(game, gm):
    alice, deck = game.join("alice").toggle_popover(), game.room.scene
    alice.shows_marks(HELD, HOLD)
    game.room.open_scene(None)
    expect(alice.body).to_contain_text("No scene is open.")

    game.room.open_scene(Scene())
    game.place("ogre", "Ogre", 1)
    game.place("thief", "Thief", 2, owner="alice")
    # The menu on untied tokens asks for each one's fighter, and goes on to the picker.
    gm.use_menu("Maneuvers", "ogre", "thief")
    for name in ("Ogre", "Thief"):
        gm.tap(gm.dialog.get_by_role("button", name=f"Tie to {name}"))
    gm.press("Already holding")
    alice.shows_holds("Ogre holds Thief")

    game.room.open_scene(deck)
    alice.shows_holds(HOLD)
    alice.shows_marks(HELD, HOLD)
    expect(alice.story).not_to_contain_text("Ogre")


def test_marks_follow_a_token_that_is_moved_hidden_copied_or_deleted(game, gm):
    alice, orc = game.join("alice").toggle_popover(), game.room.scene.items["orc"]
    game.room.put_items(orc | {"visible": False, "position": {"x": 600, "y": 0}})
    places = "[...standin.state.local.values()].map((each) => each.position.x).sort()"
    game.until(lambda: gm.tab.evaluate(places) == [150, 600, 600])
    alice.shows_marks({"fighter": ["Grappled"]})

    game.room.put_items(orc | {"id": "copy"})
    game.room.delete_item("orc")
    alice.shows_holds()
    expect(alice.story).to_contain_text("Orc has left the scene.")
    gm.shows_marks({})
    gm.record_hold("copy", "fighter")
    alice.shows_marks({"copy": ["Grappled"], "fighter": ["Grappled"]}, "Orc 2 holds Fighter")

    # Tied to another fighter, a token is a newcomer.
    gm.use_menu("Tie to a fighter", "copy")
    gm.find("bugbear", "Bugbear")
    alice.shows_marks({})


def test_a_late_player_catches_up_and_is_told_when_no_referee_is_there(game, gm):
    bob = game.join("bob", **PHONE).toggle_popover()
    bob.shows_holds(HOLD)
    bob.shows_marks(HELD, HOLD)
    expect(bob.body).to_contain_text("You have no fighter here yet.")
    gm.use_menu("Tie to a fighter", "fighter")
    gm.press("Bob")
    expect(bob.holds).to_contain_text("Act as Fighter")

    gm.tab.close()
    expect(bob.body).to_contain_text(NO_REFEREE)
    bob.reload()
    bob.use_menu("Maneuvers", "fighter")
    expect(bob.body).to_contain_text(NO_REFEREE)
    game.join("gm", beside=gm)
    expect(bob.maneuver("Escape")).to_be_visible()
    expect(bob.body).not_to_contain_text(NO_REFEREE)


def test_a_lost_message_is_sent_again_and_obeyed_once(game, gm):
    alice, room = game.join("alice"), game.room
    alice.use_menu("Maneuvers", "fighter")
    expect(alice.maneuver("Escape")).to_be_visible()
    room.loses = lambda sender, *_: sender == "alice"
    alice.tap(alice.maneuver("Escape"))
    alice.hurry()
    game.until(lambda: len(room.lost) > 1)
    expect(gm.steps).to_have_count(0)
    # Now the order gets through, and its reply and the new summary do not.
    room.loses = lambda _sender, receiver, _data: receiver == "alice"
    alice.hurry()
    expect(gm.steps).to_have_count(1)
    room.loses = lambda *_: False
    alice.hurry()
    expect(alice.maneuvers).to_have_count(0)
    expect(alice.alert).to_have_count(0)
    escapes(alice, gm)
    expect(alice.story.get_by_text("Fighter tries to escape.")).to_have_count(1)


def test_two_referee_tabs_act_once_and_either_can_go(game, gm):
    alice, second = game.join("alice"), game.join("gm", beside=gm).toggle_popover()
    second.press("Next round")
    expect(gm.story.get_by_role("heading")).to_have_text(["Round 2", "Round 1"])

    # Another browser is sent the key, and with it takes over a choice that is still secret.
    cogm = game.join("cogm").toggle_popover()
    cogm.press("Rules")
    key = cogm.page.get_by_label("The room's key").input_value()
    cogm.press("Play")
    alice.attempt("Escape", "fighter")
    for person in (gm, second):
        person.tab.close()
    escapes(alice, cogm)
    assert key not in game.readable()

    cogm.tab.close()
    elsewhere = game.join("gm").toggle_popover()
    elsewhere.fill({"Or paste the key, from Rules in that browser": "0" * 64}, elsewhere.page)
    elsewhere.press("Unlock")
    expect(elsewhere.alert).to_have_text("The key: is not this room's.")
    elsewhere.fill({"Or paste the key, from Rules in that browser": key}, elsewhere.page)
    elsewhere.press("Unlock")
    expect(elsewhere.story).to_contain_text("Fighter tries to escape.")


def test_a_player_gains_nothing_by_writing_metadata(game, gm):
    bob, orc = game.join("bob"), game.room.scene.items["orc"]
    bob.select("orc")
    expect(bob.menu_items).to_have_text(["Maneuvers"])
    game.room.put_items(orc | {"metadata": {TIE: orc["metadata"][TIE] | {"player": "bob"}}})
    [connection] = (each for each in game.room.connections.values() if each.player["id"] == "bob")
    claim = {"update": {"games.tussle/claim": {"key": "0" * 64, "term": 99}}}
    request = {"id": "OBR_PLAYER_SET_METADATA", "data": claim, "number": 0}
    game.room.handle(connection.player["connectionId"], request)
    bob.use_menu("Maneuvers", "orc")
    expect(bob.alert).to_contain_text("that fighter is another player's")

    game.room.set_role("bob", "GM")
    game.until(lambda: bob.hurry() or bob.holds.get_by_text("Release").count())
    bob.press("Release")
    gm.shows_holds()

    # The sealed part of Alice's own tie would name her as the orc's player, but opens nowhere else.
    box = game.room.scene.items["fighter"]["metadata"][TIE]["box"]
    game.room.put_items(orc | {"metadata": {TIE: orc["metadata"][TIE] | {"box": box}}})
    gm.press("Fighters")
    expect(gm.tokens.locator(".untied .name")).to_have_text(["Orc"])


def test_a_full_room_and_a_browser_that_stores_nothing_are_named(game):
    game.place("orc", "Orc", 2)
    denied = """for (const name of ["localStorage", "indexedDB", "caches", "BroadcastChannel"])
      Object.defineProperty(window, name, { get() { throw new DOMException("denied") } })"""
    gm = game.join("gm", script=denied)
    gm.tie_all(1)
    gm.press("Rules")
    expect(gm.body).to_contain_text("This browser will not store it.")

    game.room.write_for_another("x" * (MOST_BYTES - size_of(game.room.metadata) - 100))
    gm.press("Save")
    expect(gm.alert).to_contain_text("the 16 kB that all of this room's extensions share")


def test_a_referee_who_has_lost_the_key_can_start_afresh(game, gm):
    gm.tab.close()
    gm, alice = game.join("gm").toggle_popover(), game.join("alice").toggle_popover()
    expect(alice.body).to_contain_text("Waiting for the referee's tab")
    gm.tap(gm.page.get_by_text("The key is lost"))
    gm.press("Start afresh")
    gm.toggle_popover().tie_all(2)
    gm.record_hold("orc", "fighter")
    alice.shows_holds(HOLD)
