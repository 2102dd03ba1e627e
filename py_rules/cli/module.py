"""The Foundry module's zip: its own files, and the runtime that it shares with the site."""

import json
import re
import zipfile
from pathlib import Path

from py_rules import TussleError
from py_rules.engine.fields import Json
from py_rules.engine.prose import quoted

_MANIFEST = "module.json"


def check_address(flag: str, url: str | None) -> None:
    if url is not None and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", url):
        raise TussleError(flag, f"must be an http or https address, not {quoted(url)}")


def release_links(release_url: str | None, manifest_url: str | None) -> Json:
    """Return the manifest's addresses. Without them, the zip must be installed by hand."""
    check_address("--release-url", release_url)
    check_address("--manifest-url", manifest_url)
    if release_url is None:
        if manifest_url:
            raise TussleError("--manifest-url", "needs --release-url as well")
        return {}
    folder = re.sub(r"/(module\.(zip|json))?$", "", release_url)
    return {"manifest": manifest_url or f"{folder}/{_MANIFEST}", "download": f"{folder}/module.zip"}


def write_module(site: Path, shared: list[Path], directory: Path, links: Json) -> list[Path]:
    own = site.with_name("foundry")
    manifest = json.dumps(json.loads((own / _MANIFEST).read_text("utf-8")) | links, indent=2) + "\n"
    files = {path.relative_to(own): path for path in own.rglob("*") if path.name != _MANIFEST}
    files |= {path.relative_to(site): path for path in shared}
    target = directory / "module.zip"
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_MANIFEST, manifest)
        for name, path in sorted(files.items()):
            if path.is_file():
                archive.write(path, name.as_posix())
    if not links:
        return [target]
    (directory / _MANIFEST).write_text(manifest, "utf-8")
    return [target, directory / _MANIFEST]
