"""Finds the browsers for the tests. Run as a module, it installs those that are missing."""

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


def find_chromium(playwright):
    if chosen := os.environ.get("TUSSLE_BROWSER"):
        return shutil.which(chosen) or sys.exit(f"TUSSLE_BROWSER: {chosen} is not a program")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def find_headless_shell():
    """Return Chromium without its windows and toolbars, whose tabs cost much less to open."""
    return None if "TUSSLE_BROWSER" in os.environ else shutil.which("chromium-headless-shell")


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_webkit():
    """Return WebKitGTK's driver and its browser, if they and a virtual screen are installed."""
    driver, browsers = (
        shutil.which("WebKitWebDriver"),
        Path("/usr/lib").glob("*/webkit*/MiniBrowser"),
    )
    browser = min(browsers, default=None)
    return (driver, str(browser)) if driver and browser and shutil.which("Xvfb") else None


def launch(playwright, *flags, path=None):
    path = path or find_chromium(playwright) or sys.exit("No browser found: run `make browser`.")
    names = ("--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server")
    return playwright.chromium.launch(executable_path=path, args=(*names, *flags))


def _install_with_apt(*packages):
    if shutil.which("apt-get") and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "-y", *packages]):
            subprocess.run(["apt-get", "-qq", *command], env=environment, check=False)


def ensure():
    """Debian's package first, since it also brings the libraries that a browser needs."""
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            _install_with_apt("chromium")
        if not find_chromium(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find_chromium(playwright):
            sys.exit("No browser could be installed. Install Chromium, or set TUSSLE_BROWSER.")
    if "TUSSLE_BROWSER" not in os.environ and not find_headless_shell():
        _install_with_apt("chromium-headless-shell")
    if not find_firefox():
        _install_with_apt("firefox-esr")
    if not find_webkit():
        _install_with_apt("--no-install-recommends", "webkit2gtk-driver", "xvfb")


if __name__ == "__main__":
    ensure()
