"""The scenes in which a monster's own sheet makes the attack, and Tussle follows the table."""

import pytest
from playwright.sync_api import expect

from tests.foundry import monsters

RAGING = {
    "abilities.str": {"value": 14, "proficient": 1, "check": {"roll": {"mode": 1}}},
    "traits.dr.value": ["piercing"],
}


def move_tracker(gm, game, token):
    combat = game.world.documents["Combat"]["combat"]
    turn = combat["order"].index(token)
    gm.update(
        "Combat", "combat", {"turn": turn, "round": combat["round"] + (turn <= combat["turn"])}
    )


def test_the_toad_already_bit(new_game):
    game = new_game("dnd5e")
    game.place("toad", monsters.TOAD)
    game.place("wren", monsters.fifth_hero("Wren", RAGING), owner="alice")
    for name in ("Ann", "Bo", "Cy"):
        game.place(name, monsters.fifth_hero(name), owner="bob")
    for number in range(4):
        game.place(f"cultist{number}", monsters.FIFTH_CULTIST)
    game.start_combat(*game.world.documents["Token"])
    gm, alice = game.gather("alice")

    gm.attack_from_sheet("toad", "Bite", "Ann", 2)
    gm.attack_from_sheet("toad", "Bite", "wren", 18)
    expect(gm.offers).to_have_text("Toad's Bite can take hold of Wren.Record the holdNo hold")
    gm.press("Record the hold")
    game.shows_icons({"wren": {"grappled", "restrained"}})
    assert (gm.clicks, game.hit_points("wren"), gm.run("standin.dice.rolled.length")) == (1, 40, 2)

    move_tracker(gm, game, "wren")
    alice.press("Escape by Athletics", alice.prompts)
    # Her rage gives advantage, which her own sheet rolls: 14 + 8 falls 1 short of the DC.
    alice.roll_step(3, 14)
    expect(alice.cards.locator(".tussle-total")).to_have_text(["22"])
    assert (alice.clicks, alice.run("standin.dice.rolled")) == (2, ["sheet 2d20kh"])
    expect(alice.prompts).to_have_count(0)

    move_tracker(gm, game, "toad")
    expect(gm.prompts).to_contain_text("Toad can swallow Wren.")
    gm.attack_from_sheet("toad", "Bite", "wren", 18)
    gm.press("Record the swallow")
    alice.shows_holds("Toad has swallowed Wren")
    move_tracker(gm, game, "cultist3")
    move_tracker(gm, game, "toad")
    expect(gm.prompts).to_contain_text("2d6 acid damage")
    gm.load_dice(3, 4)
    gm.press("Deal acid damage", gm.prompts)
    game.until(lambda: game.hit_points("wren") == 40 - 7)
    expect(alice.cards).to_have_count(2)

    gm.update("Token", "toad", {"delta.system.attributes.hp.value": 0}, "updateActor")
    game.until(lambda: game.icons().get("wren") == {"prone"})
    assert (gm.clicks, alice.clicks) == (3, 2)
    for person in (gm, alice):
        expect(person.windows).to_have_count(0)


@pytest.mark.parametrize("system", ["dnd5e", "pf1"])
def test_the_krakens_three(new_game, system):
    game, is_fifth = new_game(system), system == "dnd5e"
    hero = monsters.fifth_hero if is_fifth else monsters.pathfinder_hero
    game.place("kraken", monsters.FIFTH_KRAKEN if is_fifth else monsters.pathfinder_kraken())
    for name, owner in {"Ann": "alice", "Bo": "bob", "Cy": "bob", "Di": "bob"}.items():
        game.place(name, hero(name), owner=owner)
    game.place("cultist", monsters.FIFTH_CULTIST if is_fifth else hero("Cultist"))
    game.start_combat(*game.world.documents["Token"])
    gm, alice, bob = game.gather()
    held = [f"Kraken holds {name} (tentacle)" for name in ("Ann", "Bo", "Cy")]
    for count, name in enumerate(("Ann", "Bo", "Cy"), 1):
        gm.attack_from_sheet("kraken", "Tentacle", name, 19)
        gm.press("Record the hold")
        gm.shows_holds(*held[:count])
    assert gm.clicks == 3

    move_tracker(gm, game, "Ann")
    alice.prompts.get_by_role("button").first.click()
    expect(alice.steps).to_contain_text("Roll")
    move_tracker(gm, game, "Di")

    # The cultist's save in 5e is the one roll, and the referee's tab makes it.
    gm.load_dice(1)
    bob.use_hud("Maneuvers", "Di", "cultist")
    bob.maneuver("Shove prone" if is_fifth else "Trip").click()
    if not is_fifth:
        gm.maneuver("No damage").click()
        bob.roll_step(19)
    game.until(lambda: game.icons().get("cultist") == {"prone"})
    assert bob.clicks == (2 if is_fifth else 3)

    bob.use_hud("Maneuvers", "Di", "kraken")
    expect(bob.picker.get_by_text("More (")).to_be_attached()
    expect(bob.picker).to_be_in_viewport(ratio=0.99)
    for label in ("Sever tentacle", "The one on Bo") if is_fifth else ("Sever the tentacle on Bo",):
        bob.maneuver(label).click()
    bob.roll_step(19, 6)
    gm.shows_holds(held[0], held[2])
    assert "Bo" not in game.icons()

    # The kraken's turn comes and goes, and nobody has answered for it.
    for token in ("kraken", "cultist"):
        move_tracker(gm, game, token)
    if not is_fifth:
        expect(gm.prompts).to_contain_text("Kraken has not kept hold of Ann")
    alice.roll_step(20)
    gm.shows_holds(held[2])
    game.until(lambda: "Ann" not in game.icons() and "grappled" in game.icons()["Cy"])
    expect(gm.cards).to_have_count(3)
    assert [each.big_windows.count() for each in (gm, alice, bob)] == [0, 0, 0]
