"""Drives the page as a referee does: by what is written on it."""

import re

from playwright.sync_api import expect

READY_TIMEOUT_MS = 120_000


class Referee:
    def __init__(self, page):
        self.page = page
        self.prompt = page.get_by_role("region", name="The open question")
        self.arena = page.get_by_role("region", name="The fighters")
        self.story = page.get_by_role("region", name="The story")
        self.dialog = page.get_by_role("dialog").last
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

    def side(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def card(self, name):
        label = self.page.get_by_text(name, exact=True)
        return self.arena.get_by_role("button").filter(has=label)

    def start(self, attacker, defender, sides=("Attacker", "Defender")):
        self.press(attacker, self.side(sides[0]))
        self.press(defender, self.side(sides[1]))
        self.press("Start")
        expect(self.prompt).to_be_visible()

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

    def type_dice(self, *faces):
        for index, face in enumerate(faces):
            self.prompt.get_by_role("textbox").nth(index).fill(str(face))
        self.answer(lambda: self.press("Use these dice"))

    def roll(self):
        self.answer(lambda: self.press("Roll"))

    def asks(self, text):
        expect(self.prompt.get_by_role("heading", level=2).first).to_have_text(text)

    def has_hit_points(self, name, value):
        expect(self.card(name)).to_contain_text(re.compile(rf"\D{value}/\d+ hp"))
