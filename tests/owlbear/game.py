"""A room in the stand-in, and the people in it."""

import json
import re
import zlib
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from time import monotonic

from playwright.sync_api import expect

from tests.owlbear.standin.room import DPI
from tests.support.referee import Referee

ROLES = {"gm": "GM", "cogm": "GM", "alice": "PLAYER", "bob": "PLAYER"}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
TIE = "games.tussle/fighter"
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# A die takes one 32-bit number. Keys and ids take bytes, and stay random.
_LOAD_DICE = """{
  const fill = crypto.getRandomValues.bind(crypto);
  globalThis.loadedDice = [];
  crypto.getRandomValues = (view) => {
    if (!(view instanceof Uint32Array && view.length === 1)) return fill(view);
    return view.fill(loadedDice.length ? loadedDice.shift() - 1 : seededRandom() * 2 ** 32);
  };
}"""
_KEEP_INTERVALS = """{
  const [set, clear] = [setInterval, clearInterval];
  globalThis.intervals = new Map();
  globalThis.setInterval = (work, ms, ...given) => {
    const id = set(work, ms, ...given);
    intervals.set(id, () => work(...given));
    return id;
  };
  globalThis.clearInterval = (id) => (intervals.delete(id), clear(id));
}"""
_MARKS = """[...standin.state.local.values()].map(
  (each) => [each.type, each.attachedTo, each.text?.plainText ?? each.name])"""


class Person(Referee):
    """One tab. `page` is its popover, so that a bout is driven just as on Tussle's own page."""

    def __init__(self, game, tab):
        super().__init__(tab.frame_locator("[name=popover]"))
        self.game, self.tab, self.presses = game, tab, 0
        self.maneuvers = self.page.get_by_role("region", name="Maneuvers")
        self.steps = self.page.locator(".tussle-step")
        self.holds = self.page.get_by_role("region", name="Holds")
        self.tokens = self.page.get_by_role("list", name="Tokens")
        self.body = self.page.locator(".pane")
        self.action = tab.locator("#action")
        self.menu_items = tab.get_by_role("menuitem")

    def wait_until_ready(self):
        self.tab.wait_for_function("globalThis.standin?.menus.size && standin.state.hasScene")

    def reload(self):
        self.tab.reload()
        self.wait_until_ready()

    def tap(self, locator):
        self.presses += 1
        locator.click()

    def press(self, name, within=None):
        self.tap((within or self.page).get_by_role("button", name=name, exact=True))

    def toggle_popover(self):
        self.tap(self.action)
        return self

    def select(self, *tokens):
        self.presses += len(tokens)
        for token in tokens:
            expect(self.tab.locator(f"[data-id={token}]")).to_be_attached()
        self.tab.evaluate("ids => standin.select(ids)", tokens)

    def use_menu(self, label, *tokens):
        self.select(*tokens)
        self.tap(self.menu_items.filter(has_text=label))

    def maneuver(self, label):
        name = self.page.get_by_text(label, exact=True)
        return self.page.locator(".tussle-option").filter(has=name)

    def attempt(self, label, *tokens):
        self.use_menu("Maneuvers", *tokens)
        self.tap(self.maneuvers.locator(self.maneuver(label)))
        expect(self.maneuvers).to_have_count(0)

    def record_hold(self, holder, target):
        self.use_menu("Maneuvers", holder, target)
        self.press("Already holding", self.maneuvers)
        expect(self.maneuvers).to_have_count(0)

    def _answer_step(self, button):
        step = self.steps.filter(has=button).first
        asked = step.get_attribute("data-question")
        self.tap(step.locator(button))
        expect(self.page.locator(f'.tussle-step[data-question="{asked}"]')).to_have_count(0)

    def choose_in_step(self, *labels):
        for label in labels:
            self._answer_step(self.maneuver(label))

    def roll_step(self, *faces):
        roll = self.page.locator(".tussle-roll")
        expect(roll.first).to_be_visible()
        self.load_dice(*faces)
        self._answer_step(roll)

    def roll(self, *faces):
        expect(self.prompt.get_by_role("button", name="Roll", exact=True)).to_be_visible()
        self.load_dice(*faces)
        super().roll()

    def load_dice(self, *faces, frame="popover"):
        """The NPCs' dice are rolled in the referee's `background`."""
        self.frame(frame).evaluate("faces => void loadedDice.push(...faces)", faces)

    def hurry(self):
        """Have the popover send now whatever it would send again in a few seconds."""
        self.frame("popover").evaluate("[...intervals.values()].forEach((work) => work())")

    def frame(self, name):
        return self.tab.locator(f"[name={name}]").element_handle().content_frame()

    def tie_all(self, count):
        self.toggle_popover().press("Tie the tokens")
        self.press(f"Tie {count} as offered")
        expect(self.tokens.locator(".tied")).to_have_count(count)
        self.press("Play")

    def shows_holds(self, *texts):
        expect(self.holds.locator("li > span")).to_have_text(list(texts))
        expect(self.holds).to_be_visible()

    def marks(self):
        """Return the words on each token, and the name of each arrow."""
        drawn = self.tab.evaluate(_MARKS)
        labels = {token: text.split("\n") for kind, token, text in drawn if kind == "LABEL"}
        return labels, sorted(text for kind, _, text in drawn if kind == "PATH")

    def shows_marks(self, labels, *arrows):
        with suppress(TimeoutError):
            self.game.until(lambda: self.marks() == (labels, sorted(arrows)))
        assert self.marks() == (labels, sorted(arrows)), self.marks()


class Game:
    def __init__(self, browser, room, url):
        self.room, self.errors = room, []
        self._browser, self._url, self._contexts = browser, url, []

    def place(self, token, name, column, row=0, *, owner="gm", **more):
        item = {
            "id": token,
            "type": "IMAGE",
            "layer": "CHARACTER",
            "name": name,
            "createdUserId": owner,
            "visible": True,
            "position": {"x": column * DPI, "y": row * DPI},
            "rotation": 0,
            "scale": {"x": 1, "y": 1},
            "image": {"width": 300, "height": 300},
            "grid": {"dpi": 300},
            "text": {"plainText": ""},
            "metadata": {},
        }
        self.room.put_items(item | more)

    def join(self, user, *, beside=None, theme="DARK", keeps_popover=False, script="", **settings):
        """Open a tab in a browser of its own, or else `beside` someone's in the same one."""
        context = beside.tab.context if beside else self._new_context(settings)
        tab = context.new_page()
        tab.add_init_script(script)
        tab.goto(f"{self._url}&user={user}&theme={theme}{'&keeps' if keeps_popover else ''}")
        person = Person(self, tab)
        person.wait_until_ready()
        return person

    def _new_context(self, settings):
        usual = {"viewport": {"width": 1100, "height": 760}, "reduced_motion": "reduce"}
        context = self._browser.new_context(**usual | settings)
        context.add_init_script(_LOAD_DICE + _KEEP_INTERVALS)
        context.on(
            "weberror", lambda thrown: self.errors.append(thrown.error.stack or thrown.error)
        )
        self._contexts.append(context)
        return context

    def until(self, holds):
        deadline = monotonic() + 20
        while not holds():
            if monotonic() > deadline:
                raise TimeoutError
            # Waiting in Playwright lets it pass the pages' requests to Python.
            next(page for each in self._contexts for page in each.pages).wait_for_timeout(50)

    def readable(self):
        """Return all that was ever broadcast or stored, with whatever decodes without a key."""
        text = json.dumps(list(self.room.public))
        decoded = []
        for word in text.replace("\\", '"').replace(" ", '"').split('"'):
            with suppress(ValueError, zlib.error):
                decoded.append(data := b64decode(word, validate=True))
                decoded.append(zlib.decompressobj(-15).decompress(data))
        # So much base64 would spell any short word by chance.
        plain = re.sub(r"[\w+/=]{100,}", "", text)
        return (plain + b" ".join(decoded).decode("latin-1")).lower()

    def close(self):
        for context in self._contexts:
            context.close()


def accessibility_faults(person):
    popover = person.frame("popover")
    popover.evaluate(AXE.read_text("utf-8"))
    run = "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] })"
    return [(each["id"], each["nodes"][0]["html"]) for each in popover.evaluate(run)["violations"]]
