"""Adding house rules on screen, on the page and in the stand-in."""

from playwright.sync_api import expect

AGREE = "I trust it: run it"
CHOKE_HOLDS = "Revised grappling, with choke holds"
SLOW_MS = 90_000

_DROP = """(target, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  const how = { bubbles: true, composed: true, cancelable: true, dataTransfer };
  target.dispatchEvent(new DragEvent("drop", how));
}"""
_NOTE_OPS = """() => {
  window.ops = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    ops.push(...(message.requests ?? []).map((each) => JSON.parse(each).op));
    return postMessage.call(this, message, ...rest);
  };
}"""


def consent(person):
    return person.page.get_by_role("dialog", name="House rule")


def drop(person, name, content):
    """Drop a file on the screen that is up, and wait until it has been read."""
    data = content.encode() if isinstance(content, str) else content
    screen = person.page.locator("tussle-table :is(main:not(.splash), form.setup)").last
    screen.evaluate(_DROP, [name, list(data)])
    expect(consent(person)).to_contain_text(name)
    expect(consent(person)).not_to_contain_text("without running it", timeout=SLOW_MS)
    return consent(person)


def agree(person):
    person.press(AGREE, consent(person))
    expect(consent(person)).to_have_count(0, timeout=SLOW_MS)


def add(person, name, content):
    drop(person, name, content)
    agree(person)


def note_ops(person):
    """Return a function that lists the requests that the tab has made of Python since now."""
    person.page.evaluate(_NOTE_OPS)
    return lambda: person.page.evaluate("ops")
