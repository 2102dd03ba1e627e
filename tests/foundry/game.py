"""A world in the stand-in, and the people at it."""

import json
from copy import deepcopy
from time import monotonic

from playwright.sync_api import expect

from tests.foundry.standin.world import OWNER
from tests.support.referee import READY_TIMEOUT_MS, Referee

USERS = {"gm": True, "cogm": True, "alice": False, "bob": False}


def uuid(token):
    return f"Scene.scene.Token.{token}"


_COUNT_CLICKS = "globalThis.clicks = 0; addEventListener('click', () => clicks++, true)"


class Person(Referee):
    """One tab. With one big window open, it is driven just as the page is."""

    def __init__(self, page):
        super().__init__(page)
        self.cards = page.locator(".tussle-card.tussle-story")
        self.prompts = page.locator(".tussle-card.tussle-prompt")
        self.offers = page.locator(".tussle-card.tussle-offer")
        self.picker = page.locator(".tussle-panel[aria-label=Maneuvers]")
        self.holds = page.locator(".tussle-panel[aria-label=Holds]")
        self.steps = page.locator(".tussle-step")
        self.big_windows = page.locator(".application.tussle")
        self.notifications = page.get_by_role("list", name="Notifications")
        self.windows = page.locator(".application")

    def wait_until_ready(self):
        self.page.wait_for_function("globalThis.standin")

    def run(self, script, argument=None):
        return self.page.evaluate(script, argument)

    @property
    def clicks(self):
        return self.run("clicks")

    def macro(self, name, attackers=(), targets=()):
        sides = {"attackers": [*map(uuid, attackers)], "targets": [*map(uuid, targets)]}
        return self.run(f"sides => game.modules.get('tussle').api.{name}(sides)", sides)

    def maneuver(self, label):
        """Return an option of the picker, or of a question in a small window."""
        name = self.page.get_by_text(label, exact=True)
        return self.page.locator(".tussle-option").filter(has=name)

    def roll_step(self, *faces):
        """Press Roll in a small window, and wait until it asks something else."""
        self.load_dice(*faces)
        step = self.steps.filter(has=self.page.locator(".tussle-roll"))
        asked = step.get_attribute("data-question")
        self.press("Roll", step)
        expect(self.page.locator(f'.tussle-step[data-question="{asked}"]')).to_have_count(0)

    def tap_step(self, *faces):
        """Tap real dice in, in a small window, and wait until it asks something else."""
        step = self.steps.filter(has=self.page.locator(".keys"))
        asked = step.get_attribute("data-question")
        for face in faces:
            self.press(str(face), step)
        expect(self.page.locator(f'.tussle-step[data-question="{asked}"]')).to_have_count(0)

    def shows_holds(self, *texts):
        expect(self.holds.locator("li > span")).to_have_text(list(texts))

    def attack_from_sheet(self, token, item, target, face):
        self.pick([token], [target])
        self.load_dice(face)
        self.run("([token, item]) => standin.rollAttack(token, item)", [token, item])

    def pick(self, selected, targeted=()):
        picks = {"selected": list(selected), "targeted": list(targeted)}
        self.run("picks => void Object.assign(standin.picked, picks)", picks)

    def use_tool(self, name, selected, targeted=()):
        self.pick(selected, targeted)
        self.press(name, self.page.get_by_role("navigation"))

    def use_hud(self, name, selected, targeted):
        self.pick([selected], [targeted])
        self.run("id => standin.drawHud(id)", selected)
        self.press(name, self.page.get_by_role("form", name="Token HUD"))

    def load_dice(self, *faces):
        self.run("faces => void standin.dice.loaded.push(...faces)", list(faces))

    def update(self, kind, name, changes, hook=None):
        """A change made in Foundry's own interface."""
        script = "([kind, id, data, hook]) => standin.change('update', kind, id, data, hook)"
        self.run(script, [kind, name, changes, hook or f"update{kind}"])

    def answer(self, act):
        """Wait for the question to go. In a melee, no other need take its place."""
        asked = self.prompt.get_attribute("data-question")
        act()
        expect(self.prompt.and_(self.page.locator(f'[data-question="{asked}"]'))).to_have_count(0)

    def choose(self, *labels):
        """Others are answering too, so each option is waited for, and then its question's end."""
        for label in labels:
            expect(self.option(label)).to_be_visible()
            super().choose(label)

    def roll(self, *faces):
        self.load_dice(*faces)
        expect(self.prompt.get_by_role("button", name="Roll", exact=True)).to_be_visible()
        super().roll()

    def open_menu(self, label):
        self.run("label => void new (standin.menus.get(label))().render({force: true})", label)

    def received(self):
        return "\n".join(self.run("standin.wire.received"))


class Game:
    def __init__(self, browser, world, url):
        self.world, self._browser, self._url = world, browser, url
        self.contexts, self.people, self.errors = {}, [], []
        self._client_settings = {}

    def resume(self, left):
        """Begin from the documents of another day, and from what its referee's browser held."""
        self.world.documents, self._client_settings = left["documents"], {"gm": left["client"]}

    def place(self, token, data, *, owner=None, name=None, at=None, scene="scene"):
        """A player's token is linked to its actor, and an NPC's is not."""
        documents, actor_id = self.world.documents, data["name"].lower().replace(" ", "")
        extras = {"_id": actor_id, "ownership": {owner: OWNER} if owner else {}}
        actor = deepcopy(data) | extras | {"statuses": {}, "flags": {}}
        documents["Actor"].setdefault(actor_id, actor)
        count = len(documents["Token"])
        x, y = at or (600 + count % 3 * 100, 100 + count // 3 * 100)
        documents["Token"][token] = {
            "name": name or data["name"],
            "scene": scene,
            "x": x,
            "y": y,
            "actorId": actor_id,
            "actorLink": bool(owner),
            "delta": deepcopy(actor),
        }

    def set(self, key, value):
        text = json.dumps(value) if isinstance(value, dict) else value
        self.world.documents["Setting"][f"tussle.{key}"] = {"value": text}

    def setting(self, key):
        return self.world.documents["Setting"].get(f"tussle.{key}", {}).get("value", "")

    def stored(self):
        """Return the text of every setting that holds a record."""
        settings = self.world.documents["Setting"].items()
        return "".join(each["value"] for key, each in settings if key.startswith("tussle.record"))

    def join(self, user, width=1400):
        """A second tab of the same user shares the first one's browser."""
        if user not in self.contexts:
            size = {"width": width, "height": 900}
            self.contexts[user] = self._browser.new_context(viewport=size, reduced_motion="reduce")
        page = self.contexts[user].new_page()
        page.add_init_script(_COUNT_CLICKS)
        if settings := self._client_settings.pop(user, None):
            page.add_init_script(f"Object.assign(localStorage, {json.dumps(settings)})")
        page.on("pageerror", lambda error: self.errors.append(error))  # noqa: PLW0108 (no builtins)
        person = Person(page).open(f"{self._url}&user={user}")
        self.people.append(person)
        return person

    def gather(self, *players):
        """One referee, whose Python has started, and the players: both, unless some are named."""
        people = [self.join(user) for user in ("gm", *(players or ("alice", "bob")))]
        self.until(lambda: self.setting("authority"), READY_TIMEOUT_MS)
        return people

    def start_combat(self, *order):
        combat = {"round": 1, "turn": 0, "order": order, "defeated": {}}
        self.world.documents["Combat"]["combat"] = combat

    def until(self, holds, timeout_ms=20_000):
        page = next(each.page for each in self.people if not each.page.is_closed())
        deadline = monotonic() + timeout_ms / 1000
        while not holds():
            assert monotonic() < deadline, "it never came to hold"
            page.wait_for_timeout(25)

    def actor(self, token):
        data = self.world.documents["Token"][token]
        return (
            self.world.documents["Actor"][data["actorId"]] if data["actorLink"] else data["delta"]
        )

    def hit_points(self, token):
        system = self.actor(token)["system"]
        return system.get("attributes", system)["hp"]["value"]

    def icons(self):
        """Of every token that has any."""
        found = {}
        for token in list(self.world.documents["Token"]):
            actor = self.actor(token)
            switches = actor["statuses"] | actor["system"].get("attributes", {}).get(
                "conditions", {}
            )
            effects = (each["statuses"] for each in actor.get("effects", ()))
            if shown := {name for name, is_on in switches.items() if is_on}.union(*effects):
                found[token] = shown
        return found

    def shows_icons(self, expected):
        self.until(lambda: self.icons() == expected)

    def spot(self, token):
        return tuple(self.world.documents["Token"][token][axis] for axis in "xy")

    def close(self):
        for person in self.people:
            if not person.page.is_closed():
                self.errors += person.run("standin.violations")
                expect(person.notifications).not_to_contain_text("could not make a change")
        for context in self.contexts.values():
            context.close()
