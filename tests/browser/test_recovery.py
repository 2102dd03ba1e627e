"""A worker that dies is replaced in seconds, and storage that fails is not left without a word."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_saving import FULL, bouts, caught

DIES_ON_TAKING_A_REQUEST = """() => {
  const post = postMessage;
  self.postMessage = (message) => {
    post(message);
    self.postMessage = () => {};
    close();
  };
}"""
# It counts the beats beyond the one that takes up each request.
NOTES_ITS_BEATS = """() => {
  const [post, { now }] = [postMessage, performance];
  self.beats = 0;
  // Each reading of the clock is a second later than the last, so any request takes a long time.
  let readings = 0;
  performance.now = () => now.call(performance) + 1000 * readings++;
  self.postMessage = (message) => {
    if (message.kind === "heard") self.beats++;
    if (message.kind === "replies") self.beats--;
    post(message);
  };
}"""


@pytest.mark.own_worker
def test_a_worker_that_dies_after_taking_a_request_is_replaced_with_a_status(referee, site):
    expect(caught(referee, site).option("Takedown")).to_contain_text("%")
    referee.page.workers[0].evaluate(DIES_ON_TAKING_A_REQUEST)
    referee.option("Takedown").click()
    status = referee.page.get_by_role("status")
    expect(status).to_have_text("Waiting for Python…")
    expect(status).to_have_text("Python stopped, and is starting again. Nothing is lost.")
    referee.asks("What does Ogre try?")
    expect(status).to_have_count(0)
    assert [entry.get("chose") for entry in bouts(referee)[0]["log"]] == ["grab", None, "takedown"]


@pytest.mark.own_worker
def test_a_worker_shows_that_it_is_alive_from_inside_a_long_request(referee, site):
    expect(caught(referee, site).option("Takedown")).to_contain_text("%")
    (worker,) = referee.page.workers
    worker.evaluate(NOTES_ITS_BEATS)
    referee.choose("Takedown")
    assert worker.evaluate("beats") > 1


def test_leaving_asks_first_while_a_step_is_only_in_memory(referee, site):
    page, asked = caught(referee, site).page, []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.evaluate(f"() => {{ window.put = IDBObjectStore.prototype.put; {FULL} }}")
    referee.choose("Takedown")
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    expect(referee.alert).to_contain_text("a reload would lose the latest changes")

    page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    referee.choose("Escape")
    expect(referee.alert).to_have_count(0)
    referee.reload()
    referee.asks("Roll the dice")
    assert asked == ["beforeunload"]
