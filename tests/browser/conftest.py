import shutil

import pytest

from py_rules.cli.build import built_site
from tests.support.servers import file_server


@pytest.fixture
def hosted(tmp_path):
    """A copy of the site on a plain server, under a sub-path: its folder and its address."""
    folder = shutil.copytree(built_site(), tmp_path / "games" / "night")
    with file_server(tmp_path) as url:
        yield folder, f"{url}games/night/"
