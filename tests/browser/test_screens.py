"""Addresses, the first screen's corners, and screens that must hold still or stay in sight."""

import re

from playwright.sync_api import expect

from py_rules import Bout
from tests.browser.test_budgets import SMALL_PHONE, WHOLLY
from tests.browser.test_importing import BLOCK
from tests.browser.test_odds import SLOW, opened
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person


def headed(referee, title):
    expect(referee.page.get_by_role("heading", name=title, exact=True)).to_be_visible()


def test_back_forward_and_reload_follow_the_screens(referee, site):
    page = referee.open(site).page
    referee.press("Trip or shove")
    referee.press("Saved")
    expect(page).to_have_url(f"{site}#/saved")
    referee.reload()
    headed(referee, "Saved")
    page.go_back()
    trip = page.get_by_role("button", name="Trip or shove")
    expect(trip).to_have_attribute("aria-pressed", "true")

    for name in ("Arm wrestle", "Tournament", "Sailor", "Wizard", "Start", "Play"):
        referee.press(name)
    referee.type_dice(6)
    referee.press("Crib sheet")
    expect(page).to_have_url(f"{site}#/crib/arm-wrestling")
    referee.reload()
    headed(referee, "Crib sheet")
    referee.press("Back")
    referee.asks("Wizard's surprise")
    page.go_back()
    headed(referee, "Matches played: 0")
    page.go_back()
    headed(referee, "What is happening?")
    for _ in range(2):
        page.go_forward()
    referee.asks("Wizard's surprise")
    referee.menu("End bout")
    referee.apply({})
    expect(page.get_by_role("button", name="Record the result")).to_have_count(0)

    page.goto(f"{site}#/roster")
    referee.reload()
    headed(referee, "Roster")
    referee.press("Back")
    headed(referee, "What is happening?")

    page.goto(f"{site}#/bout/404")
    expect(page.get_by_text("That fight is not saved in this browser.")).to_be_visible()
    expect(page).to_have_url(site)


def test_a_pasted_block_lands_in_a_corner_and_a_corner_follows_the_roster(referee, site):
    referee.open(site).send("paste", BLOCK)
    referee.apply({}, "Use this fighter")
    expect(referee.side("Attacker")).to_contain_text("Mire Strangler")
    referee.press("Enter your own")
    referee.apply({"Name": "Ash", "Level": 2, "Hit points": 11}, "Keep in the roster too")

    referee.press("Roster")
    referee.page.get_by_role("button", name=re.compile("^Ash")).click()
    referee.apply({"Hit points": 17}, "Save")
    referee.press("Back")
    expect(referee.side("Defender")).to_contain_text("17 hp")

    referee.press("+ Add an ally", referee.side("Defender"))
    for _ in range(2):
        referee.press("Ogre")
    referee.page.get_by_role("button", name="Remove Ogre").first.dblclick(delay=100)
    referee.press("Swap the sides")
    referee.press("Start")
    expect(referee.side("Attacker").locator(".name")).to_have_text(["Ash", "Ogre"])
    referee.has_hit_points("Ash", 17)


def test_six_on_a_side_have_whole_cards_on_a_phone(new_referee, site):
    referee = new_referee(**SMALL_PHONE)
    long_name = "Sir Aldous Featherstonehaugh the Younger"
    opened(referee, site, Bout("dnd-5e", [person(long_name), *[ann()] * 5], [bob()] * 6))
    cards = referee.arena.locator(".card")
    expect(cards).to_have_count(12)
    for card in cards.all():
        expect(card).to_be_in_viewport(**WHOLLY)
        expect(card.locator(".hit-points")).to_be_in_viewport(**WHOLLY)
        assert card.evaluate("element => element.scrollHeight <= element.clientHeight")
    expect(referee.prompt.locator(".options > button").first).to_be_in_viewport(**WHOLLY)


def test_a_newcomer_is_not_offered_a_modifier_for_a_round_before_joining(referee, site):
    bout = Grapple.held()
    bout.round("defend", "defend", margin=0)
    bout.rule("join", side="a", sheet=person("Cal"))
    opened(referee, site, bout)
    referee.press("Forgot a modifier?", referee.story.get_by_role("region", name="Round 1"))
    expect(referee.dialog.get_by_role("radio", name="Ann")).to_be_visible()
    expect(referee.dialog).not_to_contain_text("Cal")


def test_take_over_holds_still_while_both_sides_are_played_and_across_a_reload(new_referee, site):
    referee = new_referee(**SMALL_PHONE)
    opened(referee, site, Grapple.held(ann(hit_points=60), bob(hit_points=60)))
    referee.answer(lambda: referee.aid("Play this side for me"))
    expect(referee.prompt).to_contain_text("Ann has chosen in secret.", **SLOW)
    referee.reload()
    take_over = referee.page.get_by_role("button", name="Take over")
    place = take_over.bounding_box()
    referee.aid("Play this side for me")
    take_over.focus()
    expect(referee.prompt.locator(".eyebrow")).not_to_have_text("Round 2", **SLOW)
    expect(take_over).to_be_focused()
    assert take_over.bounding_box() == place


def test_a_double_eliminations_next_match_is_in_sight_on_a_phone(new_referee, site):
    referee = new_referee(**SMALL_PHONE).open(site)
    for name in ("Arm wrestle", "Tournament"):
        referee.press(name)
    referee.fill({"Format": "Double elimination", "How many a tap": "4"}, referee.page)
    for name in ("Sailor", "Start"):
        referee.press(name)
    for played in range(6):
        headed(referee, f"Matches played: {played}")
        play = referee.page.get_by_role("button", name="Play the next match")
        expect(play).to_be_in_viewport(**WHOLLY)
        referee.press("Resolve the next match")
