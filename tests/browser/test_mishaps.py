"""Awkward moments in which saved work could go missing."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_saving import FULL, bouts, caught
from tests.support.storage import stored

NEVER_WRITES = "() => { IDBObjectStore.prototype.put = () => new Promise(() => {}) }"
SHUT_UNTIL_MENDED = """const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...given) {
    if (!window.isMended) throw new DOMException('', 'UnknownError');
    return open.apply(this, given);
  }"""


def roster_file(name):
    text = json.dumps({"format": "tussle-roster", "version": 1, "fighters": [{"name": name}]})
    return {"name": f"{name}.json", "mimeType": "text/plain", "buffer": text.encode()}


def add(referee, name):
    referee.send("paste", f"name,level\n{name},1")
    referee.apply({}, re.compile("Add to the roster|Use this fighter"))


def names(referee):
    return [each["name"] for each in json.loads(stored(referee.page)["roster"])["fighters"]]


def test_every_imported_roster_is_merged_and_a_deleted_one_stays_deleted(referee, site):
    add(referee.open(site), "Mine")
    referee.press("Saved")
    referee.press("Import")
    referee.dialog.get_by_label("Or pick").set_input_files([roster_file(each) for each in "AB"])
    referee.apply({}, "Import")
    assert names(referee) == ["Mine", "A", "B"]
    referee.page.get_by_text("Roster, set-ups and table rules").click()
    referee.press("Delete Roster")
    expect(referee.page.get_by_text("Deleted Roster.")).to_be_visible()
    add(referee, "New")
    referee.press("Undo")
    expect(referee.page.get_by_text("Deleted Roster.")).to_have_count(0)
    assert names(referee) == ["New", "Mine", "A", "B"]


def test_a_fighter_held_in_memory_survives_another_tabs_write(referee, site):
    add(referee.open(site), "Old")
    other = referee.another_tab().open(site)
    referee.page.evaluate(f"() => {{ window.put = IDBObjectStore.prototype.put; {FULL} }}")
    add(referee, "Ash")
    add(other, "Birch")
    # Any sooner, and a late write of the set-up could store Ash before Birch.
    referee.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    add(referee, "Cedar")
    assert names(referee) == ["Old", "Birch", "Ash", "Cedar"]


@pytest.mark.own_worker
def test_a_start_that_waits_for_python_is_called_off_by_opening_another_bout(referee, site):
    caught(referee, site).press("New bout")
    referee.press("Remove Ogre")
    referee.put("Wolf", "Defender")
    held = []
    referee.page.context.route("**/*.wasm*", lambda route: held.append(route))  # noqa: PLW0108 (it rejects builtins)
    referee.page.reload()
    referee.press("Start")
    referee.press("Back to the bout")
    while not held:
        referee.page.wait_for_timeout(50)
    held[0].continue_()
    referee.wait_until_ready()
    referee.choose("Takedown")
    logs = {each["fighters"]["b"][0]["name"]: len(each["log"]) for each in bouts(referee)}
    assert logs == {"Ogre": 3}


def test_storage_that_will_not_open_is_not_taken_to_be_empty(referee, site):
    caught(referee, site).page.add_init_script(SHUT_UNTIL_MENDED)
    referee.reload()
    expect(referee.alert).to_contain_text("What was saved before cannot be read")
    referee.download("Export everything")
    expect(referee.alert.last).to_contain_text("holds only this visit's work")
    referee.page.evaluate("window.isMended = true")
    referee.press("Saved")
    expect(referee.page.get_by_text("Fighter against Ogre")).to_be_visible()
    expect(referee.alert).to_have_count(0)


@pytest.mark.own_worker
def test_everything_can_be_exported_when_python_cannot_start(referee, site):
    caught(referee, site).press("New bout")
    referee.page.context.route("**/*.wasm*", lambda route: route.abort())
    referee.page.reload()
    expect(referee.alert).to_contain_text("could not run its rules")
    referee.press("Saved")
    assert bouts(referee)[0] in json.loads(referee.download("Export everything"))["items"]


def test_a_double_tap_deletes_once_and_undo_overwrites_no_newer_play(referee, site):
    other = caught(referee, site).another_tab().open(referee.page.url)
    referee.press("New bout")
    referee.press("Start")
    referee.press("New bout")
    referee.press("Saved")
    delete = referee.page.get_by_role("button", name="Delete Fighter against Ogre")
    delete.first.click()
    expect(delete).to_have_count(1)
    delete.dispatch_event("click", {"detail": 2})
    delete.click()
    expect(delete).to_have_count(0)
    other.choose("Takedown")
    for count in (2, 3):
        referee.press("Undo")
        expect(delete).to_have_count(count)
    assert sorted(len(each["log"]) for each in bouts(referee)) == [0, 2, 3]


def test_a_set_up_survives_a_reload_that_comes_before_it_is_written(referee, site):
    referee.open(site).page.evaluate(NEVER_WRITES)
    referee.put("Kraken", "Attacker")
    referee.reload()
    expect(referee.page.get_by_role("button", name="Edit Kraken")).to_be_visible()
    assert "Kraken" in stored(referee.page)["setup/adnd-revised"]
