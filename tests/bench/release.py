"""The first release, built from git, for the benchmarks to run beside today's code."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

COMMIT = "c5df2e8"
ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "web" / ".cache" / f"release-{COMMIT}"


def source():
    """Return a folder that holds the release's tree."""
    if not FOLDER.exists():
        command = ["git", "archive", "--format=zip", COMMIT]
        packed = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        # An interrupted unpacking must not pass for a whole one.
        partial = FOLDER.with_suffix(".part")
        zipfile.ZipFile(io.BytesIO(packed)).extractall(partial)
        partial.rename(FOLDER)
    return FOLDER


def site():
    """Return the release's site, built by its own Makefile."""
    command = ["make", "--silent", "site", f"PYTHON={sys.executable}"]
    subprocess.run(command, cwd=source(), check=True)
    return FOLDER / "py_rules" / "cli" / "site"
