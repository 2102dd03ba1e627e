"""Every screen on a phone, by keyboard, to a screen reader, and on paper."""

import re
from itertools import chain
from pathlib import Path

from playwright.sync_api import expect

from py_rules.games.registry import RULESETS
from tests.browser.test_importing import BLOCK
from tests.house_rules.support import EXAMPLES
from tests.support import house_rules
from tests.support.melee_referee import MeleeReferee

AXE = (Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
SLOW = {"timeout": 120_000}

FAULTS = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  const root = document.querySelector("tussle-table").shadowRoot;
  for (const each of [document.documentElement, ...root.querySelectorAll("dialog")])
    if (each.scrollWidth > each.clientWidth) faults.push(`${each.tagName} scrolls sideways`);
  return faults;
}"""
# The dark theme changes nothing but colours.
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}
FOCUSED = "document.querySelector('tussle-table').shadowRoot.activeElement?.textContent ?? ''"


def tour_of_a_grapple(referee):
    """Stops on each screen and dialog, and gives its name."""
    press = referee.press
    yield "first screen"
    referee.press("Enter your own")
    yield "new fighter"
    press("Close")
    referee.fill({"Search": "g"}, referee.picker)
    expect(referee.picker.get_by_role("listitem").first).to_be_visible()
    yield "find"
    referee.fill({"Search": ""}, referee.picker)
    referee.send("paste", BLOCK)
    expect(referee.dialog.get_by_role("table", name="Read")).to_be_visible()
    yield "import"
    referee.apply({}, "Use this fighter")

    referee.start("Fighter", "Ogre")
    referee.choose("Grab")
    yield "dice"
    referee.type_dice(19)
    referee.aid("Advice")
    expect(referee.prompt.get_by_text("Advised").first).to_be_visible(**SLOW)
    referee.prompt.get_by_text("Not allowed now").click()
    referee.story.get_by_text("gets a hand on").click()
    yield "choice, advice, refusals and story"
    for open_dialog, name in (
        (referee.aid, "Full odds"),
        (press, "Menu"),
        (referee.menu, "Modifier"),
        (referee.menu, "Join"),
        (press, "Rules and our rulings"),
        (referee.menu, "Share or export"),
    ):
        open_dialog(name)
        expect(referee.dialog.get_by_role("progressbar")).to_have_count(0, **SLOW)
        yield name
        press("Close", referee.dialog)
    referee.card("Ogre").click()
    yield "a fighter's rulings"
    press("Close")
    referee.aid("Advice")
    referee.answer(lambda: referee.aid("Play this side for me"))
    expect(referee.prompt).to_contain_text("has chosen in secret", **SLOW)
    yield "a played side"
    press("New bout")


def tour_of_a_melee(referee):
    referee = MeleeReferee(referee.page)
    press = referee.press
    referee.open_melee()
    referee.add("Giant octopus", "Halfling", "Young dragon", "Goblin", ("2", "Sailor"))
    press("+ Add fighters")
    yield "adding to a melee"
    press("Done")
    referee.record("Giant octopus", "Sailor")
    referee.record("Giant octopus", "Sailor 2")
    referee.record("Halfling", "Young dragon", "Already clinging")
    referee.rule_on("Goblin", "Hit points", {"Hit points": 30})
    referee.attempt("Fighter", "Punch", "Ogre")
    yield "a melee's dice"
    referee.tap("Sailor")
    press("Start turn")
    expect(referee.panel.get_by_role("list", name="Due")).to_be_visible()
    referee.panel.get_by_text("Not allowed now").click()
    yield "maneuvers, a reminder and a waiting roll"
    for name in ("More", "Menu"):
        press(name)
        yield f"{name} in a melee"
        press("Close")
    referee.choose("Escape")
    yield "a melee's secret choice"
    press("Set-up")


def tour_of_the_rest(referee):
    page, press = referee.page, referee.press
    for ruleset in list(RULESETS.values())[1:]:
        referee.set_up(ruleset)
        referee.do_anything()
        yield ruleset.id
        press("New bout")
    for name in ("Arm wrestle", "Tournament", "Champion", "Sailor", "Wizard"):
        press(name)
    page.get_by_text("Reconstructed tables").click()
    yield "entrants and house tables"
    press("Start")
    page.get_by_text("Chances to win").click()
    expect(page.get_by_role("table", name="Chances to win")).to_be_visible(**SLOW)
    yield "tournament"
    press("Set-up")
    for name in ("Saved", "Roster", "Crib sheet", "Odds lab"):
        press(name)
        expect(page.get_by_role("progressbar")).to_have_count(0, **SLOW)
        yield name
        press("Back")
    press("Grapple")
    press("Odds lab")
    press("A pair of your own")
    expect(page.get_by_role("img", name="Length of the bout")).to_be_visible(**SLOW)
    yield "charts"
    press("Back")
    press("Table rules")
    house_rules.drop(referee, "choke.py", EXAMPLES["choke.py"])
    yield "a house rule's review"
    house_rules.agree(referee)
    yield "house rules"


def test_every_screen_fits_a_phone_and_passes_axe_in_light_and_dark(new_referee, site):
    referee = new_referee(color_scheme="light", **PHONE).open(site)
    page, found = referee.page, []
    page.evaluate(AXE)
    tours = (tour_of_a_grapple, tour_of_a_melee, tour_of_the_rest)
    for name in chain.from_iterable(tour(referee) for tour in tours):
        for scheme, options in (("dark", COLOURS), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            found += [f"{name}, {scheme}: {each}" for each in page.evaluate(FAULTS, options)]
    assert not found, "\n".join(found)


def test_a_whole_bout_by_keyboard_with_each_result_announced(referee, site):
    keys = referee.open(site).page.keyboard

    def press(start):
        for _ in range(40):
            keys.press("Tab")
            if referee.page.evaluate(FOCUSED).startswith(start):
                return keys.press("Enter")
        raise AssertionError(f"Tab never reached {start}")

    def now_asks(question, answer):
        heading = referee.prompt.get_by_role("heading", name=question)
        if isinstance(answer, str):
            expect(heading).to_be_focused()
            return referee.answer(lambda: keys.type(f"{answer}\n"))
        expect(heading).to_be_visible()
        expect(referee.dice_box).to_be_focused()
        # Nobody waits for the first die to be taken before typing the second.
        return referee.answer(lambda: keys.type("".join(f"{face}\n" for face in answer)))

    press("Ogre")
    referee.picker.get_by_role("searchbox").press_sequentially("giant rat")
    expect(referee.picker).to_contain_text("Giant rat Ready-made")
    press("Giant rat Ready-made")
    press("Start")
    now_asks("Ogre", "grab")
    now_asks("Ogre", [20])
    announced = referee.page.locator("[aria-live=polite]")
    expect(announced).to_contain_text("Ogre gets a hand on Giant rat.")
    now_asks("What does Ogre try?", "gr")
    now_asks("What does Giant rat try?", "e")
    now_asks("Roll the dice", [20, 1])
    now_asks("damage", [2])
    expect(referee.prompt.get_by_role("heading", name="Ogre wins")).to_be_focused()
    press("Set up a new bout")
    expect(referee.page.get_by_role("heading", name="What is happening?")).to_be_focused()


def test_each_crib_sheet_prints_on_one_page_with_every_rule(referee, site):
    referee.open(site).press("Crib sheet")
    for ruleset in RULESETS.values():
        referee.fill({"Ruleset": ruleset.title}, referee.page)
        sheet = referee.page.get_by_role("article")
        expect(sheet).to_contain_text(ruleset.credit.author)
        shown = set(sheet.locator("small").all_inner_texts())
        assert shown == {rule.id for section in ruleset.reference for rule in section.rules}
        for paper in ("A4", "Letter"):
            pdf = referee.page.pdf(format=paper)
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, (ruleset.id, paper)
