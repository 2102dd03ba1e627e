"""How soon the page answers a tap, in Chromium. Run it as `python -m tests.bench.responses`.

Name `melees` or `advice` after it to run only that.
"""

# ruff: noqa: T201

import sys
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import expect, sync_playwright

from py_rules.cli.build import built_site
from py_rules.games.registry import RULESETS
from tests.bench import fights
from tests.support import browsers
from tests.support.melee_referee import MeleeReferee
from tests.support.servers import file_server

REPEATS = 5
TAP_MS, ODDS_MS, ADVICE_MS = 50, 100, 2000
# From a click until a test of the page holds. It is given the shadow root, and what was asked
# before the click.
TIME_UNTIL = """(control, test) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error(`It never came to pass: ${test}`)), 60_000);
  const root = control.getRootNode(), holds = eval(test), start = performance.now();
  const asked = root.querySelector("[data-question]")?.dataset.question;
  const watcher = new MutationObserver(() => {
    if (!holds(root, asked)) return;
    watcher.disconnect();
    done(performance.now() - start);
  });
  watcher.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  control.click();
})"""
IS_ANSWERED = """(root, asked) =>
  root.querySelector("[data-question]")?.dataset.question !== asked"""
HAS_ODDS = f"""(root, asked) => ({IS_ANSWERED})(root, asked) &&
  [...root.querySelectorAll(".options .odds")].some((each) => each.textContent.includes("%"))"""
HAS_A_MARGIN = "(root) => root.querySelector('.advice p')?.textContent.includes('give or take')"


def until(control, test):
    # Whatever the last tap began must be over.
    control.page.wait_for_timeout(200)
    return control.evaluate(TIME_UNTIL, test)


def verdict(figure, most):
    return f"at most {most}: {'met' if figure <= most else 'MISSED'}"


@contextmanager
def opened(browser, url):
    page = browser.new_page(service_workers="block")
    yield MeleeReferee(page).open(url)
    page.close()


def load(referee, fight):
    referee.send("drop", fight.save(), "fight.json")
    referee.apply({}, "Import")
    expect(referee.page.get_by_role("dialog")).to_have_count(0)
    expect(referee.arena).to_be_visible()


def picker(referee, actor, target):
    """Return the times from the tap on a target to its odds, and from a maneuver to its result."""
    odds, taps = [], []
    for _ in range(REPEATS):
        referee.tap(actor)
        if referee.maneuvers.get_by_role("button", name="Someone else").count():
            referee.press("Someone else")
        odds.append(until(referee.tile(target).first, HAS_ODDS))
        first = referee.panel.locator(".options > button:has-text('%')").first
        taps.append(until(first, IS_ANSWERED))
        referee.press("Undo")
        expect(referee.page.get_by_role("button", name="Call off")).to_have_count(0)
        if referee.maneuvers.count():
            referee.press("Cancel", referee.maneuvers)
    return median(odds), median(taps)


def melees(browser, url):
    print(f"{'A melee of 12, median of 5 (ms)':62}{'Odds':>6}{'Tap':>6}")
    slowest_odds = slowest_tap = 0
    with opened(browser, url) as referee:
        for title, melee, actor, target in fights.melees_of_twelve():
            load(referee, melee)
            odds, tap = picker(referee, actor, target)
            print(f"  {title:60}{odds:6.0f}{tap:6.0f}")
            slowest_odds, slowest_tap = max(slowest_odds, odds), max(slowest_tap, tap)
    print(f"Slowest tap to result: {slowest_tap:.0f} ms; {verdict(slowest_tap, TAP_MS)}")
    print(f"Slowest to the picker's odds: {slowest_odds:.0f} ms; {verdict(slowest_odds, ODDS_MS)}")
    return slowest_tap <= TAP_MS and slowest_odds <= ODDS_MS


def first_figure(referee, goal):
    advice = referee.page.get_by_role("button", name="Advice", exact=True)
    referee.aid("Advice")
    referee.page.get_by_label("Goal").select_option(goal)
    advice.click()
    times = []
    # The first figure waits for one bout, whose length is a matter of luck.
    for _ in range(3):
        times.append(until(advice, HAS_A_MARGIN))
        advice.click()
    return median(times)


def advice(browser, url):
    print("Advice at 20 against 20, to the first figure with its margin, median of 3 (ms)")
    slowest = 0
    for title, bout in fights.crowds_in_a_hold(20):
        with opened(browser, url) as referee:
            load(referee, bout)
            goals = RULESETS[bout.view()["ruleset"]].odds_model().habits
            times = {each.value: first_figure(referee, each.value) for each in goals}
        print(f"  {title:26}", ", ".join(f"{goal} {took:.0f}" for goal, took in times.items()))
        slowest = max(slowest, *times.values())
    print(f"Slowest first figure: {slowest:.0f} ms; {verdict(slowest, ADVICE_MS)}")
    return slowest <= ADVICE_MS


def main():
    parts = [each for each in (melees, advice) if each.__name__ in sys.argv or not sys.argv[1:]]
    expect.set_options(timeout=60_000)
    with (
        sync_playwright() as playwright,
        file_server(built_site(), knows_wasm=True) as url,
        browsers.launch(playwright) as browser,
    ):
        met = [part(browser, url) for part in parts]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
