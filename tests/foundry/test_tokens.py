"""Tokens, the tracker and several bouts. tests/vtt has the finer points, without a browser."""

from playwright.sync_api import expect

from tests.foundry import cast
from tests.foundry.game import uuid


def test_the_tracker_a_drag_an_icon_taken_off_and_a_deleted_token(new_game):
    game = new_game("D35E")
    game.place("brannoc", cast.BRANNOC, owner="alice", at=(700, 200))
    game.place("orc", cast.ORC, at=(800, 200))
    game.place("mira", cast.MIRA, owner="bob")
    game.start_combat("brannoc", "mira", "orc")
    game.set("movesTokens", True)
    gm, alice, _ = game.gather()
    alice.use_tool("Grapple", ["brannoc"], ["orc"])
    gm.load_dice(2)
    gm.choose("No damage")
    alice.roll(15, 15)
    alice.asks("What else does Brannoc do?")

    alice.update("Token", "brannoc", {"x": 900, "y": 500})
    game.until(lambda: game.spot("orc") == (1000, 500))
    gm.press("Close window")
    gm.update("Combat", "combat", {"turn": 1})
    expect(alice.windows).to_contain_text("Combat round 1: it is the turn of someone outside")
    gm.update("Combat", "combat", {"turn": 2})
    gm.asks("What does Orc do?")
    assert (game.spot("brannoc"), game.spot("orc")) == ((900, 500), (1000, 500))

    gm.update("Token", "orc", {"delta.system.attributes.conditions.grappled": False}, "updateActor")
    game.shows_icons({})
    expect(alice.story).to_contain_text("Orc is taken out of the grapple.")
    gm.press("Undo")
    game.shows_icons({"brannoc": {"grappled"}, "orc": {"grappled"}})
    gm.run("standin.change('delete', 'Token', 'brannoc')")
    game.shows_icons({})
    assert not game.world.documents["Actor"]["brannoc"]["system"]["attributes"]["conditions"][
        "grappled"
    ]
    gm.asks("Orc wins.")


def test_a_disarm_beside_another_bout_unequips_the_chosen_weapon(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("ysolde", cast.YSOLDE, owner="bob")
    name = "<img src=x onerror=alert(1)> [[1d6]] @Actor[x]"
    game.place("bandit", cast.BANDIT, name=name)
    game.place("guard", cast.GUARD)
    gm, alice, bob = game.gather()

    def equipped():
        return [
            each["name"] for each in game.actor("bandit")["items"] if each["system"]["equipped"]
        ]

    sides = {"attackers": [uuid("ysolde")], "targets": [uuid("guard")]}
    assert bob.run("sides => game.modules.get('tussle').api.grapple(sides)", sides)
    alice.use_hud("Disarm", "halvard", "bandit")
    gm.load_dice(1)
    alice.press("Dagger", alice.page.get_by_role("dialog", name="Which weapon?"))
    expect(gm.windows).to_have_count(2)
    alice.roll(20)
    expect(alice.cards.last).to_contain_text(name)
    alice.roll()
    game.until(lambda: equipped() == ["Sword"])
    gm.press("Undo", gm.windows.last)
    game.until(lambda: equipped() == ["Sword", "Dagger"])
    bob.asks("Ysolde's attack")
