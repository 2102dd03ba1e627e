"""The odds as a referee meets them. `tests/odds` proves the figures."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob

SLOW = {"timeout": 120_000}


def opened(referee, site, bout):
    referee.open(site).send("drop", bout.save(), "bout.json")
    referee.apply({}, "Import")


def test_buttons_show_their_odds_and_follow_a_ruling(referee, site):
    opened(referee, site, Grapple.apart())
    # A 1st-level fighter hits AC 10 on 10 or more, which is 11 faces of the 20.
    expect(referee.option("Grab")).to_contain_text("55% to catch hold")
    referee.card("Ann").click()
    referee.press("Modifier", referee.dialog)
    referee.apply({"Modifier": 2, "Reason": "high ground", "Applies to": "Attack rolls"})
    expect(referee.option("Grab")).to_contain_text("65% to catch hold")
    referee.aid("Full odds")
    expect(referee.dialog).to_contain_text("(13/20)")


def test_what_is_certain_shows_no_odds(referee, site):
    champion = ann(strength="18/00", level=12, weight_lb=400)
    opened(referee, site, Grapple.held(champion, bob(strength=3)))
    expect(referee.option("Takedown")).to_contain_text("over 99% to work")
    expect(referee.option("Defend").locator(".odds")).to_have_text("")


def test_a_secret_reply_gives_a_range_a_table_and_advice(referee, site):
    opened(referee, site, Grapple.held())
    expect(referee.option("Grappling damage")).to_contain_text(re.compile(r"\d% to \d+%.* damage"))
    referee.aid("Full odds")
    table = referee.dialog.get_by_role("table", name="Grappling damage")
    expect(table.get_by_role("rowheader", name="Bob: Escape")).to_be_visible()
    referee.press("Close")

    referee.aid("Advice")
    advice = referee.page.get_by_role("region", name="Advice")
    expect(advice).to_contain_text("to pin them, against their best resistance", **SLOW)
    expect(advice).to_contain_text("Solved numerically, to within")
    expect(referee.prompt.get_by_text("Advised").first).to_be_visible()
    referee.fill({"Goal": "Hold them for some rounds", "Rounds to hold": 2}, advice)
    expect(advice).to_contain_text("to hold them for 2 rounds", **SLOW)


@pytest.mark.own_worker
def test_long_work_shows_progress_holds_up_nothing_and_can_be_cancelled(referee, site):
    opened(referee, site, Grapple.held(ann(hit_points=900), bob(hit_points=900)))
    referee.aid("Advice")
    advice = referee.page.get_by_role("region", name="Advice")
    referee.fill({"Goal": "Knock them out"}, advice)
    expect(advice.get_by_role("progressbar")).to_be_visible()
    referee.press("Cancel")
    expect(advice).to_contain_text("Cancelled.")
    referee.press("Start again")
    referee.choose("Defend")
    referee.asks("What does Bob try?")


def test_a_side_that_tussle_plays_answers_rolls_and_waits_after_an_undo(referee, site):
    opened(referee, site, Grapple.held())
    referee.answer(lambda: referee.aid("Play this side for me"))
    expect(referee.prompt).to_contain_text("Ann has chosen in secret.", **SLOW)
    referee.press("Undo")
    expect(referee.side("Played by Tussle")).to_contain_text("waits after an undo")
    referee.asks("What does Ann try?")
    referee.press("Play on")
    expect(referee.prompt).to_contain_text("Ann has chosen in secret.", **SLOW)

    referee.choose("Defend")
    referee.asks("Bob's contest roll")
    referee.press("Roll")
    expect(referee.story.get_by_role("region", name="Round 2")).to_be_visible()
    referee.press("Take over")
    expect(referee.side("Played by Tussle")).to_have_count(0)


def test_side_bets_and_the_chances_in_a_tournament(referee, site):
    referee.open(site).press("Arm wrestle")
    referee.start("Sailor", "Sailor", ("Challenger", "Opponent"))
    bets = referee.page.get_by_role("region", name="Side bets")
    expect(bets.get_by_text("evens")).to_have_count(2, **SLOW)
    referee.type_dice(6, 1)
    expect(bets).to_contain_text(re.compile(r"Sailor \d+ to \d+ on"), **SLOW)
    referee.press("Take a bet on Sailor 2")
    expect(referee.dialog.get_by_label("At odds of")).to_have_value(re.compile("against$"))
    referee.apply({"Who bets": "Cal", "Stake": 10, "At odds of": "3 to 1"})
    referee.type_dice(1, 1)
    referee.choose("Add it to my push", "Add it to my push")
    referee.type_dice(100, 1)
    expect(referee.prompt).to_contain_text("Cal owes the house 10 gp.")

    referee.press("New bout")
    for name in ("Tournament", "Wizard", "Champion", "Start"):
        referee.press(name)
    referee.page.get_by_text("Chances to win").click()
    chances = referee.page.get_by_role("table", name="Chances to win")
    expect(chances.get_by_role("rowheader")).to_have_text(["Champion", "Wizard"], **SLOW)
    expect(chances).to_contain_text("%")
    expect(referee.page.get_by_text("Worked out from each pair")).to_be_visible()


def test_the_lab_charts_a_pair_under_two_rulesets_and_exports_it(referee, site):
    referee.open(site).press("Odds lab")
    wizard = referee.page.get_by_role("table", name="The wizard, grabbed by an orc")
    expect(wizard.get_by_role("columnheader", name="By the book")).to_be_visible(**SLOW)
    referee.press("A pair of your own")
    referee.put("Fighter", "Attacker")
    referee.put("Ogre", "Defender")
    referee.press("+ Compare with other rules or options")
    referee.fill({"Rules 2": "Streamlined grappling for D&D 3.5"}, referee.page)
    referee.page.get_by_label("Level or Hit Dice").check()
    findings = referee.page.get_by_role("region", name="Findings")
    expect(findings.get_by_role("img", name="by Fighter's level")).to_have_count(2, **SLOW)
    rows = list(csv.reader(referee.download("Export as CSV").splitlines()))
    assert {row[2] for row in rows[1:]} == {
        "Revised grappling for AD&D 1e",
        "Streamlined grappling for D&D 3.5",
    }

    referee.reload()
    expect(referee.page.get_by_label("Rules 2", exact=True)).to_have_value("d20-streamlined")
    expect(referee.page.get_by_label("Level or Hit Dice")).to_be_checked()
    expect(referee.side("Defender")).to_contain_text("Ogre")
    referee.page.get_by_label("Weight", exact=True).check()
    flat = "D&D 3.5: The chance is a flat line, since Fighter's weight (lb) makes no difference"
    expect(findings).to_contain_text(flat, **SLOW)
    expect(findings).to_contain_text("The chance is 0 where Fighter's weight (lb) is 25. The rules")
    for _ in range(4):
        referee.press("+ Compare with other rules or options")
    expect(referee.page.get_by_role("button", name="+ Compare")).to_have_count(0)
