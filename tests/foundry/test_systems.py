"""The published rules in their worlds, and the odds as each seat sees them."""

from playwright.sync_api import expect

from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.foundry import cast


def test_a_5e_monster_grapples_restrains_and_hurts(new_game):
    game = new_game("dnd5e")
    game.place("lasher", dnd5e_lasher())
    game.place("wren", dnd5e_ranger(), owner="alice")
    gm = game.join("gm")
    gm.use_tool("Grapple", ["lasher"], ["wren"])
    gm.load_dice(19, 1, 1)
    gm.picker.get_by_role("button", name="Lash").first.click()
    game.shows_icons({"wren": {"grappled", "restrained"}})
    game.until(lambda: game.hit_points("wren") == 40 - (1 + 1 + 4))


def test_a_legacy_5e_world_plays_the_2014_contest(new_game):
    game = new_game("dnd5e")
    game.world.documents["Setting"]["dnd5e.rulesVersion"] = {"value": "legacy"}
    unshielded = dnd5e_ranger()
    unshielded["items"].pop()
    game.place("rook", unshielded | {"name": "Rook"})
    game.place("wren", dnd5e_ranger(), owner="alice")
    gm, alice, _ = game.gather()
    api = "game.modules.get('tussle').api"
    promised = {"grapple", "disarm", "armWrestle", "join", "show", "selfCheck"}
    promised |= {"maneuvers", "holds", "showHolds", "recordHold", "release"}
    assert set(gm.run(f"Object.keys({api})")) == promised
    assert gm.macro("grapple", ["rook"], ["wren"])
    expect(alice.maneuver("Acrobatics")).to_be_visible()
    alice.run("[...standin.applications.values()][0].minimize()")
    alice.macro("showHolds")
    alice.maneuver("Acrobatics").click()
    expect(alice.steps).to_contain_text("Wren's Acrobatics")


def test_pathfinder_conditions_and_damage_go_through_the_system(new_game):
    game = new_game("pf1")
    game.place("one", pf1_strangler())
    game.place("two", pf1_strangler() | {"name": "Other"})
    gm = game.join("gm")
    gm.use_tool("Grapple", ["one"], ["two"])
    gm.load_dice(20, 1)
    gm.maneuver("Grapple").click()
    gm.maneuver("No damage").click()
    game.shows_icons({"one": {"grappled"}, "two": {"grappled"}})
    # It began 5 down, and the constriction is 1 and half as much again as Strength's 5.
    game.until(lambda: game.actor("two")["system"]["attributes"]["hp"]["offset"] == -5 - (1 + 7))


def test_only_the_referee_sees_odds_against_an_npc(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("guard", cast.GUARD)
    gm, alice = game.gather("alice")
    alice.use_tool("Grapple", ["halvard"], ["guard"])
    alice.roll_step(18)
    expect(gm.option("Escape")).to_contain_text("to get free")
    expect(alice.option("Takedown")).to_be_visible()
    expect(alice.option("Takedown")).not_to_contain_text("%")


def test_a_35_world_can_play_by_the_book(new_game):
    game = new_game("D35E")
    game.set("rules", {"grapple": "d20-srd", "options": {}})
    game.place("brannoc", cast.BRANNOC, owner="alice")
    game.place("orc", cast.ORC)
    gm, alice = game.gather("alice")
    gm.load_dice(1)
    alice.use_hud("Grapple", "brannoc", "orc")
    gm.maneuver("No damage").click()
    alice.roll_step(19, 19, 2)
    alice.maneuver("Move in").click()
    game.shows_icons({"brannoc": {"grappled"}, "orc": {"grappled"}})
    # Taking hold deals unarmed damage: the d3's 2, and 3 for Strength.
    assert game.actor("orc")["system"]["attributes"]["hp"]["nonlethal"] == 2 + 3
