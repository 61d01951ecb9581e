"""Finds a Chromium, for printing the book and for testing it."""

import os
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
    "chrome",
    "microsoft-edge",
    "msedge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
)
# Windows installs these on no PATH, under the folder that one of the variables names.
_ON_WINDOWS = "Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"
_WINDOWS_FOLDERS = "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)
"""


def find_chromium() -> str:
    """An installed Chromium, Chrome or Edge, or else Playwright's own."""
    folders = list(filter(None, map(os.environ.get, _WINDOWS_FOLDERS)))
    names = [*_NAMES, *(str(Path(folder, name)) for name in _ON_WINDOWS for folder in folders)]
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    if find_spec("playwright"):
        # In another process, since Playwright cannot be started twice in one.
        path = subprocess.check_output([sys.executable, "-c", _ASK_PLAYWRIGHT], text=True).strip()
        if Path(path).exists():
            return path
    raise SiteError("Printing needs Chromium, Chrome or Edge. Install one, or put it on PATH.")
