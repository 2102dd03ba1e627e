import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.referee import Referee
from tests.support.servers import tussle_serve

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright) or pytest.fail("No browser found: run `make browser`.")
        names = ("--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server")
        yield playwright.chromium.launch(executable_path=path, args=names)


@pytest.fixture(scope="session")
def site():
    with tussle_serve(Path(sys.executable).with_name("tussle")) as url:
        yield url


@pytest.fixture
def referee(browser):
    """At a blank page. The test fails if a script throws."""
    context = browser.new_context(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))  # noqa: PLW0108 (it rejects builtins)
    yield Referee(page)
    context.close()
    assert errors == []
