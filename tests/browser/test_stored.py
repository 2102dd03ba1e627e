"""All that a release's own page left in a browser opens in today's."""

import re

from playwright.sync_api import expect

from py_rules import Bout
from tests.saves.support import FIXTURES, VERSION_2, left_in
from tests.support.melee_referee import MeleeReferee
from tests.support.storage import FILL, stored


def fill(page, site, contents):
    """Give a browser that has never opened the page all that another one had stored."""
    page.route(f"{site}blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(f"{site}blank")
    page.evaluate(FILL, contents)


def open_saved(referee, site, title):
    referee.page.goto(f"{site}#/saved")
    referee.page.get_by_role("button", name=re.compile(f"^{title}")).click()


def finds_what_both_versions_stored(referee, site):
    open_saved(referee, site, "Single elimination of 3")
    referee.press("Play the next match")
    expect(referee.story).to_contain_text("Sailor has the initiative, by surprise.")
    referee.page.goto(f"{site}#/roster")
    expect(referee.page.get_by_role("button", name="Remove Ash")).to_be_visible()
    referee.page.goto(f"{site}#/")
    referee.press("Arm wrestle")
    referee.page.get_by_text("Reconstructed tables").click()
    expect(referee.page.get_by_label("Degrees").nth(3)).to_have_value("47")


def test_the_first_releases_storage_and_links_open(referee, site):
    left, page = left_in("browser", FIXTURES), referee.page
    fill(page, site, left)
    referee.open(site).asks("What does Ogre try?")
    assert stored(page) == left["stores"]["texts"]
    first = page.url

    linked = Bout.restore((FIXTURES / "bout-adnd-revised.json").read_text("utf-8"))
    page.goto(f"{site}#bout={(FIXTURES / 'link.txt').read_text('utf-8').strip()}")
    expect(referee.story).to_contain_text(linked.story[-1])
    expect(page).to_have_url(re.compile(rf"^(?!{first}$).*#/bout/\d+$"))
    page.go_back()
    referee.asks("What does Ogre try?")
    finds_what_both_versions_stored(referee, site)


def test_version_2s_storage_opens(referee, site):
    left = left_in("browser", VERSION_2)
    fill(referee.page, site, left)
    expect(referee.open(site).side("Table rules in force")).to_contain_text("for Fighter")
    assert stored(referee.page) == left["stores"]["texts"]

    open_saved(referee, site, "Fighter against Ogre")
    referee.choose("Escape")
    # This table's habit is to enter its own dice.
    expect(referee.prompt.locator(".keys")).to_be_visible()
    open_saved(referee, site, "Melee of Kraken")
    held = ["Kraken holds Guard (tentacle). Restrained"], ["Orc holds Fighter"]
    MeleeReferee(referee.page).shows_holds(*held)
    finds_what_both_versions_stored(referee, site)
