"""The command that opens the chapters in JupyterLab."""

import os
import signal
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from gaolkit.cli.book import NoBrowser, OtherBook
from gaolkit.core.data import data_path
from gaolkit.terminal import EditionFile, console, edition_at, progress

_OUR_NOTEBOOKS = Path("gaolkit-notebooks")


def notebook(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Option("--dir", help="Where your copy is kept. It is named for its book.")
    ] = _OUR_NOTEBOOKS,
    port: Annotated[int | None, typer.Option(min=1, max=65535)] = None,
    no_browser: NoBrowser = False,
    source: OtherBook = None,
    edition: EditionFile = None,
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
        rules = edition_at(edition)  # a bad file should not cost the drawing of the chapters
        if port:
            server_for(folder, port).server_close()
        with progress() as report:
            added, renewed, beside = copy_chapters(folder, report)
        console.print(
            f"Your chapters are in {folder} ({len(added)} added, {len(renewed)} renewed)."
        )
        for edited, fresh in beside.items():
            console.print(f"You have edited {edited}, so it stays. The book's newest is {fresh}.")
        if edition:
            from gaolkit.notebook.folder import Folder, saves_of
            from gaolkit.notebook.keeper import adopt

            console.print(adopt(Folder(saves_of(folder)), rules))
        front = next(iter(pages_of(chosen)), None)
        lab = data_path("widgets/notebook/lab")
        settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(lab)]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
        command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder.resolve()}"]
        command.append(f"--LabApp.extra_labextensions_path={lab}")
        if front and not any("default_url" in each for each in context.args):
            command.append(f"--LabApp.default_url=/lab/tree/{front.file}")
        command += ["--no-browser"] if no_browser else []
        command += [f"--port={port}"] if port else []
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--allow-root")  # as in a container
        _become([*command, *context.args])


def _become(command: list[str]) -> None:
    sys.stdout.flush()
    if sys.platform == "win32":  # there, `execv` quotes no argument and does not wait
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to answer
        raise typer.Exit(subprocess.call(command))
    os.execv(command[0], command)
