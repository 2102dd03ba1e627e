"""Firefox and WebKit. Playwright cannot drive Debian's builds, so each has a driver of its own."""

import os
import socket
import subprocess
import time
import warnings
from contextlib import contextmanager

import pytest

from tests.support.browsers import find_firefox, find_webkit
from tests.support.snapshots import KEPT

PATIENCE_S = 120
FIND = """const [selector, text, index] = arguments;
  const root = document.querySelector("tussle-table[data-ready]")?.shadowRoot;
  const all = [...(root?.querySelectorAll(selector) ?? [])].filter((each) => !each.disabled);
  const words = (each) => `${each.getAttribute("aria-label")} ${each.textContent}`;
  const found = all.filter((each) => new RegExp(text).test(words(each))).at(index);
  found?.scrollIntoView({ block: "center" });
  return found ?? null;"""


def _wait_for(look, what):
    deadline = time.monotonic() + PATIENCE_S
    while (found := look()) is None:
        assert time.monotonic() < deadline, f"there is no {what}"
        time.sleep(0.1)
    return found


class Window:
    """What the tests need of either driver."""

    def __init__(self, run_script, go_to, reload):
        self._run_script, self.go_to, self.reload = run_script, go_to, reload

    def has_snapshot(self):
        note = "(kept) => document.body.dataset.kept = Boolean(kept?.length)"
        self._run_script(f"delete document.body.dataset.kept; {KEPT}.then({note})", [])
        read = "return document.body.dataset.kept ?? null"
        return _wait_for(lambda: self._run_script(read, []), "answer from storage") == "true"

    def wait_for_snapshot(self):
        _wait_for(lambda: self.has_snapshot() or None, "snapshot")

    def find(self, selector, pattern="", index=0):
        """Wait for an element of the shadow root whose words match a pattern."""
        wanted = [selector, pattern, index]
        return _wait_for(lambda: self._run_script(FIND, wanted), f"{selector} with {pattern}")


@contextmanager
def firefox(folder):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from marionette_driver.marionette import Marionette  # noqa: PLC0415 (slow to load)

    program = find_firefox() or pytest.skip("Firefox is not installed")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = str(folder / "firefox.log")
    driver = Marionette(port=port, bin=program, headless=True, gecko_log=log, workspace=str(folder))
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=1400)
        yield Window(driver.execute_script, driver.navigate, driver.refresh)
    finally:
        driver.cleanup()


@contextmanager
def _virtual_screen():
    arguments = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1400x24"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService  # noqa: PLC0415

    program, browser = find_webkit() or pytest.skip("WebKitGTK's driver is not installed")
    options = WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    options.add_argument("--geometry=1280x1400")
    with _virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(folder), "no_proxy": "*"}
        service = WebKitGTKService(program, log_output=str(folder / "webkit.log"), env=environment)
        with WebKitGTK(options=options, service=service) as driver:
            yield Window(
                lambda script, values: driver.execute_script(script, *values),
                driver.get,
                driver.refresh,
            )
