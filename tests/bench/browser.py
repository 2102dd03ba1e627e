"""Start-up, size, memory and response in Chromium. Run it as `python -m tests.bench.browser`."""

# ruff: noqa: T201

import gzip
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from py_rules.cli.build import built_site
from tests.odds import oracle
from tests.rulesets.adnd_revised.bouts import Grapple
from tests.support import browsers
from tests.support.referee import Referee
from tests.support.servers import file_server

RUNS = 7
MB = 1_000_000
PYODIDE = Path(__file__).parents[2] / "web/node_modules/pyodide"
STOCK = {
    "index.html": """<!doctype html><script>
      window.ready = new Promise((done) => {
        new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
      })</script>""",
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1)',
}
OUR_CLOCK = """window.ready = new Promise((done) =>
  addEventListener("tussle-ready", () => done(performance.now())));
  window.painted = new Promise((done) => {
    const look = () => document.querySelector("tussle-table")?.shadowRoot?.querySelector(".start")
      ? done(performance.now()) : requestAnimationFrame(look);
    look();
  });
"""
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


def start_up(playwright, url):
    """Each in a new browser, and by turns, so that a busy machine favours neither."""
    times = {"stock": [], "site": [], "painted": []}
    for _ in range(RUNS):
        for name in ("stock", "site"):
            with browsers.launch(playwright) as browser:
                page = browser.new_page()
                page.wait_for_timeout(1000)
                page.add_init_script(OUR_CLOCK if name == "site" else "")
                page.goto(f"{url}{name}/")
                times[name].append(page.evaluate("ready"))
                if name == "site":
                    times["painted"].append(page.evaluate("painted"))
    stock, ours, painted = map(median, times.values())
    print(f"Cold start, median of {RUNS}: {ours:.0f} ms; stock Pyodide {stock:.0f} ms")
    print(f"  {ours / stock:.2f} of stock; {verdict(ours / stock, 0.6)}")
    print(f"  The first screen takes input after {painted:.0f} ms")
    return ours / stock <= 0.6


def first_load():
    files = [each for each in built_site().rglob("*") if each.is_file()]
    size = sum(len(gzip.compress(each.read_bytes(), 6)) for each in files) / MB
    print(f"The whole site, gzipped: {size:.2f} MB; {verdict(size, 7.5)}")
    return size <= 7.5


def memory(browser):
    """What the tab's process, the worker included, has to itself. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = [0]
    for each in processes:
        path = Path(f"/proc/{each['id']}/smaps_rollup")
        if each["type"] == "renderer" and path.exists():
            lines = [line for line in path.read_text().splitlines() if "Private_Dirty" in line]
            sizes.append(sum(int(line.split()[1]) for line in lines) * 1024 / MB)
    return f"{max(sizes):.0f} MB"


def in_play(playwright, url):
    with browsers.launch(playwright) as browser:
        referee = Referee(browser.new_page(service_workers="block")).open(f"{url}site/")
        page = referee.page
        print(f"Memory of the tab when ready: {memory(browser)}")

        def until(control, selector, text, value=None):
            page.wait_for_timeout(400)
            return control.evaluate(TIME_UNTIL, [selector, text, value])

        referee.send("drop", Grapple.held(oracle.ANN, oracle.BOB).save(), "bout.json")
        referee.apply({}, "Import")
        expect(referee.option("Defend")).to_contain_text("%")
        taps, odds = [], []
        undo = page.get_by_role("button", name="Undo", exact=True)
        for _ in range(15):
            taps.append(until(referee.option("Defend"), ".prompt h2", "What does Bob try?"))
            odds.append(until(undo, ".side-a .odds", "%"))
        print(f"Tap to result, saved: {median(taps):.0f} ms; {verdict(median(taps), 50)}")
        print(f"Tap to every button's odds: {median(odds):.0f} ms; {verdict(median(odds), 100)}")

        page.get_by_text("Odds and advice").click()
        took = until(page.get_by_role("button", name="Advice"), ".advice p", "to pin them")
        print(f"Advice to pin: {took:.0f} ms; {verdict(took, 1000)}")
        for goal, words, most in (
            ("free", "to get free", 1000),
            ("knock-out", "to knock them out", 5000),
            ("outlast", "to win a fight", 5000),
        ):
            took = until(page.get_by_label("Goal"), ".advice p", words, goal)
            print(f"Advice {words}, 30 hp each: {took:.0f} ms; {verdict(took, most)}")
        print(f"Memory of the tab after those: {memory(browser)}")


def main():
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(built_site(), Path(folder, "site"))
        stock = shutil.copytree(PYODIDE, Path(folder, "stock"))
        for name, text in STOCK.items():
            (stock / name).write_text(text)
        with file_server(folder, knows_wasm=True) as url:
            is_met = first_load() & start_up(playwright, url)
            in_play(playwright, url)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
