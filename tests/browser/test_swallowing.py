"""A monster that swallows, from its editor to the pictures."""

import re

from playwright.sync_api import expect

from py_rules import Bout
from tests.browser.conftest import PHONE

BITE = {"name": "bite", "damage": "1d6", "hold": "grabs", "bonus": 5, "escape_dc": 13}
# The 5e form has no box for the reach or for the glue.
WIZARD = {"name": "Wizard", "class": "wizard", "level": 5, "hit_points": 27}
TOAD = {
    "name": "Bog toad",
    "size": "large",
    "shape": "beast",
    "hit_points": 30,
    "attacks": [BITE | {"reach_ft": 15, "adhesive_dc": 12}],
}


def test_a_toad_is_taught_to_swallow_and_does(new_referee, site):
    phone = new_referee(**PHONE).open(site)
    page = phone.page
    phone.send("drop", Bout("dnd-5e", TOAD, WIZARD).save(), "bout.json")
    phone.press("Import", phone.dialog)

    phone.card("Bog toad").click()
    phone.press("Edit sheet")
    expect(phone.dialog.get_by_label("Escape DC")).to_be_hidden()
    phone.dialog.get_by_text("Special rules (1 set)").click()
    phone.fill({"Its hold restrains": True})
    phone.dialog.get_by_text("Swallowing", exact=True).click()
    stomach = phone.dialog.locator(".record")
    phone.fill({"With the attack": "bite", "blinded": True}, stomach)
    phone.press("+ Add further harm", stomach)
    harm = {"When": "as the holder's turn starts", "Damage": "2d4", "Damage type": "acid"}
    phone.fill(harm, stomach)
    phone.apply({}, "Save")
    phone.card("Bog toad").click()
    expect(phone.dialog).to_contain_text("Abilities not played: glue")
    switches = phone.dialog.locator(".switches button")
    on = phone.dialog.locator(".switches [aria-pressed=true]")
    # Both taps come before Python has answered the first.
    both = switches.filter(has_text=re.compile("Greased|Bull's"))
    both.evaluate_all("buttons => buttons.forEach((each) => each.click())")
    expect(on).to_have_text(["Bull's strength", "Greased"])
    page.keyboard.press("Escape")

    phone.choose("Bite")
    phone.type_dice(15, 1)
    phone.choose("End turn", "End turn", "Swallow")
    phone.type_dice(15, 15, 1)
    expect(page.get_by_role("img", name="Bog toad has swallowed Wizard.")).to_be_visible()
    expect(page.locator(".picture .belly")).to_have_count(1)
    expect(phone.card("Wizard")).to_contain_text("Blinded")
    phone.choose("End turn", "End turn")
    phone.type_dice("3 4")
    phone.has_hit_points("Wizard", 27 - 1 - 1 - 7)
