from contextlib import ExitStack

import pytest

from py_rules.cli.build import build
from tests.foundry.game import USERS, Game
from tests.foundry.standin.server import serve
from tests.foundry.standin.world import World


@pytest.fixture(scope="session")
def module_zip(tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("built"))
    return folder / "module.zip"


@pytest.fixture
def new_game(browser, module_zip):
    """The test fails if a script throws, an unmodelled API is used, or a write is refused."""
    games = []
    with ExitStack() as servers:

        def start(system, *, generation=13, has_asset_host=False):
            world = World(system, generation, USERS)
            url = servers.enter_context(serve(world, module_zip, has_asset_host=has_asset_host))
            games.append(Game(browser, world, url))
            return games[-1]

        yield start
        for game in games:
            game.close()
    assert [problem for game in games for problem in (*game.errors, *game.world.refusals)] == []
