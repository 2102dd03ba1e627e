"""One bout in Firefox, and in WebKit, which is Safari's engine. It goes on from a snapshot."""

import pytest

from py_rules.cli.build import build
from tests.support import engines


@pytest.fixture(scope="session")
def single_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("single") / "built"
    build(folder)
    return (folder / "tussle.html").as_uri()


@pytest.fixture(params=[engines.firefox, engines.webkit])
def window(request, tmp_path):
    with request.param(tmp_path) as opened:
        yield opened


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("page", ["site", "single_file"])
def test_a_bout_is_played_to_its_end_across_a_reload(window, page, request):
    find = window.find

    def answer(question, option):
        find(".prompt h2", question)
        find(".options > button", option).click()

    def type_dice(question, *faces):
        find(".prompt h2", question)
        for face in faces:
            asked = find(".prompt").get_attribute("data-question")
            find(".keys button", f" {face}$").click()
            find(f'.prompt:not([data-question="{asked}"])')

    window.go_to(request.getfixturevalue(page))
    find(".picker button", "More ready-made").click()
    find(".picker button", "Ogre").click()
    find(".picker button", "Giant rat").click()
    find("button", "Start").click()
    find(".options > button", "to catch hold")
    answer("Ogre", "Grab")
    type_dice("attack", 20)
    answer("What does Ogre try?", "Grappling damage")
    find(".prompt h2", "What does Giant rat try?")
    window.wait_for_snapshot()
    window.reload()
    answer("What does Giant rat try?", "Escape")
    # One that had failed to start would have been deleted.
    assert window.has_snapshot()
    type_dice("Roll the dice", 20, 1)
    type_dice("damage", 2)
    assert find(".prompt h2", "wins").text == "Ogre wins."
