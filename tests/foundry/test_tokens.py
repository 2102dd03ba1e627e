"""Tokens, the tracker and stored bouts. tests/vtt has the finer points, without a browser."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.foundry import cast

RELEASED_BOUT = Path(__file__).parents[1] / "saves" / "saved" / "linked-bout.json"
BOTH = {"brannoc": {"grappled"}, "orc": {"grappled"}}


def test_an_icon_from_elsewhere_the_tracker_a_drag_and_a_deleted_token(new_game):
    game = new_game("D35E")
    game.place("brannoc", cast.BRANNOC, owner="alice", at=(700, 200))
    game.place("orc", cast.ORC, at=(800, 200))
    game.place("mira", cast.MIRA, owner="bob", at=(100, 700))
    game.start_combat("orc", "mira", "brannoc")
    game.set("movesTokens", True)
    gm, alice, bob = game.gather()
    gm.macro("maneuvers", ["orc"], ["brannoc"])
    expect(gm.maneuver("Grab")).to_contain_text("%")
    gm.press("Close window")

    alice.update("Actor", "brannoc", {"system.attributes.conditions.grappled": True})
    expect(gm.offers.get_by_role("button")).to_have_text(["Orc", "Mira", "No hold"])
    expect(alice.offers).to_have_count(0)
    gm.press("Orc", gm.offers)
    game.shows_icons(BOTH)
    expect(gm.offers).to_have_count(0)
    alice.update("Token", "brannoc", {"x": 900, "y": 500})
    game.until(lambda: game.spot("orc") == (1000, 500))

    gm.update("Combat", "combat", {"turn": 2})
    expect(alice.prompts).to_contain_text("Brannoc is held by Orc")
    expect(bob.prompts).to_have_count(0)
    gm.run("standin.change('delete', 'Combat', 'combat')")
    expect(alice.prompts).to_have_count(0)

    gm.update("Token", "orc", {"delta.system.attributes.conditions.grappled": False}, "updateActor")
    game.shows_icons({})
    gm.macro("show")
    gm.press("Undo")
    game.shows_icons(BOTH)
    gm.run("standin.change('delete', 'Token', 'brannoc')")
    game.shows_icons({})
    conditions = game.world.documents["Actor"]["brannoc"]["system"]["attributes"]["conditions"]
    assert not conditions["grappled"]


def test_a_disarm_beside_a_stored_bout_unequips_the_chosen_weapon(new_game):
    game = new_game("ose")
    game.place("a", cast.YSOLDE, owner="bob")
    game.place("b", cast.ose_monster("Guard", hp=2))
    game.set("bouts", {"records": {"old": RELEASED_BOUT.read_text("utf-8")}, "done": []})
    game.place("halvard", cast.HALVARD, owner="alice")
    name = "<img src=x onerror=alert(1)> [[1d6]] @Actor[x]"
    game.place("bandit", cast.BANDIT, name=name)
    gm, alice, bob = game.gather()
    expect(bob.prompt).to_be_visible()
    assert json.loads(game.setting("bouts"))["records"] == {}

    def equipped():
        items = game.actor("bandit")["items"]
        return [each["name"] for each in items if each["system"]["equipped"]]

    alice.use_hud("Disarm", "halvard", "bandit")
    gm.load_dice(1)
    alice.press("Dagger", alice.page.get_by_role("dialog", name="Which weapon?"))
    alice.roll_step(20)
    game.until(lambda: equipped() == ["Sword"])
    expect(alice.cards.last).to_contain_text(name)
    assert alice.clicks == 3
    gm.press("Undo", gm.cards.last)
    game.until(lambda: equipped() == ["Sword", "Dagger"])

    gm.reload()
    assert bob.macro("grapple", ["a"], ["b"])
    assert (bob.big_windows.count(), bob.holds.count()) == (1, 0)
