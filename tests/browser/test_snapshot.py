"""A repeat visit starts from a snapshot of Python's memory, and never depends on one."""

import json

import pytest
from playwright.sync_api import expect

from py_rules.games.registry import RULESETS
from tests.browser.test_roster import import_and_search
from tests.browser.test_saving import caught
from tests.support import snapshots
from tests.support.referee import Referee
from tests.support.servers import file_server

pytestmark = [pytest.mark.own_worker, pytest.mark.snapshot]

# It notes what each worker is told and says, and lets a test ask the first one.
WATCH_WORKERS = """window.words = [];
globalThis.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.python ??= this;
    this.addEventListener("message", ({ data }) => words.push(data.kind));
  }
  postMessage(...message) {
    words.push(message[0].kind);
    super.postMessage(...message);
  }
}"""
ASK = """(requests) => new Promise((done) => {
  python.addEventListener("message", ({ data }) => data.id === -1 && done(data.replies));
  python.postMessage({ kind: "ask", id: -1, requests });
})"""
UNTIL_INSTALLED = """async () => {
  while (!words.includes("installed")) await new Promise((done) => setTimeout(done, 50));
  // The page asks how much room there is before it would make a snapshot.
  await navigator.storage.estimate();
  await new Promise((done) => setTimeout(done, 200));
}"""
FULL_ONCE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    IDBObjectStore.prototype.put = put;
    throw new DOMException("", "QuotaExceededError");
  };
}"""


def starts(page):
    return [each for each in page.evaluate("words") if each in ("start", "restore")]


def twenty_d20s(page):
    fighters = {"a": [{"name": "Ann"}], "b": [{"name": "Bob"}]}
    start = {"op": "start", "ruleset": "adnd-revised", "fighters": fighters, "maneuver": "grab"}
    requests = [start, {"op": "roll"}, {"op": "save"}] * 20
    replies = page.evaluate(ASK, [json.dumps(each | {"bout": "dice"}) for each in requests])
    logs = [json.loads(json.loads(each)["result"]["saved"])["log"] for each in replies[2::3]]
    return [log[1]["faces"][0] for log in logs]


def test_dice_differ_from_one_restored_start_to_the_next(unseeded_browser, site):
    with unseeded_browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH_WORKERS)
        referee, rolled = Referee(context.new_page()).open(site), []
        snapshots.wait_until_kept(referee.page)
        for _ in range(2):
            referee.reload()
            assert starts(referee.page) == ["restore"]
            rolled.append(twenty_d20s(referee.page))
    assert len(rolled[0]) == len(rolled[1]) == 20
    assert rolled[0] != rolled[1]


def test_a_restored_start_plays_every_game_and_can_still_install_extras(referee, site):
    page, fetched = referee.page, []
    caught(referee, site)
    snapshots.wait_until_kept(page)
    page.context.on("request", lambda request: fetched.append(request.url))
    referee.reload()
    expect(referee.option("Takedown")).to_contain_text("%")
    for ruleset in RULESETS.values():
        page.go_back()
        referee.set_up(ruleset)
    page.go_back()
    referee.press("Roster")
    import_and_search(referee)
    assert [each for each in fetched if ".pack" in each or "tussle_rules" in each] == []


def test_a_damaged_or_stale_snapshot_gives_an_ordinary_start_and_is_replaced(referee, site):
    page = referee.page
    page.add_init_script(WATCH_WORKERS)
    caught(referee, site)
    build = snapshots.wait_until_kept(page)

    snapshots.tamper(page, "bytes[bytes.length >> 1] ^= 1")
    referee.reload()
    assert starts(page) == ["restore", "start"]
    expect(referee.option("Takedown")).to_contain_text("%")
    expect(referee.alert).to_have_count(0)
    snapshots.wait_until_kept(page)

    snapshots.tamper(page, "build = 'older'")
    referee.reload()
    assert starts(page) == ["start"]
    snapshots.wait_until_kept(page, other_than="older")
    assert snapshots.kept(page) == [build]

    # When storage is full, the snapshot makes way for the bout.
    page.evaluate(FULL_ONCE)
    referee.choose("Takedown")
    referee.reload()
    assert starts(page) == ["start"]
    referee.asks("What does Ogre try?")


def test_no_snapshot_is_made_where_room_is_short(referee, site):
    referee.page.add_init_script(WATCH_WORKERS)
    referee.page.add_init_script("navigator.storage.estimate = async () => ({ quota: 5e7 })")
    referee.open(site).page.evaluate(UNTIL_INSTALLED)
    assert "make-snapshot" not in referee.page.evaluate("words")


def test_an_embed_that_stores_nothing_keeps_no_snapshot(referee, site, tmp_path):
    script = f'<script type="module" src="{site}tussle.js"></script>'
    (tmp_path / "index.html").write_text(f'{script}<tussle-table storage="none"></tussle-table>')
    referee.page.add_init_script(WATCH_WORKERS)
    with file_server(tmp_path) as url:
        referee.open(url).page.evaluate(UNTIL_INSTALLED)
    assert "make-snapshot" not in referee.page.evaluate("words")
    assert referee.page.evaluate("indexedDB.databases()") == []
