"""Commands that build and open the book. Each imports its tools late, so the rest start fast."""

import os
import signal
import subprocess
import sys
import webbrowser
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

from gaolkit.cli.editions import EditionFile, built_as
from gaolkit.core.data import PACKAGE
from gaolkit.core.words import listed
from gaolkit.terminal import console, errors, progress

NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
OtherBook = Annotated[
    Path | None, typer.Option("--book", help="The folder of a book to use in place of ours.")
]

_OUR_NOTEBOOKS = Path("gaolkit-notebooks")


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


def notebook(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Option("--dir", help="Where your copy is kept. It is named for its book.")
    ] = _OUR_NOTEBOOKS,
    port: Annotated[int | None, typer.Option(min=1, max=65535)] = None,
    no_browser: NoBrowser = False,
    source: OtherBook = None,
) -> None:
    """Open JupyterLab on your own copy of the chapters. Further options go to JupyterLab."""
    from gaolkit.site.book import current_book, opened_book
    from gaolkit.site.order import pages_of
    from gaolkit.site.reader.copies import copy_chapters
    from gaolkit.site.serve import server_for

    # With our book, every installed game stays open to the workshop and the library.
    with opened_book(source) if source else nullcontext(current_book()) as chosen:
        if folder == _OUR_NOTEBOOKS:
            folder = Path(f"{chosen.slug}-notebooks")
        if port:
            server_for(folder, port).server_close()
        with progress() as report:
            added, renewed, left = copy_chapters(folder, report)
        console.print(
            f"Your chapters are in {folder} ({len(added)} added, {len(renewed)} renewed)."
        )
        if left:
            console.print(
                f"You have edited {listed(left)}, which the book leaves alone. "
                "Rename or delete a chapter to be given the book's newest."
            )
        front = next(iter(pages_of(chosen)), None)
        settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(PACKAGE / "site/lab")]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
        command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder.resolve()}"]
        if front and not any("default_url" in each for each in context.args):
            command.append(f"--LabApp.default_url=/lab/tree/{front.file}")
        command += ["--no-browser"] * no_browser + [f"--port={port}"] * bool(port)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--allow-root")  # as in a container
        _become([*command, *context.args])


def _become(command: list[str]) -> None:
    sys.stdout.flush()
    if sys.platform == "win32":  # there, `execv` quotes no argument and does not wait
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to answer
        raise typer.Exit(subprocess.call(command))
    os.execv(command[0], command)


def _fetch_runtime() -> None:
    from gaolkit.site.build import has_runtime

    if not has_runtime():
        errors.print(
            "npm was not found, so the site will load Pyodide from its CDN, will use the reader's "
            "own fonts, and will not work offline."
        )
