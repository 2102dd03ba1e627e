"""The roster's updates, and what is installed only when it is first wanted."""

import json

import pytest
from playwright.sync_api import expect

from py_rules.cli.build import build
from tests.importing.test_formats import LAYOUTS
from tests.support.storage import stored


def kept(referee):
    return json.loads(stored(referee.page)["roster"])["fighters"]


def test_a_fighter_imported_again_or_edited_in_two_tabs_is_updated(referee, site):
    other = referee.open(site).another_tab().open(site)
    for tab in (referee, other):
        tab.press("Roster")
    referee.send("paste", "Name,Level,AC\nAsh,3,18\nBirch,1,8")
    referee.apply({}, "Add to the roster")
    referee.send("paste", "Name,Level,AC\nAsh,4,18\nBirch,1,8")
    expect(referee.dialog).to_contain_text("Level: 3 → 4")
    referee.apply({}, "Update Ash")
    expect(other.page.get_by_role("listitem").first).to_contain_text("level 4")

    for tab in (referee, other):
        tab.page.get_by_role("button", name="Ash Yours").click()
    referee.apply({"Level": 5}, "Save")
    other.fill({"Dexterity": 15})
    other.press("Save")
    expect(other.alert).to_contain_text("Ash was changed in another tab")
    other.apply({}, "Save")
    assert kept(other) == [
        {"name": "Ash", "level": 5, "dexterity": 15, "ascending_ac": 18},
        {"name": "Birch", "level": 1, "ascending_ac": 8},
    ]


def import_and_search(referee):
    """Use each of the extras: the four libraries and the bestiary."""
    referee.press("Paste or import")
    referee.pick_file("pincer.md", LAYOUTS["homebrewery v3"].encode("utf-16"))
    referee.apply({}, "Add to the roster")
    referee.send("paste", '{"name": "Ash", /* The thief. */ "level": 2,}')
    referee.apply({}, "Add to the roster")
    assert [each["name"] for each in kept(referee)] == ["Silt Pincer", "Ash"]
    referee.fill({"Search": "ropers"}, referee.page)
    expect(referee.page.get_by_role("listitem").first).to_contain_text("Roper Basic Fantasy")


@pytest.mark.own_worker
def test_the_extras_load_on_first_use_and_one_that_fails_is_tried_again(referee, site):
    page, fetched = referee.page, []
    page.context.on("request", lambda request: fetched.append(request.url))
    referee.open(site).press("Roster")
    expect(page.get_by_role("listitem").first).to_be_visible()
    assert [each for each in fetched if "/extras/" in each and "tussle_rules" not in each] == []

    page.context.route("**/extras/tussle_bestiary*", lambda route: route.abort())
    referee.fill({"Search": "kraken"}, page)
    expect(referee.alert).to_contain_text("did not load")
    expect(page.get_by_role("listitem").first).to_contain_text("Kraken Ready-made")
    page.context.unroute("**/extras/tussle_bestiary*")
    import_and_search(referee)


@pytest.mark.own_worker
def test_the_single_file_has_the_extras_inside_it(new_referee, tmp_path):
    build(tmp_path / "built")
    alone = (tmp_path / "built" / "tussle.html").rename(tmp_path / "tussle.html")
    referee = new_referee(offline=True).open(alone.as_uri())
    referee.press("Roster")
    import_and_search(referee)
