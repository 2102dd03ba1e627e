import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browsers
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


@pytest.fixture(scope="session")
def unseeded_browser():
    with sync_playwright() as playwright:
        yield browsers.launch(playwright, LATE_OPTIMIZING)


@pytest.fixture
def browser(unseeded_browser, request):
    """Its dice depend only on the test's name and on `--dice`."""
    seed, lag = request.config.getoption("dice"), request.config.getoption("lag")
    seeded = SeededBrowser(unseeded_browser, f"{seed} {request.node.name}")
    return LaggingBrowser(seeded, lag) if lag else seeded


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
