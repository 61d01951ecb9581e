"""Commands that build and open the book. Each imports its tools late, so the rest start fast."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from gaolkit.cli.editions import EditionFile, built_as
from gaolkit.terminal import console, errors, progress

NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
OtherBook = Annotated[
    Path | None, typer.Option("--book", help="The folder of a book to use in place of ours.")
]


def book(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8028,
    no_browser: NoBrowser = False,
    source: OtherBook = None,
    edition: EditionFile = None,
) -> None:
    """Build the book if it is stale, serve it on this computer, and open it."""
    from gaolkit.site.book import opened_book
    from gaolkit.site.build import cached_site, refresh_cached_site
    from gaolkit.site.serve import HOST, server_for

    with opened_book(source), built_as(edition):
        site = cached_site()
        server_for(site, port).server_close()  # a taken port should not cost a whole build
        _fetch_runtime()
        with progress() as report:
            refresh_cached_site(report)
    with server_for(site, port) as server, suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{server.server_port}/"
        console.print(f"The book is at {address} (Ctrl-C stops it)")
        if not no_browser:
            webbrowser.open(address)
        server.serve_forever()


def build(
    out: Annotated[Path, typer.Option(help="The folder to write.")] = Path("_build/site"),
    only: Annotated[
        list[str] | None,
        typer.Option(help="Preview only the chapters that match, such as 'NAME/*'. Repeatable."),
    ] = None,
    pdf: Annotated[bool, typer.Option("--pdf", help="Also print it, with Chromium.")] = False,
    source: OtherBook = None,
    edition: EditionFile = None,
) -> None:
    """Write the book as a static site."""
    from gaolkit.site.book import opened_book
    from gaolkit.site.build import build as build_site
    from gaolkit.site.build import check_before_building

    with opened_book(source), built_as(edition):
        check_before_building(out, pdf)  # before anything is fetched
        _fetch_runtime()
        with progress() as report:
            build_site(out, report, only or (), pdf)
    console.print(f"Wrote {out / 'index.html'}")


def _fetch_runtime() -> None:
    from gaolkit.site.build import has_runtime

    if not has_runtime():
        errors.print(
            "npm was not found, so the site will load Pyodide from its CDN, will use the reader's "
            "own fonts, and will not work offline."
        )
