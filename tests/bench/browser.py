"""A duel's response and memory in Chromium. Run it as `python -m tests.bench.browser`."""

# ruff: noqa: T201

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from py_rules.cli.build import built_site
from tests.bench import release
from tests.support import browsers, snapshots
from tests.support.referee import Referee
from tests.support.servers import file_server

MB = 1_000_000
# The release writes the bout, so that both can open it.
WRITE_THE_BOUT = """from tests.odds import oracle
from tests.rulesets.adnd_revised.bouts import Grapple
print(Grapple.held(oracle.ANN, oracle.BOB).save())"""
GOALS = (
    ("free", "to get free", 1000),
    ("knock-out", "to knock them out", 5000),
    ("outlast", "to win a fight", 5000),
)
# From a click until the page shows some text that it did not show before.
TIME_UNTIL = """(control, [selector, text, value]) => new Promise((done) => {
  const root = control.getRootNode(), start = performance.now();
  const shown = () =>
    [...root.querySelectorAll(selector)].some((e) => e.textContent.includes(text));
  const watcher = new MutationObserver(() => shown() && done(performance.now() - start));
  watcher.observe(root, { subtree: true, childList: true, characterData: true });
  if (!value) return control.click();
  control.value = value;
  control.dispatchEvent(new Event("change"));
})"""


def verdict(figure, most):
    return f"at most {most}: {'met' if figure <= most else 'MISSED'}"


def memory(browser):
    """What the tab's process, the worker included, has to itself. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = [0]
    for each in processes:
        path = Path(f"/proc/{each['id']}/smaps_rollup")
        if each["type"] == "renderer" and path.exists():
            lines = [line for line in path.read_text().splitlines() if "Private_Dirty" in line]
            sizes.append(sum(int(line.split()[1]) for line in lines) * 1024 / MB)
    return max(sizes)


def duel(page, bout, is_release):
    """Play the same taps in any build. Returns each figure, with its target if it has one."""
    referee, figures = Referee(page), {}
    referee.wait_until_ready()
    if not is_release:
        snapshots.wait_until_kept(page)

    def until(control, selector, text, value=None):
        page.wait_for_timeout(400)
        return control.evaluate(TIME_UNTIL, [selector, text, value])

    referee.send("drop", bout, "bout.json")
    referee.apply({}, "Import")
    expect(referee.option("Defend")).to_contain_text("%")
    taps, odds = [], []
    undo = page.get_by_role("button", name="Undo", exact=True)
    for _ in range(15):
        taps.append(until(referee.option("Defend"), ".prompt h2", "What does Bob try?"))
        odds.append(until(undo, ".side-a .odds", "%"))
    figures["Tap to result, saved, ms"] = median(taps), 50
    figures["Tap to every button's odds, ms"] = median(odds), 100

    if not is_release:
        page.get_by_text("Odds and advice").click()
    took = until(page.get_by_role("button", name="Advice"), ".advice p", "to pin them")
    figures["Advice to pin, ms"] = took, 1000
    for goal, words, most in GOALS:
        took = until(page.get_by_label("Goal"), ".advice p", words, goal)
        figures[f"Advice {words}, 30 hp each, ms"] = took, most
    figures["The tab's memory after those, MB"] = memory(page.context.browser), None
    return figures


@contextmanager
def visit(playwright, profile, url, script=""):
    """Open the page in a new browser, whose profile is on disk as a user's is."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=browsers.find_chromium(playwright)
    ) as context:
        page = context.new_page()
        page.wait_for_timeout(1000)
        page.add_init_script(script)
        page.goto(url)
        yield page


def play(playwright, site, bout, visits):
    with file_server(site, knows_wasm=True) as url, tempfile.TemporaryDirectory() as profile:
        for name in visits:
            with visit(playwright, profile, url) as page:
                yield name, duel(page, bout, is_release=name == "release")


def main():
    expect.set_options(timeout=60_000)
    command = [sys.executable, "-c", WRITE_THE_BOUT]
    bout, is_met = subprocess.check_output(command, cwd=release.source(), text=True), True
    with sync_playwright() as playwright:
        runs = dict(play(playwright, release.site(), bout, ["release"]))
        runs |= play(playwright, built_site(), bout, ["first visit", "repeat visit"])
    for measure, (before, target) in runs.pop("release").items():
        most, now = target or round(before), {name: runs[name][measure][0] for name in runs}
        each = "; ".join(f"{name} {figure:.0f}" for name, figure in now.items())
        print(f"{measure}: release {before:.0f}; {each}; {verdict(max(now.values()), most)}")
        is_met &= max(now.values()) <= most
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
