"""Each game system's own rolls, hooks and conditions, through the built module."""

import json

import pytest
from playwright.sync_api import expect

from tests.actors.examples import actor, d35e_lurker, dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.foundry import cast
from tests.foundry.game import uuid

RAGE = {"abilities.str.check.roll.mode": 1, "traits.dr.value": ["bludgeoning"]}


def lurker():
    data = d35e_lurker()
    data["system"]["attributes"]["conditions"] = dict.fromkeys(cast.CONDITIONS, False)
    return data


def check_itself(gm):
    """Return the self-check's lines by name. Only those that need a set-up may be untried."""
    report = gm.run("game.modules.get('tussle').api.selfCheck()").split("\n\n")[1]
    assert [line for line in report.splitlines() if line.startswith("FAILED")] == []
    return {line[8:].partition(":")[0] for line in report.splitlines() if line.startswith("ok")}


@pytest.mark.parametrize(
    ("system", "monster", "prey"),
    [("pf1", pf1_strangler(), pf1_strangler() | {"name": "Prey"}), ("D35E", lurker(), cast.MIRA)],
    ids=["pf1", "D35E"],
)
def test_a_tentacle_from_the_sheet_is_offered_as_a_hold(new_game, system, monster, prey):
    game = new_game(system)
    game.place("monster", monster)
    game.place("prey", prey)
    gm = game.join("gm")
    game.until(lambda: game.setting("authority"))
    gm.attack_from_sheet("monster", "Tentacle", "prey", 19)
    gm.press("Record the hold", gm.offers)
    game.shows_icons({"monster": {"grappled"}, "prey": {"grappled"}})
    # D35E tells of an attack before it rolls, so the stand-in has left that die unused.
    gm.run("standin.dice.loaded.length = 0")
    passed = check_itself(gm)
    assert {"Hit points", "The sheet's own rolls", "Icons", "Movement and hooks"} <= passed
    assert "Attacks from the sheet (needs one rolled first)" in passed


def test_a_raging_ranger_resists_crosses_our_write_and_escapes_with_her_own_sheet(new_game):
    game = new_game("dnd5e")
    game.place("lasher", dnd5e_lasher())
    game.place("wren", dnd5e_ranger(RAGE | {"bonuses.abilities.check": "1d4"}), owner="alice")
    gm, alice = game.gather("alice")

    def let_alice_go_first(route):
        if "tussle.receipts" in route.request.post_data:
            tab = next(name for name, each in game.world.tabs.items() if each.user == "alice")
            change = json.loads(route.request.post_data) | {"request": "hers"}
            game.world.handle(tab, change | {"data": {"system.attributes.hp.value": 40 - 10}})
            gm.page.unroute("**/request")
        route.fallback()

    gm.page.route("**/request", let_alice_go_first)
    gm.use_tool("Maneuvers", ["lasher"], ["wren"])
    gm.load_dice(19, 3, 4)
    gm.picker.get_by_role("button", name="Lash").first.click()
    game.shows_icons({"wren": {"grappled", "restrained"}})
    game.until(lambda: game.hit_points("wren") == 40 - 10 - (3 + 4 + 4) // 2)

    # Her next change leaves her tab before our undo arrives there, and lands after it.
    held = []
    alice.page.route(
        "**/request",
        lambda r: held.append(r) if "hp.value" in r.request.post_data else r.fallback(),
    )
    alice.run("void game.actors.get('wren').update({'system.attributes.hp.value': 25 - 2})")
    game.until(lambda: held)
    gm.press("Undo", gm.cards)
    game.until(lambda: game.hit_points("wren") == 25 + 5)
    held[0].fallback()
    game.until(lambda: game.hit_points("wren") == 25 - 2 + 5)
    gm.run(
        "sides => game.modules.get('tussle').api.recordHold(sides, {limb: 'lash'})",
        {"attackers": [uuid("lasher")], "targets": [uuid("wren")]},
    )

    from_card = {"_id": "card", "statuses": ["grappled"], "origin": "Actor.lasher.Item.lash"}
    gm.update("Actor", "wren", {"effects": [from_card]}, "createActiveEffect")
    for person in (gm, alice):
        person.use_tool("Maneuvers", ["wren"], ["lasher"])
    expect(gm.picker).to_contain_text("The odds leave out Wren's 1d4 on ability checks.")
    alice.picker.get_by_role("button", name="Escape").first.click()
    # The higher of two d20s, her Athletics of 8 and the d4 just reach the DC of 16.
    alice.roll_step(2, 6, 2)
    game.shows_icons({})
    assert alice.run("standin.dice.rolled") == ["sheet 2d20kh"]
    assert {"Resistances", "The sheet's own rolls", "Hit points"} <= check_itself(gm)


def test_pf2e_shows_its_own_grabbed_and_taking_it_off_ends_the_hold(new_game):
    game = new_game("pf2e", generation=14)
    for token in ("rook", "wren"):
        game.place(token, actor(token.title(), "npc", {"skills.athletics.base": 7}))
    gm = game.join("gm")
    gm.load_dice(15, 3)
    assert gm.macro("grapple", ["rook"], ["wren"])
    game.shows_icons({"wren": {"grabbed"}})
    gm.shows_holds("Rook holds Wren")
    gm.update("Token", "wren", {"delta.statuses.grabbed": False}, "deleteItem")
    game.until(lambda: gm.macro("holds") == [])
    assert "Icons" in check_itself(gm)
