"""Nothing is lost, whatever happens to the tab, its worker or its storage."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.rulesets.adnd_revised.bouts import Grapple
from tests.support.storage import plant, stored

FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = """for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })"""
DEAF = "BroadcastChannel.prototype.addEventListener = () => {}"


def bouts(referee):
    documents = map(json.loads, stored(referee.page).values())
    return [each for each in documents if each["format"] == "tussle-bout"]


def caught(referee, site):
    referee.open(site).start("Fighter", "Ogre")
    referee.choose("Grab")
    referee.type_dice(19)
    return referee


@pytest.mark.own_worker
@pytest.mark.whole_browser
def test_a_bout_survives_a_killed_worker_and_a_crashed_tab(referee, site):
    caught(referee, site)
    referee.page.workers[0].evaluate("setTimeout(() => close())")
    referee.choose("Takedown")
    referee.asks("What does Ogre try?")
    assert [entry.get("chose") for entry in bouts(referee)[0]["log"]] == ["grab", None, "takedown"]

    context = referee.page.context
    with referee.page.expect_event("crash"), pytest.raises(Exception, match=r"ERR_ABORTED|crash"):
        referee.page.goto("chrome://crash")
    again = type(referee)(context.new_page()).open(site)
    again.press("Back to the bout")
    again.asks("What does Ogre try?")
    again.answer(lambda: again.press("Undo"))
    again.asks("What does Fighter try?")


def test_a_second_tab_follows_a_bout_and_starts_its_own_without_harm(referee, site):
    other = caught(referee, site).another_tab().open(referee.page.url)
    other.choose("Takedown")
    referee.asks("What does Ogre try?")
    other.press("New bout")
    other.press("Remove Ogre")
    other.put("Wolf", "Defender")
    other.press("Start")
    expect(other.arena).to_contain_text("Wolf")
    referee.reload()
    expect(referee.arena).to_contain_text("Ogre")
    assert len(bouts(referee)) == 2


def test_two_tabs_that_change_one_bout_at_once_keep_both_versions(referee, site):
    referee.page.context.add_init_script(DEAF)
    other = caught(referee, site).another_tab().open(referee.page.url)
    referee.choose("Takedown")
    other.choose("Move")
    expect(other.page.get_by_text("this is the copy")).to_be_visible()
    assert {each["log"][-1]["chose"] for each in bouts(referee)} == {"takedown", "move"}

    for tab, name in ((referee, "Ash"), (other, "Birch"), (referee, "Cedar")):
        tab.send("paste", f"name,level\n{name},1")
        tab.apply({}, "Add to the roster")
    kept = json.loads(stored(referee.page)["roster"])["fighters"]
    assert [each["name"] for each in kept] == ["Ash", "Birch", "Cedar"]


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_failing_storage_is_reported_and_export_still_works(referee, site, script):
    referee.page.add_init_script(script)
    caught(referee, site)
    expect(referee.alert.first).to_contain_text("storage is full or blocked")
    items = json.loads(referee.download("Export everything"))["items"]
    assert [each["format"] for each in items] == ["tussle-bout", "tussle-setup"]
    assert items[0]["log"][-1]["faces"] == [19]


def test_a_backup_moves_everything_to_another_browser(new_referee, site):
    first = caught(new_referee(), site)
    first.press("New bout")
    first.press("Arm wrestle")
    first.page.get_by_text("Reconstructed tables").click()
    first.page.get_by_label("Degrees").nth(3).fill("47")
    first.press("Tournament")
    for name in ("Champion", "Sailor", "Start"):
        first.press(name)
    first.press("Set-up")
    first.send("paste", "name,level\nAsh,1")
    first.apply({}, "Use this fighter")
    first.press("Saved")
    backup = first.download("Export everything")

    second = new_referee().open(site)
    for _ in range(2):
        second.send("drop", backup, "backup.json")
        second.apply({}, "Import")
    theirs, ours = (stored(each.page).values() for each in (first, second))
    assert sorted(map(json.loads, ours), key=str) == sorted(map(json.loads, theirs), key=str)
    second.press("Arm wrestle")
    second.page.get_by_text("Reconstructed tables").click()
    expect(second.page.get_by_label("Degrees").nth(3)).to_have_value("47")

    second.press("Saved")
    second.press("Delete Fighter against Ogre")
    second.press("Undo")
    second.page.get_by_role("button", name="Fighter against Ogre Revised").click()
    second.asks("What does Fighter try?")


def test_a_link_carries_a_bout_and_the_story_copies_as_markdown(new_referee, site):
    first = caught(new_referee(permissions=["clipboard-read", "clipboard-write"]), site)
    first.menu("Share or export")
    copied = []
    for what in ("link", "story"):
        first.press(f"Copy the {what}")
        expect(first.dialog.get_by_text("Copied.")).to_have_count(len(copied) + 1)
        copied.append(first.page.evaluate("navigator.clipboard.readText()"))
    link, story = copied
    assert story.startswith("# Fighter against Ogre\n")
    assert "- Fighter gets a hand on Ogre." in story

    second = new_referee().open(link)
    second.asks("What does Fighter try?")
    expect(second.page).to_have_url(re.compile(rf"^{site}#/bout/\d+$"))
    before = stored(second.page)
    second.page.goto(link[:-20])
    expect(second.alert).to_contain_text("damaged or cut short")
    assert stored(second.page) == before


def test_a_damaged_or_newer_file_is_refused_and_nothing_changes(referee, site):
    caught(referee, site).menu("Share or export")
    saved = referee.download("Export the bout as a file")
    referee.press("Close")
    before = stored(referee.page)
    for text, says in (
        (saved[:-30], "is cut off"),
        (json.dumps(json.loads(saved) | {"version": 99}), "newer"),
        (" " * (20 * 2**20 + 1), "larger than 20 MB"),
    ):
        referee.send("drop", text, "bout.json")
        expect(referee.alert).to_contain_text(says)
        expect(referee.dialog.get_by_role("button", name="Import")).to_have_count(0)
    referee.press("Close")
    referee.choose("Takedown")
    referee.answer(lambda: referee.press("Undo"))
    assert bouts(referee)[0]["log"] == json.loads(saved)["log"]
    assert stored(referee.page).keys() == before.keys()


def test_what_is_stored_but_cannot_be_opened_is_explained_and_left_alone(referee, site):
    document = json.loads(Grapple.caught().save())
    document["log"][1]["question"] = "parry"
    planted = {
        "old": (json.dumps(document), "bout"),
        "roster": ('{"format": "tussle-roster", "version": 2}', "roster"),
        "setup/adnd-revised": ('{"format": "tussle-setup", "version": 2}', "setup"),
    }
    referee.open(site)
    for name, item in planted.items():
        plant(referee.page, name, *item)
    referee.reload()
    referee.press("Back to the bout")
    referee.page.get_by_text("Its story").click()
    expect(referee.page.get_by_text("Ann gets a hand on Bob.")).to_be_visible()
    referee.press("Back")
    referee.send("paste", "name,level\nAsh,1")
    referee.press("Use this fighter")
    expect(referee.alert).to_contain_text("newer")
    referee.press("Close")
    referee.start("Fighter", "Orc")
    assert {text for text, _ in planted.values()} <= set(stored(referee.page).values())


def test_a_long_story_is_shown_from_its_end(referee, site):
    bout = Grapple.held()
    for _ in range(24):
        bout.round("defend", "defend", margin=0)
    referee.open(site).send("drop", bout.save(), "long.json")
    referee.apply({}, "Import")
    first = referee.story.get_by_role("region", name="Round 1", exact=True)
    expect(referee.story.get_by_role("region", name="Round 25")).to_be_visible()
    expect(first).to_have_count(0)
    referee.press("Show earlier rounds")
    expect(first).to_be_visible()
