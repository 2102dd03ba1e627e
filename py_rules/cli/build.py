"""`tussle build`: copies out the site and the module that were built when the package was."""

import shutil
from pathlib import Path

from py_rules import TussleError
from py_rules.cli.module import release_links, write_module

_MARKER = "tussle.js"


def built_site() -> Path:
    site = Path(__file__).with_name("site")
    if not (site / _MARKER).is_file():
        raise TussleError("site", "the page has not been built; run `make site` in the checkout")
    return site


def build(
    directory: Path, release_url: str | None = None, manifest_url: str | None = None
) -> list[Path]:
    links = release_links(release_url, manifest_url)
    source, target = built_site(), directory / "site"
    try:
        if target.resolve() == source.resolve():
            raise TussleError("DIR", f"{target} is Tussle's own copy of the site")
        if target.is_dir() and any(target.iterdir()) and not (target / _MARKER).is_file():
            raise TussleError("DIR", f"{target} holds files that are not Tussle's; choose another")
        # Copied over, not replaced, so that a CNAME or the like beside the site survives.
        shutil.copytree(source, target, dirs_exist_ok=True)
        return [target, *write_module(source, directory, links)]
    except OSError as error:
        raise TussleError(
            "DIR", f"cannot write in {directory}: {error.strerror or error}"
        ) from None
