"""The scene "Our table's rule", on the page."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.table_rules import OUR_RULE, set_our_rule

IN_FORCE = "Table rules in force"


def test_our_tables_rule(new_referee, site):
    referee = new_referee(**PHONE).open(site)
    referee.press("Table rules")
    set_our_rule(referee, "Fighter")
    referee.fill({"Outright margin": 30, "Throw": True}, referee.page)
    referee.press("Save")
    expect(referee.alert).to_contain_text("Outright margin: must be a whole number from 0 to 20")
    referee.page.go_back()
    referee.press("Edit", referee.dialog)
    referee.fill({"Outright margin": 7}, referee.page)
    exported = referee.download("Export")
    referee.press("Back")
    referee.apply({}, "Save")
    expect(referee.side(IN_FORCE)).to_contain_text(OUR_RULE.format("Fighter"))

    # It is there next week.
    last_week, referee = referee, referee.another_tab()
    last_week.page.close()
    expect(referee.open(site).side(IN_FORCE)).to_contain_text("Wins needed for a pin: 2.")
    referee.start("Fighter", "Orc")
    referee.choose("Grab")
    referee.type_dice(20)
    referee.choose("Move", "Defend")
    referee.type_dice(15, 1)
    referee.page.get_by_text(re.compile("wins the contest outright")).last.click()
    expect(referee.story).to_contain_text("Wrestling proficiency (table rule)")
    expect(referee.story).to_contain_text("as your table has changed it")
    referee.press("New bout")

    referee.press("Crib sheet")
    crib = referee.page.get_by_role("article")
    expect(crib).to_contain_text(OUR_RULE.format("Fighter"))
    expect(crib).to_contain_text("Pin. ‡ Open only to the winner of the last 2 contests in a row.")
    expect(crib).not_to_contain_text(re.compile("previous contest|more than 5 higher"))
    assert len(re.findall(rb"/Type /Page\b", referee.page.pdf(format="Letter"))) == 1
    referee.press("Back")
    referee.press("Odds lab")
    referee.press("A pair of your own")
    expect(referee.page.locator(".compared h3")).to_have_text(
        [re.compile(r"\(table rules: Thursday night\)"), "Revised grappling for AD&D 1e"],
        timeout=60_000,
    )
    referee.press("Back")
    referee.press("Saved")
    backup = referee.download("Export everything")
    check_another_browser(new_referee().open(site), backup, exported)


def check_another_browser(other, backup, exported):
    other.send("drop", backup, "backup.json")
    other.apply({}, "Import")
    expect(other.side(IN_FORCE)).to_contain_text("Thursday night")
    other.press("Table rules")
    other.press("Delete")
    other.press("Back")
    other.apply({}, "Discard")
    other.press("Table rules")
    other.fill({"Table rules in use": "None: play by the book"}, other.page)
    other.press("Save")
    expect(other.page.get_by_role("button", name="Start")).to_be_visible()
    expect(other.side(IN_FORCE)).to_have_count(0)
    other.press("Back to the bout")
    expect(other.page.get_by_text("With your table's own rules, “Thursday night”.")).to_be_visible()
    other.send("drop", exported, "rules.json")
    other.apply({}, "Import")
    sets = other.page.get_by_label("Table rules in use")
    expect(sets.locator("option")).to_have_text(["None: play by the book", "Thursday night"])
    expect(other.page.get_by_label("Wins needed for a pin")).to_have_value("2")
    assert json.loads(exported)["rulesets"]["adnd-revised"]["off"] == ["throw"]
