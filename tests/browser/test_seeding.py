"""The browser tests roll the same dice on every run."""

import json

from tests.support.referee import Referee
from tests.support.seeded import SeededBrowser
from tests.support.storage import stored


def by_chance(browser, site):
    """Return a tournament's draw, a resolved match's score, and the dice of a bout."""
    with browser.new_context(service_workers="block") as context:
        referee = Referee(context.new_page()).open(site)
        referee.press("Arm wrestle")
        referee.press("Tournament")
        settings = {"Each match": "Best of 15", "Draw lots for the seeding": True}
        referee.fill(settings | {"How many a tap": "8"}, referee.page)
        referee.press("Sailor")
        referee.press("Start")
        referee.page.get_by_role("button", name="Resolve", exact=True).first.click()
        referee.page.get_by_role("heading", name="Matches played: 1").wait_for()
        referee.page.get_by_role("button", name="Play", exact=True).first.click()
        referee.roll()
        documents = map(json.loads, stored(referee.page).values())
        (saved,) = (each for each in documents if each["format"] == "tussle-tournament")
    return saved["entrants"], saved["results"], json.loads(*saved["paused"].values())["log"]


def test_one_seed_always_gives_the_same_draw_results_and_dice(unseeded_browser, runtime, site):
    """It does so whether a page starts its own Python or uses the one that is running."""
    own, shared, other = (
        by_chance(SeededBrowser(unseeded_browser, *given), site)
        for given in (("a", None), ("a", runtime), ("b", runtime))
    )
    assert runtime.end_test() == []
    assert own == shared
    assert all(ours != theirs for ours, theirs in zip(own, other, strict=True))
