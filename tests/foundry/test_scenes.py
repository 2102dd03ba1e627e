"""The scenes that Tussle is for, with a referee and two players in the stand-in."""

from playwright.sync_api import expect

from tests.foundry import cast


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
    expect(alice.prompt).to_contain_text("Waiting for Orc.")
    gm.asks("Orc gets an attack of opportunity")
    gm.choose("Attack with Falchion")
    alice.press("Roll")

    game.shows_icons({"brannoc": {"grappled"}, "orc4": {"grappled"}})
    expect(bob.cards).to_have_count(1)
    # 14 + 3 + 3 to touch, and then 12 + 3 + 3 against the orc's hidden 9 + 1 + 3.
    expect(bob.cards).to_contain_text("Brannoc grabs Orc. 20")
    expect(bob.cards).to_contain_text("they are grappling")
    expect(bob.cards.locator(".tussle-total")).to_have_text(["20", "18"])
    assert alice.run("standin.dice.animated") == [["1d20", True]] * 2
    assert gm.run("standin.dice.animated") == [["1d20", False]] * 2
    expect(gm.card("Orc")).to_contain_text("37/37 hp")
    expect(alice.card("Orc")).to_have_text("Orc Grappling")
    expect(bob.windows).to_have_count(0)
    bob.press("Open the bout")
    expect(bob.card("Brannoc")).to_contain_text("Grappling")

    alice.choose("End turn")
    gm.choose("End turn")
    gm.load_dice(2)
    alice.load_dice(15, 18, 3)
    alice.choose("Unarmed strike")
    alice.press("Roll")
    game.until(lambda: game.actor("orc4")["system"]["attributes"]["hp"]["nonlethal"] == 3 + 3)
    untouched = cast.ORC["system"]
    assert game.world.documents["Actor"]["orc"]["system"] == untouched
    assert [game.actor(f"orc{n}")["system"] == untouched for n in range(1, 7)].count(True) == 5
