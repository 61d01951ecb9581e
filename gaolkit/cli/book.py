"""Commands that build and open the book. Each imports its tools late, so the rest start fast."""

import webbrowser
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Annotated

import typer

from gaolkit.core.environment import setting
from gaolkit.files.editions import BUILT_IN, write_edition
from gaolkit.terminal import EditionFile, complain, console, edition_at, progress

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
OtherBook = Annotated[
    Path | None, typer.Option("--book", help="The folder of a book to use in place of ours.")
]


def book(
    port: Port = 8028,
    no_browser: NoBrowser = False,
    source: OtherBook = None,
    edition: EditionFile = None,
) -> None:
    """Build the book, open it, and rebuild it whenever you save a chapter or a game's code."""
    from gaolkit.site.book import opened_book
    from gaolkit.site.build import build as build_site
    from gaolkit.site.preview import edits, rebuild
    from gaolkit.site.serve import HOST, server_for

    def build_into(site: Path) -> None:
        # A file is read afresh. Standard input can be read only once.
        with nullcontext() if edition == "-" else built_as(edition), progress() as report:
            build_site(site, report)

    with (
        opened_book(source),
        built_as(edition),
        TemporaryDirectory(prefix="gaolkit-") as folder,
        server_for(Path(folder, "site"), port) as server,
        suppress(KeyboardInterrupt),
    ):
        address = f"http://{HOST}:{server.server_port}/"
        serving = Thread(target=server.serve_forever, daemon=True)
        for _ in edits([Path(edition)] if edition else []):
            complain(error := rebuild(server, build_into))
            if not serving.is_alive():
                serving.start()
                console.print(f"The book is at {address} (Ctrl-C stops it)")
                if not no_browser:
                    webbrowser.open(address)
            elif not error:
                console.print("The book is up to date.")


def build(
    out: Annotated[Path, typer.Option(help="The folder to write.")] = Path("_build/site"),
    only: Annotated[
        list[str] | None,
        typer.Option(help="Preview only the chapters that match, such as 'NAME/*'. Repeatable."),
    ] = None,
    pdf: Annotated[bool, typer.Option("--pdf", help="Also print it, with Chromium.")] = False,
    tables: Annotated[
        str, typer.Option(metavar="URL", help="A `gaolkit host` that keeps its live tables.")
    ] = "",
    source: OtherBook = None,
    edition: EditionFile = None,
) -> None:
    """Write the book as a static site."""
    from gaolkit.site.book import opened_book
    from gaolkit.site.build import build as build_site
    from gaolkit.site.serve import folder_address

    host = tables and folder_address(tables)
    with opened_book(source), built_as(edition), progress() as report:
        build_site(out, report, only or (), pdf, host)
    console.print(f"Wrote {out / 'index.html'}")


def built_as(file: str | None) -> AbstractContextManager[None]:
    """Makes this the edition of the book that is built, in every process that helps."""
    edition = edition_at(file)
    return setting(BUILT_IN, write_edition(edition) if edition else "")
