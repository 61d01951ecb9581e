"""Finds a Chromium, for printing the book and for testing it."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from gaolkit.site.errors import SiteError

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)
"""


def find_chromium() -> str:
    """The one on PATH, or else Playwright's own."""
    if path := next(filter(None, map(shutil.which, _NAMES)), None):
        return path
    if find_spec("playwright"):
        # In another process, since Playwright cannot be started twice in one.
        path = subprocess.check_output([sys.executable, "-c", _ASK_PLAYWRIGHT], text=True).strip()
        if Path(path).exists():
            return path
    raise SiteError("Chromium was not found. Install it, and put it on PATH.")
