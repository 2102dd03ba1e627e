"""Finds a browser for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def find(playwright):
    if chosen := os.environ.get("TUSSLE_BROWSER"):
        return shutil.which(chosen) or sys.exit(f"TUSSLE_BROWSER: {chosen} is not a program")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def installers():
    """Debian's package first, since it also brings the libraries that a browser needs."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def ensure():
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    with sync_playwright() as playwright:
        for commands in installers():
            if find(playwright):
                break
            for command in commands:
                subprocess.run(command, env=environment, check=False)
        if not find(playwright):
            sys.exit("No browser could be installed. Install Chromium, or set TUSSLE_BROWSER.")


if __name__ == "__main__":
    ensure()
