import shutil

import pytest

from py_rules.cli.build import built_site
from tests.support.melee_referee import MeleeReferee
from tests.support.servers import file_server

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@pytest.fixture
def hosted(tmp_path):
    """A copy of the site on a plain server, under a sub-path: its folder and its address."""
    folder = shutil.copytree(built_site(), tmp_path / "games" / "night")
    with file_server(tmp_path) as url:
        yield folder, f"{url}games/night/"


@pytest.fixture
def phone(new_referee, site):
    """A referee of melees, at the first screen on a phone."""
    return MeleeReferee(new_referee(**PHONE).page).open(site)
