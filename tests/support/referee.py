"""Drives the page as a referee does: by what is written on it."""

import re
from functools import partial

from playwright.sync_api import expect

READY_TIMEOUT_MS = 120_000

_SEND = """(table, [kind, text, name]) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([text], name));
  else data.setData("text/plain", text);
  const Kind = kind === "paste" ? ClipboardEvent : DragEvent;
  table.dispatchEvent(new Kind(kind, { bubbles: true, clipboardData: data, dataTransfer: data }));
}"""
_COUNT_TAPS = """() => {
  if (window.taps === undefined) addEventListener("pointerdown", () => window.taps++, true);
  window.taps = 0;
}"""


class Referee:
    def __init__(self, page):
        self.page = page
        self.prompt = page.get_by_role("region", name="The open question")
        self.dice_box = self.prompt.locator(".formula input")
        self.arena = page.get_by_role("region", name="The fighters")
        self.story = page.get_by_role("region", name="The story")
        self.dialog = page.get_by_role("dialog").last
        self.picker = page.locator(".picker").last
        self.alert = page.get_by_role("alert")

    def open(self, url):
        self.page.goto(url)
        self.wait_until_ready()
        return self

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.locator("tussle-table[data-ready]").wait_for(timeout=READY_TIMEOUT_MS)

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def menu(self, name):
        """Press a button in the referee's menu."""
        self.press("Menu")
        self.press(name, self.dialog)

    def aid(self, name):
        """Press one of the buttons for odds, advice and self-play, which are folded away."""
        fold = self.page.locator(".folds > :not(.refused)")
        if fold.get_attribute("open") is None:
            fold.locator("summary").first.click()
        self.press(name, fold)

    def side(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def card(self, name):
        label = self.page.get_by_text(name, exact=True)
        return self.arena.get_by_role("button").filter(has=label)

    def pick_game(self, title):
        self.page.get_by_label("Game", exact=True).select_option(label=title)

    def pick_for(self, side):
        """Have the first screen's next pick go to a side."""
        title = self.side(side).get_by_role("button", name=side, exact=True)
        if title.get_attribute("aria-pressed") != "true":
            title.click()

    def put(self, name, side):
        """Put a regular or a ready-made fighter on a side."""
        self.pick_for(side)
        chip = self.picker.get_by_role("button", name=name, exact=True)
        if not chip.count():
            self.press("More ready-made")
        chip.last.click()

    def find(self, query, name):
        """Search for a fighter, and pick the first match whose row holds this text."""
        box = self.picker.get_by_role("searchbox")
        box.click()
        box.fill(query)
        self.picker.get_by_role("listitem").filter(has_text=name).first.click()

    def start(self, attacker, defender, sides=("Attacker", "Defender")):
        self.put(attacker, sides[0])
        self.put(defender, sides[1])
        self.press("Start")
        expect(self.prompt).to_be_visible()

    def set_up(self, ruleset):
        """Start a bout between ready-made fighters."""
        self.pick(ruleset)
        self.press("Start")
        expect(self.prompt).to_be_visible()

    def pick(self, ruleset):
        """Pick a ruleset, and a ready-made fighter for each side."""
        self.press(ruleset.activity)
        if self.page.get_by_label("Game", exact=True).count():
            self.pick_game(ruleset.title)
        for name, offered in zip(ruleset.side_names, ruleset.ready_made, strict=True):
            if not any(each.is_default for each in offered):
                self.put(offered[0].label, name)

    def do_anything(self):
        """Give the first answer on offer. Returns whether there was one."""
        first = self.prompt.locator(".options > button, .dice .primary").first
        if not first.count():
            return False
        details = self.prompt.locator(".fields input[type=text]")
        for field in (each for each in details.all() if not each.input_value()):
            field.fill("7")
        self.answer(first.click)
        return True

    def fill(self, fields, within=None):
        for label, value in fields.items():
            control = (within or self.dialog).get_by_label(label, exact=True)
            if control.evaluate("element => element.tagName") == "SELECT":
                control.select_option(label=value)
            elif value is True:
                control.check()
            else:
                control.fill(str(value))

    def apply(self, fields, button="Apply"):
        self.fill(fields)
        self.press(button, self.dialog)
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def option(self, label):
        name = self.page.get_by_text(label, exact=True)
        return self.prompt.get_by_role("button").filter(has=name)

    def answer(self, act):
        """Do something that answers the open question, and wait for the next."""
        asked = self.prompt.get_attribute("data-question")
        act()
        expect(self.prompt).not_to_have_attribute("data-question", asked)

    def choose(self, *labels):
        for label in labels:
            self.answer(self.option(label).click)

    def type_dice(self, *rolls):
        """Tap in each roll on the pad. One of several dice is text, with spaces between."""
        for roll in rolls:
            self.answer(partial(self._tap_faces, str(roll).split()))

    def _tap_faces(self, faces):
        expect(self.dice_box).to_be_visible()
        if not self.prompt.locator(".keys").count():
            self.press("Real dice", self.prompt)
        for face in faces:
            if self.dice_box.get_attribute("placeholder").endswith("d100"):
                tens, units = divmod(int(face) % 100, 10)
                self.press(f"{tens}0", self.prompt.get_by_role("group", name="Tens"))
                self.press(str(units), self.prompt.get_by_role("group", name="Units"))
            else:
                self.press(face, self.prompt.locator(".keys"))

    def count_taps(self):
        self.page.evaluate(_COUNT_TAPS)

    @property
    def taps(self):
        return self.page.evaluate("window.taps")

    def roll(self):
        self.answer(lambda: self.press("Roll"))

    def download(self, name):
        """The text of the file that a button gives."""
        with self.page.expect_download() as downloading:
            self.press(name)
        return downloading.value.path().read_text("utf-8")

    def pick_file(self, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.dialog.get_by_label("Or pick or drop files").set_input_files(file)

    def send(self, kind, text, file_name=None):
        """Paste or drop something on the page."""
        self.page.locator("tussle-table").evaluate(_SEND, [kind, text, file_name])

    def another_tab(self):
        return Referee(self.page.context.new_page())

    def asks(self, text):
        expect(self.prompt.get_by_role("heading", level=2).first).to_have_text(text)

    def has_hit_points(self, name, value):
        expect(self.card(name)).to_contain_text(re.compile(rf"\D{value}/\d+ hp"))
