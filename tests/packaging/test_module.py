import json
import re
import zipfile
from functools import reduce
from pathlib import Path

import pytest

from py_rules import __version__
from py_rules.cli.build import built_site
from py_rules.cli.main import main

SOURCES = Path(__file__).parents[2] / "web/src/hosts/foundry"
RELEASE = "https://example.org/tussle/v1"


def built(directory, *flags):
    assert main(["build", str(directory), *flags]) == 0
    with zipfile.ZipFile(directory / "module.zip") as archive:
        return json.loads(archive.read("module.json")), set(archive.namelist())


def test_the_zip_holds_all_that_its_manifest_names_and_claims_nothing(tmp_path):
    manifest, names = built(tmp_path)
    languages = [each["path"] for each in manifest["languages"]]
    assert {*manifest["esmodules"], *manifest["styles"], manifest["license"], *languages} <= names
    assert {"worker.js", "runtime/pyodide.asm.wasm"} <= names
    assert any(re.fullmatch(r"runtime/tussle_rules-.*\.whl", name) for name in names)
    extras = {name.partition("-")[0] for name in names if name.startswith("extras/")}
    assert {"extras/justhtml", "extras/tussle_bestiary"} <= extras
    assert (manifest["id"], manifest["version"]) == ("tussle", __version__)
    assert manifest["compatibility"] == {"minimum": "13"}
    assert "http" not in json.dumps(manifest)


def test_a_release_address_goes_into_both_copies_of_the_manifest(tmp_path):
    latest = "https://example.org/tussle/latest/module.json"
    manifest, _ = built(tmp_path, "--release-url", f"{RELEASE}/", "--manifest-url", latest)
    assert (manifest["download"], manifest["manifest"]) == (f"{RELEASE}/module.zip", latest)
    assert json.loads((tmp_path / "module.json").read_text()) == manifest


@pytest.mark.parametrize("flags", [("--release-url", "example.org"), ("--manifest-url", RELEASE)])
def test_a_bad_address_is_refused_before_anything_is_written(tmp_path, capsys, flags):
    assert main(["build", str(tmp_path), *flags]) == 1
    assert flags[0] in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_every_string_that_the_code_names_is_in_the_language_file():
    strings = json.loads((built_site().with_name("foundry") / "lang/en.json").read_text())["TUSSLE"]
    folders = (SOURCES, SOURCES.parents[1] / "room")
    code = "".join(path.read_text() for each in folders for path in each.rglob("*.ts*"))
    keys = set(re.findall(r'\b(?:text|notify|notifyError)\("([\w.-]+)"', code))
    assert len(keys) > 15
    for key in keys:
        assert isinstance(reduce(dict.get, key.split("."), strings), str), key
