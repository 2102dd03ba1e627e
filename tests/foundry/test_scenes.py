"""The scenes that Tussle is for, with a referee and two players in the stand-in."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.foundry import cast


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


def test_three_guards_pile_on(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("sergeant", cast.ose_monster("Sergeant", hp=9))
    guards = ["g1", "g2", "g3"]
    for guard in guards:
        game.place(guard, cast.GUARD)
    gm, alice, bob = game.gather()
    gm.load_dice(18)
    gm.use_tool("Grapple", ["sergeant"], ["halvard"])
    gm.load_dice(20, 1)
    alice.choose("Defend")
    gm.choose("Grappling damage")
    alice.roll(1)
    game.shows_icons({"halvard": {"grappled"}, "sergeant": {"grappled"}})
    standing = gm.side("Attacker").get_by_role("button", name="Rolls at")
    alone = standing.inner_text()

    gm.use_tool("Join the grapple", guards)
    game.shows_icons({token: {"grappled"} for token in ("halvard", "sergeant", *guards)})
    expect(gm.card("Guard 3").locator(".estimate").first).to_be_visible()
    together = standing.inner_text()
    assert together != alone
    gm.card("Guard 2").click()
    gm.press("Edit sheet")
    gm.apply({"Weight (lb)": 171}, "Save")
    flags = game.world.documents["Actor"]["guard"]["flags"]
    assert json.loads(flags["tussle"]["edits"]) == {"weight_lb": {"was": None, "now": 171}}

    alice.choose("Escape")
    expect(gm.prompt).to_contain_text("Halvard has chosen in secret.")
    assert "escape" not in bob.received().lower()
    assert "escape" not in game.setting("bouts").lower()
    # Only three have room to count, so it takes two arrows to change the roll.
    for guard in ("g2", "g3"):
        gm.update("Token", guard, {"delta.system.hp.value": 0}, "updateActor")
    game.until(lambda: game.icons().keys() == {"halvard", "sergeant", "g1"})
    expect(bob.cards.last).to_contain_text("Guard 3 is down")
    expect(standing).not_to_have_text(together)

    gm.load_dice(20)
    gm.prompt.get_by_label("The same for").check()
    gm.choose("Pin")
    alice.roll(1)
    game.until(lambda: "pinned" in game.icons()["halvard"])
    for person in (gm, alice, bob):
        person.page.close()
    gm, alice, bob = game.gather()
    expect(alice.option("Break the pin")).to_be_visible(timeout=60_000)
    expect(gm.card("Halvard")).to_contain_text("Pinned")


def test_the_pinned_wizard_argues(new_game):
    game = new_game("D35E", generation=14)
    game.place("mira", cast.MIRA, owner="bob")
    game.place("orc", cast.ORC)
    gm, alice, bob = game.gather()
    gm.use_tool("Grapple", ["orc"], ["mira"])
    gm.load_dice(15, 15)
    bob.choose("No damage")
    bob.roll(2)
    gm.choose("End turn")
    bob.choose("End turn")
    gm.load_dice(15)
    gm.choose("Pin")
    bob.roll(2)
    gm.choose("End turn")
    game.shows_icons({"orc": {"grappled"}, "mira": {"grappled", "pinned"}})
    gm.update("Actor", "mira", {"system.attributes.hp.value": 4})
    bob.has_hit_points("Mira", 4)

    bob.prompt.get_by_text("Not allowed now").click()
    why = bob.prompt.get_by_role("listitem").filter(has_text="Cast a spell")
    expect(why).to_have_text("Cast a spell. Mira is pinned, and can only try to break the pin. P2")

    def allow_with_two_for(reason):
        gm.card("Mira").click()
        gm.press("Modifier", gm.dialog)
        gm.apply({"Modifier": 2, "Reason": reason})
        gm.prompt.get_by_text("Not allowed now").click()
        gm.answer(lambda: gm.press("Allow anyway: Cast a spell"))

    gm.load_dice(9)
    allow_with_two_for("greased")
    bob.roll(10)  # 10 + 1 - 1 + 2 greased, against 9 + 4.
    expect(alice.cards.last).to_contain_text("Mira loses the check")
    cards = alice.cards.count()
    gm.update("Actor", "mira", {"system.attributes.hp.value": 10})
    bob.has_hit_points("Mira", 10)

    gm.answer(lambda: gm.menu("Undo, keep the dice"))
    allow_with_two_for("blessed")
    expect(alice.cards.last).to_contain_text("Mira casts the spell.")
    expect(alice.cards).to_have_count(cards)
    assert (bob.run("standin.dice.rolled.length"), game.hit_points("mira")) == (3, 10)
    bob.has_hit_points("Mira", 10)
    expect(alice.cards.locator("caption", has_text="Orc")).to_have_count(0)
    gm.run("game.settings.set('tussle', 'showsNpcs', true)")
    expect(alice.cards.last.locator("caption", has_text="Orc")).to_have_count(1)
    expect(bob.card("Orc")).to_contain_text("37/37 hp")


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
