"""House rules in Python, in the stand-in: whose consent counts, and what players get."""

import json

import pytest
from playwright.sync_api import expect

from tests.foundry import cast
from tests.house_rules.support import EXAMPLES, STORED, kept, with_maneuver
from tests.support.house_rules import CHOKE_HOLDS, SLOW_MS, add, agree, drop, note_ops

CHOKE, MENU = EXAMPLES["choke.py"], "Rules and options"
HEAD_OF_A_RECORD = 'H{"name"'


def halvard_and_a_guard(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("guard", cast.GUARD)
    return game


def roll(player, *faces):
    player.load_dice(*faces)
    player.press("Roll", player.prompt)


def save(gm):
    gm.press("Save")
    expect(gm.page.get_by_label("Grappling rules")).to_have_count(0)


def test_a_player_chokes_under_a_rule_that_only_the_referee_runs(new_game):
    game = halvard_and_a_guard(new_game)
    gm, alice = game.gather("alice")
    ops_of_alice = note_ops(alice)
    gm.open_menu(MENU)
    expect(drop(gm, "choke.py", CHOKE)).to_contain_text("use your Foundry session")
    agree(gm)
    expect(gm.page.get_by_label("Grappling rules")).to_have_value("choke-holds")
    save(gm)
    gm.load_dice(18, 1)
    gm.use_tool("Grapple", ["guard"], ["halvard"])
    alice.choose("Defend")
    gm.choose("Grappling damage")
    roll(alice, 20)
    game.shows_icons({"halvard": {"grappled"}, "guard": {"grappled"}})
    gm.load_dice(1, 1)
    alice.use_hud("Maneuvers", "halvard", "guard")
    alice.maneuver("Choke").click()
    gm.choose("Escape")
    alice.roll_step(20, 3)
    expect(alice.cards.last).to_contain_text("Guard is now choking")
    alice.press("Story and rulings")
    alice.press("Rules and our rulings", alice.big_windows)
    expect(alice.dialog).to_contain_text("leaves the foe choking")
    assert ops_of_alice() == []

    # Whoever else changes the world's copy, the referee is asked again.
    gm.page.close()
    changed = CHOKE.replace('"Choke"', '"Throttle"')
    game.set("houseRules", {"rules": [kept("choke.py", changed)]})
    gm = game.join("gm")
    for said in ("until you review it", "has the game “choke-holds”", "A saved fight needs"):
        expect(gm.notifications).to_contain_text(said)
    gm.open_menu(MENU)
    listed = gm.side("House rules in Python")
    expect(listed).to_contain_text("you have not agreed to it in this browser")
    expect(listed).to_contain_text("Guard is now choking")
    gm.press("Switch on: choke.py")
    agree(gm)
    gm.press("Play on under the new version")
    expect(listed).not_to_contain_text("A fight is waiting")
    expect(listed).to_contain_text(CHOKE_HOLDS)
    alice.page.reload()
    alice.wait_until_ready()
    alice.use_hud("Maneuvers", "halvard", "guard")
    expect(alice.maneuver("Throttle").first).to_be_visible()
    gm.page.close()
    check_that_other_code_under_the_agreed_hash_does_not_run(game, changed)


def check_that_other_code_under_the_agreed_hash_does_not_run(game, changed):
    forged = kept("choke.py", changed) | {"base64": kept("", "raise SystemExit")["base64"]}
    game.set("houseRules", {"rules": [forged]})
    gm = game.join("gm")
    expect(gm.notifications).to_contain_text("the referee has not agreed to it")
    gm.open_menu(MENU)
    gm.press("Delete the fight")
    assert HEAD_OF_A_RECORD in game.stored()
    gm.press("Press again to delete it for good")
    expect(gm.side("House rules in Python")).not_to_contain_text("A fight is waiting")
    assert HEAD_OF_A_RECORD not in game.stored()


def test_a_stored_world_plays_a_new_game_once_each_referee_agrees(new_game):
    game = halvard_and_a_guard(new_game)
    for key, value in json.loads((STORED / "world.json").read_text("utf-8")).items():
        game.set(key, value)
    gm, alice = game.gather("alice")
    other = game.join("cogm")
    other.open_menu(MENU)
    other.press("Switch on: drinking.py")
    agree(other)
    game.until(lambda: "cogm" in game.setting("authority"))
    other.page.goto("about:blank")
    game.until(lambda: "cogm" not in game.setting("authority"))
    other.page.close()
    other = game.join("cogm")
    game.until(lambda: "cogm" in game.setting("authority"))
    alice.use_tool("Arm wrestle", ["halvard"], ["guard"])
    alice.choose("Down a mug")
    alice.roll(20)
    expect(alice.story).to_contain_text("Mugs for Halvard: 1")
    gm.open_menu(MENU)
    expect(gm.side("House rules in Python")).to_contain_text("you have not agreed")

    # One referee's word does not bring back what another has switched off.
    other.open_menu(MENU)
    other.press("Switch off: drinking.py")
    expect(gm.side("House rules in Python")).to_contain_text("switched off by hand")
    gm.press("Switch on: drinking.py")
    agree(gm)
    expect(other.side("House rules in Python")).to_contain_text("you have not agreed")


@pytest.mark.own_worker
def test_a_rule_that_hangs_is_switched_off_and_the_table_plays_on(new_game):
    game = halvard_and_a_guard(new_game)
    gm, alice = game.gather("alice")
    gm.open_menu(MENU)
    add(gm, "poke.py", with_maneuver("import itertools", "return sum(itertools.count())"))
    save(gm)
    alice.use_hud("Maneuvers", "halvard", "guard")
    alice.maneuver("Poke").click()
    expect(alice.picker).to_contain_text("poke.py: it stopped Python", timeout=SLOW_MS)
    expect(gm.notifications).to_contain_text("poke.py: it stopped Python", timeout=SLOW_MS)
    game.until(lambda: "switched off" in game.setting("houseRules"))
    expect(gm.notifications).to_contain_text("usual rules", timeout=SLOW_MS)
    gm.load_dice(18, 1)
    gm.use_tool("Grapple", ["guard"], ["halvard"])
    alice.choose("Defend")
