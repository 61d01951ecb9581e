"""A real Chromium on the built site, which is served under a sub-path."""

import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from gaolkit.site.build import build
from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.serve import HOST, server_for
from tests.browser.profiles import Borrower


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site that GAOLKIT_SITE names, or else a fresh build."""
    if built := os.environ.get("GAOLKIT_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("built") / "book"
    build(folder, lambda *_: None, pdf=True)
    return folder


@pytest.fixture(scope="session")
def serve():
    @contextmanager
    def serving(folder):
        with server_for(folder.parent, 0) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://{HOST}:{server.server_port}/{folder.name}/"
            finally:
                server.shutdown()

    return serving


@pytest.fixture(scope="session")
def address(site, serve):
    with serve(site) as served:
        yield served


@pytest.fixture(scope="session")
def launch():
    """Starts a Chromium. Optimising Pyodide's WebAssembly costs more than a short visit gains."""
    with sync_playwright() as playwright:
        flags = ["--js-flags=--liftoff-only"]
        yield lambda path: playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def browser(launch):
    """The shell is Chromium without its windows, which take seconds to make for each reader."""
    return launch(shutil.which("chromium-headless-shell") or find_chromium())


@pytest.fixture(scope="session")
def spare_profiles():
    return []


@pytest.fixture
def new_reader(browser, spare_profiles, address):
    """Makes readers, each with a browser profile to themselves. None may meet an error."""
    readers, usual = [], address

    def make(address=usual, **settings):
        # Installing the offline copy fetches the whole book, which few tests need.
        settings = {"service_workers": "block", "reduced_motion": "reduce", **settings}
        is_usual = address == usual and settings["service_workers"] == "block"
        readers.append(Borrower(browser, address, settings, spare_profiles if is_usual else None))
        return readers[-1]

    yield make
    for each in readers:
        each.leave()
    assert [fault for each in readers for fault in each.faults] == []


@pytest.fixture
def reader(new_reader):
    return new_reader()
