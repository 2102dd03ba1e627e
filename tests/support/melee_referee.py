"""Drives the melee screen as a referee does."""

import re

from playwright.sync_api import expect

from tests.support.referee import Referee


class MeleeReferee(Referee):
    def __init__(self, page):
        super().__init__(page)
        self.panel = page.get_by_role("region", name="What now")
        self.maneuvers = page.get_by_role("region", name="Maneuvers")
        self.result = self.panel.locator(".result")
        self.grapples = self.arena.locator(".grapple:has(.holds)")

    def open_melee(self):
        self.press("Melee any number")
        expect(self.panel).to_be_visible()

    def add(self, *entries):
        """Each is a ready-made fighter's name, after any chips to press first."""
        if not self.dialog.count():
            self.press("+ Add fighters")
        for entry in entries:
            *chips, name = [entry] if isinstance(entry, str) else entry
            for chip in chips:
                self.press(chip, self.dialog)
            said = self.dialog.get_by_role("status")
            before = said.inner_text()
            self.press(name, self.dialog)
            expect(said).not_to_have_text(before)
        self.press("Done")

    def tile(self, name):
        return self.arena.locator(".tile").filter(has=self.page.get_by_text(name, exact=True))

    def tap(self, actor, target=None):
        """Pick who acts, and on whom unless that is obvious."""
        self.tile(actor).first.click()
        heading = self.maneuvers.get_by_role("heading", level=2)
        if target and heading.inner_text() != f"{actor} on {target}":
            # The menu on the obvious target may cover the one who is wanted.
            if heading.inner_text().startswith(f"{actor} on "):
                self.press("Someone else")
            self.tile(target).first.click()
            expect(heading).to_have_text(f"{actor} on {target}")
        expect(self.maneuvers).to_have_attribute("aria-busy", "false")

    def option(self, label):
        name = self.page.get_by_text(label, exact=True)
        return self.panel.locator(".options > button").filter(has=name)

    def answer(self, act):
        """Do something that answers what the panel asks, and wait until it no longer does."""
        asked = self.panel.locator("[data-question]").get_attribute("data-question")
        act()
        expect(self.panel.locator(f'[data-question="{asked}"]')).to_have_count(0)

    def attempt(self, actor, label, target=None):
        self.tap(actor, target)
        self.choose(label)

    def record(self, holder, target=None, label="Already holding"):
        self.tap(holder, target)
        self.answer(lambda: self.press(label, self.panel))

    def rule_on(self, name, ruling, fields):
        self.tap(name)
        self.press("More")
        self.press(ruling, self.dialog)
        self.apply(fields)

    def hold(self, text):
        return self.arena.get_by_role("button", name=re.compile(f"^{re.escape(text)}[.]"))

    def tells(self, text):
        """The latest result says this, and needs no scrolling to be seen."""
        expect(self.result.get_by_text(text).last).to_be_in_viewport()

    def is_idle(self):
        expect(self.panel).to_contain_text("Tap who acts.")
        expect(self.arena.locator(".open-step, .reminders")).to_have_count(0)

    def shows_holds(self, *grapples):
        """Each of `grapples` lists the holds that are drawn together, and there are no others."""
        expect(self.grapples).to_have_count(len(grapples))
        for index, holds in enumerate(grapples):
            arrows = self.grapples.nth(index).locator(".hold")
            expect(arrows).to_have_count(len(holds))
            for arrow, text in zip(arrows.all(), holds, strict=True):
                expect(arrow).to_have_accessible_name(f"{text}. End the hold")

    def shows_free(self, *names):
        expect(self.side("Free").locator(".name")).to_have_text(list(names))

    def has_hit_points(self, name, value):
        expect(self.tile(name).first).to_contain_text(re.compile(rf"\D{value}/\d+ hp"))
