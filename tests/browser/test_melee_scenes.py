"""Whole scenes in a melee, on a phone. Every die is a real one, tapped in on the pad."""

import pytest
from playwright.sync_api import expect

from py_rules.games.registry import RULESETS
from py_rules.melee.holds import HoldKind

OCTOPUS = "Giant octopus"


def octopus_takes(phone, sailor):
    phone.attempt(OCTOPUS, "Seize with tentacles", sailor)
    phone.type_dice(20)
    phone.type_dice(1)
    phone.choose("Takedown", "Escape")
    phone.type_dice(20, 1)


def test_the_boat_crew(phone):
    first, second = (
        f"{OCTOPUS} holds {name} (tentacles). A limb is down" for name in ("Sailor", "Sailor 2")
    )
    phone.count_taps()
    phone.put(OCTOPUS, "Attacker")
    phone.open_melee()
    phone.add(("4", "Sailor"))
    assert phone.taps == 6

    octopus_takes(phone, "Sailor")
    phone.shows_holds([first])
    phone.shows_free("Sailor 2", "Sailor 3", "Sailor 4")
    octopus_takes(phone, "Sailor 2")
    phone.shows_holds([first], [second])
    expect(phone.tile(OCTOPUS)).to_contain_text(["In 2 grapples"] * 2)

    phone.attempt("Sailor 3", "Attack with short sword")
    phone.type_dice(19)
    phone.type_dice(5)
    phone.has_hit_points(OCTOPUS, 32 - 5)
    phone.shows_free("Sailor 3", "Sailor 4")

    phone.attempt("Sailor 4", "Join with", "Sailor")
    joined = [first, f"Sailor 4 holds {OCTOPUS}"]
    phone.shows_holds(joined, [second])
    phone.shows_free("Sailor 3")
    assert phone.taps == 33

    phone.attempt("Sailor 2", "Escape")
    phone.choose("Defend")
    phone.type_dice(1, 20)
    phone.type_dice(1)
    phone.shows_holds(joined)
    phone.shows_free("Sailor 2", "Sailor 3")


def grabs(phone, holder, target):
    phone.attempt(holder, "Grab", target)
    phone.type_dice(20)
    phone.choose("Grappling damage", "Escape")
    phone.type_dice(20, 1)
    phone.type_dice(1)


def test_the_brawl(phone):
    phone.count_taps()
    phone.open_melee()
    phone.add(
        "Fighter", "Thief", ("Side A Fighter", "2", "Sailor"), ("Side B Thief", "Guard"), "Wizard"
    )
    assert phone.taps == 10

    for one, other in (("Sailor 2", "Wizard"), ("Wizard", "Sailor 2")):
        phone.attempt(one, "Punch", other)
        phone.type_dice(20)
        phone.type_dice(1)
        phone.tells(f"{one}'s fist hits {other}")
    grabs(phone, "Sailor", "Guard")
    grabs(phone, "Fighter", "Thief")
    phone.shows_holds(["Sailor holds Guard"], ["Fighter holds Thief"])
    phone.shows_free("Sailor 2", "Wizard")
    phone.is_idle()

    # Only one pair does anything in this round, and nobody else costs a tap.
    before = phone.taps
    phone.attempt("Fighter", "Throw")
    phone.choose("Escape")
    phone.type_dice(20, 1)
    drop = phone.prompt.get_by_label("Hazard damage")
    drop.click()
    drop.fill("3d6")
    phone.choose("Throw")
    for faces in (1, 6, "6 6 6"):
        phone.type_dice(faces)
    phone.is_idle()
    assert phone.taps - before == 12
    phone.shows_holds(["Sailor holds Guard"])
    expect(phone.side("Down")).to_contain_text("Thief")

    phone.attempt("Fighter", "Join with", "Sailor")
    phone.shows_holds(["Sailor holds Guard", "Fighter holds Guard"])
    phone.shows_free("Sailor 2", "Wizard")
    assert phone.taps == 53


# Each step is an option to tap, or the faces to type.
DRAGONS_BACK = {
    "adnd-revised": (
        ["Cling", [20]],
        ["Strike with dagger", [20], [2]],
        ["Shake off", [20, 1]],
    ),
    "d20-streamlined": (
        ["Leap on", "No damage", [20]],
        ["Dagger", [20], [2]],
        ["Shake off", [20, 1]],
    ),
    "d20-srd": (["Cling", "No damage", [20]], ["Dagger", [19], [2]], ["Shake off", [1]]),
    "pathfinder-1e": (["Cling", "No damage", [20]], ["Dagger", [19], [2]], ["Shake off", [1]]),
    "dnd-5e": (["Cling", [20]], ["Dagger", [19, 3], [2]], ["Shake off", [1]]),
}


# These cannot fail on any die, and a button shows no odds for a certainty.
CERTAIN = {("dnd-5e", "Cling"), ("d20-streamlined", "Shake off")}


def acts(phone, ruleset, actor, steps):
    phone.tap(actor)
    if (ruleset, steps[0]) not in CERTAIN:
        expect(phone.option(steps[0])).to_contain_text("%")
    for step in steps:
        if isinstance(step, str):
            phone.choose(step)
        else:
            phone.type_dice(*step)
    phone.is_idle()


def test_the_dragons_back_is_played_in_every_ruleset_that_has_clinging():
    clinging = (e for e in RULESETS.values() if HoldKind.CLING in getattr(e, "hold_kinds", ()))
    assert {each.id for each in clinging} == DRAGONS_BACK.keys()


@pytest.mark.parametrize("name", DRAGONS_BACK)
def test_on_the_dragons_back(phone, name):
    leap, stab, shake = DRAGONS_BACK[name]
    dragon = "Young dragon" if name == "adnd-revised" else "Dragon"
    phone.pick_game(RULESETS[name].title)
    phone.count_taps()
    phone.put("Halfling", "Attacker")
    phone.put(dragon, "Defender")
    phone.open_melee()

    acts(phone, name, "Halfling", leap)
    clinging = [f"Halfling clings to {dragon}"]
    phone.shows_holds(clinging)
    phone.press("Next round")
    phone.tells("Round 2 begins.")
    phone.shows_holds(clinging)

    unhurt = phone.tile(dragon).locator(".hit-points").inner_text()
    acts(phone, name, "Halfling", stab)
    expect(phone.tile(dragon).locator(".hit-points")).not_to_have_text(unhurt)
    phone.shows_holds(clinging)

    acts(phone, name, dragon, shake)
    phone.shows_holds()
    phone.shows_free("Halfling", dragon)
    assert phone.taps == (17 if name == "d20-streamlined" else 16)
