from contextlib import ExitStack

import pytest

from py_rules.cli.main import main
from tests.owlbear.game import ROLES, Game
from tests.owlbear.standin.room import Room
from tests.owlbear.standin.server import serve
from tests.support.servers import file_server


@pytest.fixture(scope="session")
def manifest(tmp_path_factory):
    """The address of a built extension, under a sub-path of a site that is not the stand-in's."""
    root = tmp_path_factory.mktemp("published")
    with file_server(root, [("Access-Control-Allow-Origin", "*")]) as url:
        site = url.replace("127.0.0.1", "tussle.test") + "someone/site/"
        assert main(["build", str(root / "someone"), "--site-url", site]) == 0
        yield f"{site}owlbear/manifest.json"


@pytest.fixture
def game(browser, manifest):
    """The test fails if a script throws, an unmodelled API is used, or a limit is broken."""
    with ExitStack() as stack:
        room = Room(ROLES)
        game = Game(browser, room, f"{stack.enter_context(serve(room))}?manifest={manifest}")
        stack.callback(game.close)
        yield game
    assert [*game.errors, *room.refusals] == []
