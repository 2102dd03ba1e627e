"""First and repeat visits, and their downloads. Run it as `python -m tests.bench.start`."""

# ruff: noqa: T201

import gzip
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from py_rules.cli.build import built_site
from tests.bench import release
from tests.bench.browser import MB, verdict, visit
from tests.support import browsers, snapshots
from tests.support.servers import file_server

RUNS = 5
PYODIDE = Path(__file__).parents[2] / "web/node_modules/pyodide"
STOCK = {
    "index.html": """<!doctype html><script>
      new Worker("worker.js", { type: "module" }).onmessage =
        () => dispatchEvent(new Event("tussle-ready"))</script>""",
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1)',
}
CLOCK = """window.ready = new Promise((done) =>
  addEventListener("tussle-ready", () => done(performance.now())));
  window.painted = new Promise((done) => {
    const look = () => document.querySelector("tussle-table")?.shadowRoot?.querySelector(".start")
      ? done(performance.now()) : requestAnimationFrame(look);
    if (document.URL.includes("/today/")) look();
  });
"""


def visits(playwright, url):
    """By turns, so that a busy machine favours none. The third visit has the warmest caches."""
    times = defaultdict(list)
    for _ in range(RUNS):
        for name in ("stock", "release", "today"):
            with tempfile.TemporaryDirectory() as profile:
                for which in ("first", "second", "repeat"):
                    with visit(playwright, profile, f"{url}{name}/", CLOCK) as page:
                        times[name, which].append(page.evaluate("ready"))
                        if name == "today":
                            times["painted", which].append(page.evaluate("painted"))
                            snapshots.wait_until_kept(page)
                        if which != "repeat":
                            # For the offline copy and the browser's cache of compiled code.
                            page.wait_for_timeout(2000)
    return {key: median(each) for key, each in times.items()}


def report_visits(times):
    ratios = {}
    for which in ("first", "second", "repeat"):
        stock = times["stock", which]
        print(f"The {which} visit, median of {RUNS}: stock Pyodide {stock:.0f} ms")
        for name in ("release", "today"):
            ratios[name, which] = ratio = times[name, which] / stock
            print(f"  {name}: {times[name, which]:.0f} ms, which is {ratio:.2f} of stock")
        most = round(ratios["release", "first"], 3) if which == "first" else 0.3
        print(f"  {verdict(ratios['today', which], most)}")
        print(f"  The first screen takes input after {times['painted', which]:.0f} ms")
    repeats = max(ratios["today", "second"], ratios["today", "repeat"])
    return ratios["today", "first"] <= ratios["release", "first"] and repeats <= 0.3


def gzipped(paths):
    return sum(len(gzip.compress(each.read_bytes(), 6)) for each in paths if each.is_file()) / MB


def before_ready(playwright, url, folder):
    """Every file that has been asked for counts, whether or not it has arrived."""
    with browsers.launch(playwright) as browser:
        page, asked = browser.new_page(service_workers="block"), []
        page.context.on("request", lambda request: asked.append(urlsplit(request.url).path))
        page.expose_function("noteReady", lambda: asked.append(None))
        page.add_init_script(f"{CLOCK}; window.noted = ready.then(noteReady)")
        page.goto(f"{url}{folder.name}/index.html")
        page.evaluate("noted")
        return gzipped({folder.parent / path[1:] for path in asked[: asked.index(None)]})


def report_downloads(playwright, url, folder):
    for name in ("release", "today"):
        size, whole = before_ready(playwright, url, folder / name), (folder / name).rglob("*")
        print(f"Gzipped, {name}: {size:.2f} MB before data-ready; {gzipped(whole):.2f} MB in all")
    print(f"  {verdict(size, 6.5)}")
    return size <= 6.5


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        sources = {"today": built_site(), "release": release.site(), "stock": PYODIDE}
        for name, source in sources.items():
            shutil.copytree(source, folder / name)
        for name, text in STOCK.items():
            (folder / "stock" / name).write_text(text)
        with file_server(folder, knows_wasm=True, caching="max-age=3600") as url:
            is_met = report_downloads(playwright, url, folder)
            is_met &= report_visits(visits(playwright, url))
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
