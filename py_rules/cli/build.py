"""`tussle build`: writes the site and each host's files from the package's own copy."""

import shutil
from pathlib import Path

from py_rules import TussleError
from py_rules.cli.module import check_address, release_links, write_module
from py_rules.cli.owlbear import write_manifest
from py_rules.cli.single_file import write_single_file

_MARKER = "tussle.js"
_SHARED = ("runtime/*", "extras/*", "fonts/*", "worker.js", "licenses.txt")
"""What the module and the single file take from the site."""


def built_site() -> Path:
    site = Path(__file__).with_name("site")
    if not (site / _MARKER).is_file():
        raise TussleError("site", "the page has not been built; run `make site` in the checkout")
    return site


def build(
    directory: Path,
    release_url: str | None = None,
    manifest_url: str | None = None,
    site_url: str | None = None,
) -> list[Path]:
    links = release_links(release_url, manifest_url)
    check_address("--site-url", site_url)
    source, target = built_site(), directory / "site"
    try:
        if target.resolve() == source.resolve():
            raise TussleError("DIR", f"{target} is Tussle's own copy of the site")
        if target.is_dir() and any(target.iterdir()) and not (target / _MARKER).is_file():
            raise TussleError("DIR", f"{target} holds files that are not Tussle's; choose another")
        # Copied over, not replaced, so that a CNAME or the like beside the site survives.
        shutil.copytree(source, target, dirs_exist_ok=True)
        shared = sorted(path for pattern in _SHARED for path in source.glob(pattern))
        single = write_single_file(source, shared, directory)
        extension = write_manifest(target, site_url)
        return [target, extension, single, *write_module(source, shared, directory, links)]
    except OSError as error:
        raise TussleError(
            "DIR", f"cannot write in {directory}: {error.strerror or error}"
        ) from None
