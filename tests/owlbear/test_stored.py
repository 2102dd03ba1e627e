"""A room as the extension once left it in mid-fight. Its fixture is never regenerated."""

import json

from playwright.sync_api import expect

from tests.saves.support import TABLETOPS, left_in
from tests.support.storage import FILL


def test_a_stored_room_opens_whole_and_plays_on(game):
    """A guard holds the thief, who has chosen in secret to escape. The orc is disarmed."""
    left = left_in("owlbear", TABLETOPS)
    game.room.metadata, game.room.scene.metadata = left["room"], left["scene"]
    game.room.put_items(*left["items"].values())
    # The browser's names hold the path of the site, which was another.
    browser = json.dumps(left["browser"]).replace("/b/site/", "/someone/site/")
    gm = game.join("gm", script=f'if (location.hostname === "tussle.test") ({FILL})({browser})')
    bob = game.join("bob").toggle_popover()

    expect(gm.steps).to_contain_text("What does Guard 1 try?")
    expect(bob.steps).to_contain_text("Waiting for Guard 1.")
    held = {"orc": ["Disarmed"], "g1": ["Grappled"], "thief": ["Grappled"]}
    bob.shows_marks(held, "Guard 1 holds Thief")
    expect(gm.page.get_by_role("list", name="Matches")).to_contain_text("Orc wins.")
    gm.press("Revised grappling for AD&D 1e")
    expect(gm.story).to_contain_text("Guard 1 hurts Thief for 2 damage.")

    gm.choose_in_step("Defend")
    bob.roll_step(20)
    # This referee rolls for the NPCs by hand, with real dice.
    gm.press("1", gm.steps)
    bob.shows_marks({"orc": ["Disarmed"]})
    expect(gm.story).to_contain_text("Thief tries to escape.")

    gm.use_menu("Maneuvers", "g2", "orc")
    gm.press("Rulings")
    expect(gm.dialog).to_contain_text("171")
    gm.press("Close", gm.dialog)
    gm.press("Rules")
    expect(gm.page.get_by_label("Name of the set")).to_have_value("Thursday night")
    expect(gm.page.get_by_label("Show NPCs' numbers")).to_be_checked()
    gm.press("Fighters")
    expect(gm.tokens.locator(".tied")).to_have_count(5)
    expect(gm.body).to_contain_text("Halvard")
    expect(gm.tab.get_by_role("listitem")).to_have_count(0)
