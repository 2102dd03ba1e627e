"""Assembles the bestiary, the site and the module.

`make site` runs this, and packaging runs its hook. Given `bestiary`, it makes only that.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilder

WEB = Path(__file__).resolve().parents[1]
ROOT = WEB.parent
MODULES = WEB / "node_modules"
BUILT = ROOT / "py_rules" / "cli"
BESTIARY = "py_rules/bestiary"

PYODIDE_PYTHON = "3.14"
LICENSED_MODULES = (
    "preact",
    "idb",
    "@fontsource-variable/inter",
    "@fontsource-variable/fraunces",
    "@noble/ciphers",
    "@noble/curves",
    "@noble/hashes",
    "fflate",
    "@owlbear-rodeo/sdk",
    "events",
    "immer",
    "js-base64",
    "uuid",
)


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:  # noqa: ARG002
        if version != "editable":
            assemble()


def build_bestiary() -> None:
    paths = (pinned_wheels("monsters")[0].parent, *pinned_wheels("libraries"))
    _run(sys.executable, "-m", "web.tools.bestiary", *map(str, paths), folder=ROOT)


def assemble() -> None:
    build_bestiary()
    _install_node_modules()
    _run(sys.executable, "-m", "web.tools.typescript", folder=ROOT)
    with tempfile.TemporaryDirectory() as scratch:
        wheels, out = Path(scratch, "wheels"), Path(scratch, "out")
        pinned = {"runtime": pinned_wheels("micropip"), "extras": pinned_wheels("libraries")}
        for folder, paths in pinned.items():
            (wheels / folder).mkdir(parents=True)
            for path in paths:
                shutil.copy(path, wheels / folder)
        # The command line and the site itself stay out of the browser.
        core = {"packages": ["py_rules"], "exclude": ["py_rules/cli", BESTIARY, *_parts()]}
        _build_wheel("tussle-rules", core, wheels / "runtime")
        for part in _parts():
            name = part.replace("py_rules", "tussle-rules").replace("/", "-")
            _build_wheel(name, {"only-include": [part]}, wheels / "extras")
        bestiary = {"only-include": [BESTIARY], "artifacts": [f"{BESTIARY}/built/*.json"]}
        _build_wheel("tussle-bestiary", bestiary, wheels / "extras")
        _run("node", "tools/trim.js")
        _run("node", "tools/runtime.js", str(wheels), str(out))
        licences = _licences([*pinned["runtime"], *pinned["extras"]])
        (out / "site" / "licenses.txt").write_text(licences, encoding="utf-8")
        _run("node", "tools/bundle.js", str(out))
        shutil.copy(ROOT / "module.json", out / "foundry")
        for name in ("foundry", "single", "site"):
            shutil.rmtree(BUILT / name, ignore_errors=True)
            shutil.copytree(out / name, BUILT / name)


def _parts() -> list[str]:
    """Return the packages that a browser gets as wheels of their own, after it has started."""
    games = sorted(path.parent.name for path in ROOT.glob("py_rules/games/*/__init__.py"))
    rarer = ("lab", "tournaments", "vtt", "house_rules", "checks")
    names = ("odds", "importing", *(f"games/{name}" for name in games), *rarer)
    return [f"py_rules/{name}" for name in names]


def _run(program: str, *arguments: str, folder: Path = WEB) -> None:
    path = shutil.which(program)
    if path is None:
        raise SystemExit(f"Building Tussle needs Node 20.19 or later, but {program} was not found.")
    subprocess.run([path, *arguments], cwd=folder, check=True)


def _install_node_modules() -> None:
    stamp = MODULES / ".package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (WEB / "package-lock.json").stat().st_mtime:
        _run("npm", "ci", "--include=dev")


def pinned_wheels(name: str) -> list[Path]:
    """Return the wheels that `pins/NAME.txt` lists. They are downloaded once, by their hashes."""
    pins = WEB / "tools" / "pins" / f"{name}.txt"
    cache = WEB / ".cache" / f"{name}-{hashlib.sha256(pins.read_bytes()).hexdigest()[:16]}"
    if not cache.exists():
        # An interrupted download must not pass for a whole one.
        partial = cache.with_suffix(".part")
        download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes"]
        where = [f"--python-version={PYODIDE_PYTHON}", "--platform=any", f"--dest={partial}"]
        _run(sys.executable, "-m", "pip", *download, *where, f"--requirement={pins}")
        partial.rename(cache)
    return sorted(cache.glob("*.whl"))


def _build_wheel(name: str, files: dict[str, list[str]], directory: Path) -> None:
    config = {
        "project": {
            "name": name,
            "dynamic": ["version"],
            "requires-python": f"=={PYODIDE_PYTHON}.*",
            "license": "MIT",
            "license-files": ["LICENSE", "LICENSE-THIRD-PARTY.md"],
        },
        "tool": {
            "hatch": {
                "version": {"path": "py_rules/__init__.py"},
                "build": files,
            }
        },
    }
    list(WheelBuilder(str(ROOT), config=config).build(directory=str(directory)))


def _licences(wheels: list[Path]) -> str:
    texts = {
        "Tussle": (ROOT / "LICENSE").read_text("utf-8"),
        "Notices": (ROOT / "LICENSE-THIRD-PARTY.md").read_text("utf-8"),
        **{e: min((MODULES / e).glob("LICENSE*")).read_text("utf-8") for e in LICENSED_MODULES},
    }
    for path in wheels:
        with zipfile.ZipFile(path) as wheel:
            names = [name for name in wheel.namelist() if "LICENSE" in name]
            texts |= {name: wheel.read(name).decode() for name in names}
    return "\n\n".join(f"===== {title} =====\n\n{text}" for title, text in texts.items())


if __name__ == "__main__":
    if sys.argv[1:] == ["bestiary"]:
        build_bestiary()
    else:
        assemble()
