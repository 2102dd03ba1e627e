"""An import keeps each item's date, and never puts an old copy above the latest."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.test_saving import bouts, caught
from tests.saves.support import FIXTURES
from tests.support.storage import plant, stored


def it_is_june(referee, day):
    referee.page.clock.set_fixed_time(datetime(2031, 6, day, 12, tzinfo=UTC))


def imported(referee, text):
    referee.send("drop", text, "saved.json")
    referee.apply({}, "Import")


def listed(referee):
    return referee.page.locator(".listing").first.locator("small")


def test_old_copies_keep_their_dates_and_stay_below_the_latest(new_referee, site):
    referee = new_referee(locale="en-US", timezone_id="UTC")
    it_is_june(referee, 1)
    caught(referee, site).press("New bout")
    referee.press("Saved")
    backup, lone = map(referee.download, ("Export everything", "Export Fighter against Ogre"))
    it_is_june(referee, 2)
    referee.page.get_by_role("button", name="Fighter against Ogre Revised").click()
    referee.choose("Takedown")
    referee.press("New bout")
    referee.press("Saved")

    it_is_june(referee, 3)
    imported(referee, backup)
    dated = [re.compile(r"\. Jun 2, 2031"), re.compile(r"\. Jun 1, 2031")]
    expect(listed(referee)).to_have_text(dated)
    delete = referee.page.get_by_role("button", name="Delete Fighter against Ogre").last
    delete.click()
    referee.press("Undo")
    expect(listed(referee)).to_have_text(dated)

    # A bout's own file has no date.
    delete.click()
    expect(listed(referee)).to_have_count(1)
    imported(referee, lone)
    referee.press("New bout")
    referee.press("Back to the bout")
    referee.asks("What does Ogre try?")
    referee.press("New bout")
    referee.press("Saved")
    expect(listed(referee)).to_have_text([dated[0], re.compile("Imported Jun 3, 2031")])


def test_a_version_1_backup_doubles_nothing_stored_as_version_1_and_outranks_nothing(referee, site):
    backup = (FIXTURES / "backup.json").read_text("utf-8")
    tournament = json.dumps(json.loads(backup)["items"][1], separators=(",", ":"))
    plant(referee.open(site).page, "old", tournament, "tournament", "Double elimination of 4")
    referee.start("Fighter", "Ogre")
    referee.press("New bout")
    referee.press("Saved")
    imported(referee, backup)
    once = stored(referee.page)
    imported(referee, backup)
    assert stored(referee.page) == once
    assert [each for each in once.values() if "tussle-tournament" in each] == [tournament]
    assert len(bouts(referee)) == 2
    expect(listed(referee)).to_have_text(
        list(map(re.compile, ["^Revised", r"^ ?\w+ \d", "Imported"]))
    )
