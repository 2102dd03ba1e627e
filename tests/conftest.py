import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browsers
from tests.support.lag import LaggingBrowser
from tests.support.referee import Referee
from tests.support.servers import tussle_serve

expect.set_options(timeout=20_000)


def pytest_addoption(parser):
    parser.addoption("--lag", type=int, metavar="MS", help="delay each answer in the browser")


@pytest.fixture(scope="session")
def browser(pytestconfig):
    with sync_playwright() as playwright:
        launched, lag = browsers.launch(playwright), pytestconfig.getoption("lag")
        yield LaggingBrowser(launched, lag) if lag else launched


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
