"""One bout in Firefox. Playwright cannot open a page in Debian's, so Marionette drives it."""

import socket
import warnings

import pytest

from tests.support.browsers import find_firefox

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

FIND = """const [selector, text, index] = arguments;
  const root = document.querySelector("tussle-table[data-ready]")?.shadowRoot;
  const all = [...(root?.querySelectorAll(selector) ?? [])];
  return all.filter((each) => each.textContent.includes(text)).at(index) ?? null;"""


@pytest.fixture
def firefox(tmp_path):
    program = find_firefox() or pytest.skip("Firefox is not installed")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = str(tmp_path / "firefox.log")
    driver = Marionette(
        port=port, bin=program, headless=True, gecko_log=log, workspace=str(tmp_path)
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=1400)
        yield driver
    finally:
        driver.cleanup()


@pytest.mark.filterwarnings("ignore")
def test_a_bout_is_played_to_its_end_across_a_reload(firefox, site):
    def find(selector, text="", index=0):
        look = lambda _: firefox.execute_script(FIND, [selector, text, index])  # noqa: E731
        return Wait(firefox, timeout=120).until(look, message=f"{selector}: {text}")

    def answer(question, option):
        find(".prompt h2", question)
        find(".options > button", option).click()

    def type_dice(question, *faces):
        find(".prompt h2", question)
        for index, face in enumerate(faces):
            find(".cast input", index=index).send_keys(str(face))
        find("button", "Use these dice").click()

    firefox.navigate(site)
    find(".side-a button", "Ogre").click()
    find(".side-b button", "Giant rat").click()
    find("button", "Start").click()
    find(".options > button", "to catch hold")
    answer("Ogre", "Grab")
    type_dice("attack", 20)
    answer("What does Ogre try?", "Grappling damage")
    find(".prompt h2", "What does Giant rat try?")
    firefox.refresh()
    answer("What does Giant rat try?", "Escape")
    type_dice("Roll the dice", 20, 1)
    type_dice("damage", 2)
    assert find(".prompt h2", "wins").text == "Ogre wins."
