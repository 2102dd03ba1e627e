import sys
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from py_rules.cli.build import built_site
from tests.support import browsers, warm_runtime
from tests.support.lag import LaggingBrowser
from tests.support.referee import Referee
from tests.support.seeded import SeededBrowser
from tests.support.servers import tussle_serve

# Each test starts Python afresh, and V8 would spend a third of a short test on optimizing code that
# never runs again. With this it waits until the work is heavy.
LATE_OPTIMIZING = "--js-flags=--wasm-tiering-budget=1000000000"

expect.set_options(timeout=20_000)


def pytest_addoption(parser):
    parser.addoption("--lag", type=int, metavar="MS", help="delay each answer in the browser")
    parser.addoption("--dice", default="0", metavar="SEED", help="roll other dice in the browser")
    parser.addoption("--own-workers", action="store_true", help="start Python anew in every page")


def pytest_collection_modifyitems(items):
    packaging = {item for item in items if item.nodeid.startswith("tests/packaging/")}
    # These play builds of their own, so the runtime that is already running must not answer.
    for item in packaging:
        item.add_marker(pytest.mark.own_worker)
    # They are also the longest, and go first so that no process is left with one at the end.
    items.sort(key=lambda item: item not in packaging)


@pytest.fixture(scope="session")
def launched():
    """Return a function that gives a running browser, and starts each kind only once."""
    with sync_playwright() as playwright:
        yield cache(lambda path: browsers.launch(playwright, LATE_OPTIMIZING, path=path))


@pytest.fixture
def unseeded_browser(launched, request):
    needs_all = request.node.get_closest_marker("whole_browser")
    return launched(None if needs_all else browsers.find_headless_shell())


@pytest.fixture(scope="session")
def runtime():
    with warm_runtime.running(built_site()) as running:
        yield running


@pytest.fixture
def browser(unseeded_browser, request):
    """Its dice depend only on the test's name and on `--dice`."""
    option, test = request.config.getoption, request.node
    has_own_worker = option("own_workers") or test.get_closest_marker("own_worker")
    runtime = None if has_own_worker else request.getfixturevalue("runtime")
    seed, keeps_snapshot = f"{option('dice')} {test.name}", test.get_closest_marker("snapshot")
    seeded = SeededBrowser(unseeded_browser, seed, runtime, bool(keeps_snapshot))
    yield LaggingBrowser(seeded, option("lag")) if option("lag") else seeded
    if runtime:
        assert runtime.end_test() == []


@pytest.fixture(scope="session")
def site():
    with tussle_serve(Path(sys.executable).with_name("tussle")) as url:
        yield url


@pytest.fixture
def new_referee(browser):
    """Each is at a blank page in a browser of their own. The test fails if a script throws."""
    contexts, errors = [], []

    def make(**settings):
        usual = {
            "viewport": {"width": 1280, "height": 900},
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        contexts.append(browser.new_context(**usual | settings))
        contexts[-1].on("weberror", lambda thrown: errors.append(thrown.error))
        return Referee(contexts[-1].new_page())

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def referee(new_referee):
    return new_referee()
