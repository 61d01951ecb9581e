"""Starts a Chromium, for printing the book and for testing it."""

import shutil

from playwright.sync_api import Browser, Error, Playwright

from gaolkit.site.errors import SiteError

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def launch(playwright: Playwright) -> Browser:
    """The Chromium on PATH, or else Playwright's own."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    try:
        return playwright.chromium.launch(executable_path=path)
    except Error as error:
        raise SiteError(
            "Chromium did not start. Put one on PATH, or run `playwright install chromium`."
        ) from error
