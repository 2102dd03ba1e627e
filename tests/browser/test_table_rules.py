"""The scene "Our table's rule", on the page."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.table_rules import OUR_RULE, set_our_rule
def shot(r,n): r.page.screenshot(path=f"/tmp/table_shots/{n}.png", full_page=True)  # SHOT


def test_our_tables_rule(new_referee, site):
    referee = new_referee(**PHONE).open(site)
    referee.press("Table rules")
    shot(referee,"0empty")  # SHOT
    set_our_rule(referee, "Fighter")
    referee.fill({"Outright margin": 30, "Throw": True}, referee.page)
    referee.press("Save")
    expect(referee.alert).to_contain_text("Outright margin: must be a whole number from 0 to 20")
    referee.fill({"Outright margin": 7}, referee.page)
    shot(referee,"1edit")  # SHOT
    exported = referee.download("Export")
    referee.press("Save")
    in_force = "Table rules in force"
    expect(referee.side(in_force)).to_contain_text(OUR_RULE.format("Fighter"))

    # It is there next week.
    last_week, referee = referee, referee.another_tab()
    last_week.page.close()
    expect(referee.open(site).side(in_force)).to_contain_text("Wins needed for a pin: 2.")
    shot(referee,"2setup")  # SHOT
    referee.start("Fighter", "Orc")
    referee.choose("Grab")
    referee.type_dice(20)
    referee.choose("Move", "Defend")
    referee.type_dice(15, 1)
    referee.page.get_by_text(re.compile("wins the contest outright")).last.click()
    expect(referee.story).to_contain_text("Wrestling proficiency (table rule)")
    expect(referee.story).to_contain_text("as your table has changed it")
    shot(referee,"3bout")  # SHOT
    referee.press("New bout")

    referee.press("Crib sheet")
    crib = referee.page.get_by_role("article")
    expect(crib).to_contain_text(OUR_RULE.format("Fighter"))
    expect(crib).to_contain_text("Pin. ‡ Open only to the winner of the last 2 contests in a row.")
    expect(crib).not_to_contain_text(re.compile("previous contest|more than 5 higher"))
    assert len(re.findall(rb"/Type /Page\b", referee.page.pdf(format="Letter"))) == 1
    referee.page.set_viewport_size({"width":1280,"height":800}); shot(referee,"4crib")  # SHOT
    referee.press("Back")
    referee.press("Odds lab")
    referee.press("A pair of your own")
    expect(referee.page.locator(".compared h3")).to_have_text(
        [re.compile(r"\(table rules: Thursday night\)"), "Revised grappling for AD&D 1e"],
        timeout=60_000,
    )
    shot(referee,"5lab")  # SHOT
    referee.press("Back")
    referee.press("Saved")
    backup = referee.download("Export everything")

    other = new_referee().open(site)
    other.send("drop", backup, "backup.json")
    other.apply({}, "Import")
    expect(other.side(in_force)).to_contain_text("Thursday night")
    other.press("Table rules")
    shot(other,"6desk")  # SHOT
    other.fill({"Changes to": "D&D 3.5 by the book"}, other.page); shot(other,"7pf")  # SHOT
    other.fill({"Table rules in use": "None: play by the book"}, other.page)
    other.press("Save")
    expect(other.page.get_by_role("button", name="Start")).to_be_visible()
    expect(other.side(in_force)).to_have_count(0)
    other.press("Back to the bout")
    expect(other.page.get_by_text("With your table's own rules, “Thursday night”.")).to_be_visible()
    other.send("drop", exported, "rules.json")
    other.apply({}, "Import")
    sets = other.page.get_by_label("Table rules in use")
    expect(sets.locator("option")).to_have_text(["None: play by the book", "Thursday night"])
    expect(other.page.get_by_label("Wins needed for a pin")).to_have_value("2")
    assert json.loads(exported)["rulesets"]["adnd-revised"]["off"] == ["throw"]
