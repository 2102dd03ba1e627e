import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_browsers_get_the_very_libraries_that_the_package_depends_on():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = (ROOT / "web/tools/pins/libraries.txt").read_text("utf-8").splitlines()
    assert [each.partition(" --hash=sha256:")[0] for each in pins] == project["dependencies"]
