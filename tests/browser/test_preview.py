"""`gaolkit book` while its author edits, and two books served in turn at one address."""

import re
import signal
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.test_offline import stored
from tests.site.author import Author


@contextmanager
def serving(author, port=0):
    command = author.command("book", "--no-browser", f"--port={port}")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=author.environment, **pipes) as process:
        try:
            yield (
                next(filter(None, map(re.compile(r"http://\S+").search, process.stdout)))[0],
                process,
            )
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def test_a_page_follows_its_sources_and_keeps_the_readers_place(tmp_path, new_reader):
    author = Author(tmp_path)
    with serving(author) as (address, process):
        reader = new_reader(address, service_workers="allow")
        page, error = reader.page, reader.page.locator("#build-error")
        reader.open("moat/examples.html#moat-swim")
        stored(reader)
        page.locator("#moat-win").scroll_into_view_if_needed()

        author.edit("book/moat/examples.ipynb", 'rule(\\"moat-help\\")', "help_me")
        place = "examples.ipynb, cell 6, line 1: NameError"
        expect(error).to_contain_text(place)
        assert any(place in line for line in process.stdout)
        assert "Helping" in page.request.get(f"{address}moat/examples.html").text()

        author.edit("moat/src/moat/rules.py", "You win when", "You triumph when")
        author.edit("book/moat/examples.ipynb", "help_me", 'rule(\\"moat-help\\")')
        expect(page.locator("#moat-win")).to_contain_text("You triumph when")
        expect(page.locator("#moat-win")).to_be_in_viewport()
        expect(error).to_have_count(0)
        stored(reader)
    reader.open("notes.html")  # with the server stopped, from the stored copy
    expect(page.locator("h1")).to_contain_text("Notes")

    author.edit("book/notes.md", "# Notes", "# Another book")
    with serving(author, urlsplit(address).port):
        assert "Another book" in page.goto(f"{address}notes.html").text()
