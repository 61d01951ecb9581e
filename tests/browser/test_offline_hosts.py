"""The page says that it works offline only when it does, on hosts with ways of their own."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from gaolkit.site.runtime.offline import write_offline
from gaolkit.site.serve import HOST
from tests.browser.test_offline import stored

DELETE = "async () => { for (const key of await caches.keys()) await caches.delete(key) }"


@contextmanager
def host(folder, refused=()):
    """It redirects "x.html" to "x", lets other origins read it, and refuses some files."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.endswith(tuple(refused)):
                self.send_error(403)
            elif self.path.endswith(".html"):
                self.send_response(308)
                self.send_header("Location", self.path.removesuffix(".html"))
                self.end_headers()
            else:
                self.path += ".html" * (folder / f"{self.path[1:]}.html").is_file()
                super().do_GET()

        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer((HOST, 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture
def small(site, tmp_path):
    """Two of the site's pages, with all that they need."""
    folder = tmp_path / "small"
    for name in "_live", "_static":
        shutil.copytree(site / name, folder / name, ignore=shutil.ignore_patterns("answers"))
    (folder / "gaol28").mkdir()
    for name in "credits.html", "gaol28/play.html":
        shutil.copy(site / name, folder / name)
    (folder / "play.ipynb").write_text("{}")
    write_offline(folder)
    return folder


def says(reader, words):
    expect(reader.page.locator(".offline-status")).to_contain_text(words)


def test_a_game_is_played_offline_with_short_addresses_and_pyodide_from_elsewhere(
    site, small, new_reader
):
    with host(next(site.glob("_pyodide/*"))) as cdn, host(small, [".ipynb"]) as address:
        runtime = next(small.glob("_live/*/runtime.json"))
        runtime.write_text(json.dumps({**json.loads(runtime.read_text()), "pyodide": cdn}))
        write_offline(small)
        reader = new_reader(f"http://{HOST}:", service_workers="allow")
        reader.page.goto(f"{address}credits.html")
        says(reader, "works offline, apart from downloads that the host refused (.ipynb)")
    reader.page.goto(f"{address}gaol28/play")
    game = reader.page.locator(".gaol-panel")
    reader.press(game, "quick_start:")
    expect(game.locator(".piece")).to_have_count(10)


def test_a_deleted_copy_is_stored_again_or_else_not_claimed(small, new_reader):
    with host(small) as address:
        reader = new_reader(address, service_workers="allow")
        reader.open("credits.html")
        stored(reader)
        reader.page.evaluate(DELETE)
        reader.page.reload()
        stored(reader)
    reader.page.reload()
    stored(reader)
    reader.page.evaluate(DELETE)
    reader.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    says(reader, "The book needs a connection")


def test_a_refused_page_is_named_and_an_iphone_is_told_of_its_saves(small, new_reader):
    with host(small, ["play.html"]) as address:
        reader = new_reader(address, service_workers="allow")
        reader.context.add_init_script("navigator.standalone = false")
        reader.open("credits.html")
        says(reader, "needs a connection: the host refused gaol28/play.html")
        says(reader, "home screen keeps its own saves")


def test_storage_is_made_persistent_once_there_is_something_to_keep(reader):
    reader.context.add_init_script("navigator.storage.persist = () => window.asked = true")
    reader.open("library.html")
    editor = reader.page.locator(".tag_run-code textarea").first
    expect(editor).to_be_visible()
    assert not reader.page.evaluate("window.asked")
    editor.fill("mine = 1")
    assert reader.page.evaluate("window.asked")
