"""What `tussle build` writes for Owlbear Rodeo, and what it keeps out of everything else."""

import json
import shutil

import pytest

from py_rules import __version__
from py_rules.cli.build import built_site
from py_rules.cli.main import main
from py_rules.cli.owlbear import write_manifest

SITE = "https://someone.example/tussle"


@pytest.mark.parametrize(
    ("given", "folder"),
    [(None, ""), (SITE, SITE), (f"{SITE}/", SITE), (f"{SITE}/owlbear/manifest.json", SITE)],
)
def test_each_address_in_the_manifest_is_a_file_of_the_site(tmp_path, given, folder):
    (tmp_path / "owlbear").mkdir()
    shutil.copy(built_site() / "owlbear/manifest.json", tmp_path / "owlbear")
    manifest = json.loads(write_manifest(tmp_path, given).read_text())
    action = manifest["action"]
    for url in (manifest["icon"], manifest["background_url"], action["icon"], action["popover"]):
        assert url.startswith(f"{folder}/")
        assert (built_site() / url.removeprefix(f"{folder}/")).is_file()
    assert manifest["version"] == __version__
    assert manifest.get("homepage_url") == (given and f"{SITE}/")


def test_a_bad_address_is_refused_before_anything_is_written(tmp_path, capsys):
    assert main(["build", str(tmp_path), "--site-url", "someone.example/tussle"]) == 1
    assert "--site-url" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_only_the_extension_has_the_sdk():
    built = built_site().parent
    scripts = (each for each in built.rglob("*.js") if "OBR_READY" in each.read_text("utf-8"))
    assert sorted(each.relative_to(built).as_posix() for each in scripts) == [
        "site/owlbear/background.js",
        "site/owlbear/popover.js",
    ]
    assert "owlbear" not in (built_site() / "offline.js").read_text("utf-8")
