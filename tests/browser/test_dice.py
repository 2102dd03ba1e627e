"""Real dice: the pad, the keyboard, and taps that come too fast."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_saving import bouts

NO_KEYBOARD = """() => {
  const focused = document.querySelector("tussle-table").shadowRoot.activeElement;
  return !focused?.matches("input, textarea");
}"""
# Safari's clicks say nothing of a double tap. This one is made as soon as the page has changed.
TAPS_TWICE = """async (control) => {
  const root = control.getRootNode(), { x, y } = control.getBoundingClientRect();
  const given = { bubbles: true, cancelable: true, detail: 1, clientX: x + 9, clientY: y + 9 };
  const touch = () => new PointerEvent("pointerup", { ...given, pointerType: "touch" });
  const touches = [touch(), touch()];
  const tap = (target) => {
    target.dispatchEvent(touches.shift());
    target.dispatchEvent(new MouseEvent("click", given));
  };
  const asked = () => root.querySelector("[data-question]").dataset.question, first = asked();
  tap(control);
  while (asked() === first) await new Promise(requestAnimationFrame);
  tap(root.querySelector(".keys > button"));
}"""
TAPS_BEFORE_THE_REPLY = """async (keys, faces) => {
  for (const face of faces) {
    keys.children[face - 1].click();
    for (let turn = 0; turn < 9; turn++) await null;
  }
}"""


def faces(referee):
    return [entry["faces"] for entry in bouts(referee)[0]["log"] if "faces" in entry]


def test_a_die_is_one_tap_a_mistake_one_more_and_a_double_tap_counts_once(new_referee, site):
    referee = new_referee(**PHONE).open(site)
    referee.start("Ogre", "Fighter")
    referee.choose("Grab")
    referee.count_taps()
    referee.type_dice(19)
    assert referee.taps == 1
    referee.choose("Grappling damage", "Escape")
    assert referee.page.evaluate(NO_KEYBOARD)

    referee.type_dice(2)
    referee.answer(lambda: referee.press("Take back 2"))
    assert faces(referee) == [[19]]
    referee.prompt.get_by_role("button", name="20", exact=True).evaluate(TAPS_TWICE)
    referee.prompt.get_by_role("button", name="1", exact=True).dblclick(delay=200)
    expect(referee.prompt.get_by_role("heading", name="damage")).to_be_visible()
    assert faces(referee) == [[19], [20], [1]]

    referee.story.get_by_text("wins the contest").click()
    referee.press("Change Fighter's contest roll")
    referee.press("2", referee.dialog)
    expect(referee.page.get_by_role("dialog")).to_have_count(0)
    assert faces(referee) == [[19], [20], [2]]

    referee.type_dice(1)
    referee.choose("Grappling damage", "Escape")
    referee.prompt.locator(".keys").evaluate(TAPS_BEFORE_THE_REPLY, [19, 3])
    expect(referee.prompt.get_by_role("heading", name="damage")).to_be_visible()
    assert faces(referee)[-2:] == [[19], [3]]


def test_percentile_dice_are_two_taps_and_the_way_with_dice_is_remembered(referee, site):
    referee.open(site).press("Arm wrestle")
    referee.start("Sailor", "Farmhand", ("Challenger", "Opponent"))
    referee.roll()
    referee.choose("Add it to my push", "Add it to my push")
    referee.reload()
    expect(referee.prompt.get_by_role("button", name="Real dice")).to_be_visible()
    referee.press("Real dice")
    referee.count_taps()
    referee.type_dice(7)
    assert referee.taps == 2
    referee.reload()
    referee.press("50", referee.prompt)
    referee.press("00", referee.prompt)
    referee.answer(lambda: referee.press("0", referee.prompt))
    assert faces(referee)[-2:] == [[7], [100]]
