"""`gaolkit book`: serves the last good site, and builds another whenever a source is saved."""

import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import mkdtemp

import watchfiles

from gaolkit.cache import digest, is_own
from gaolkit.core import GaolkitError
from gaolkit.core.data import PACKAGE, data_path
from gaolkit.files.writing import write_atomically
from gaolkit.site.book import current_book
from gaolkit.site.errors import BROKEN, is_library
from gaolkit.site.runtime.sealing import live_folder
from gaolkit.site.serve import Server
from gaolkit.site.sources import game_sources

_SCRIPT = b'<script type="module" src="/_preview/reload.js"></script>'
_NO_SITE_YET = f'<!doctype html><html lang="en"><head><title>{BROKEN}</title></head><body>'


def rebuild(server: Server, build: Callable[[Path], None]) -> str:
    """Have the server show a new build. If that fails, its site stays and this gives the reason."""
    site, error = Path(mkdtemp(dir=server.site.parent)), ""  # so that none is served half written
    try:
        build(site)
    except (GaolkitError, OSError) as fault:
        error = str(fault)
        shutil.rmtree(site)
        if not (site := server.site).exists():
            write_atomically(site / "index.html", _NO_SITE_YET)
            _add_reloading(site)
    else:
        _add_reloading(site)
        worker = site / "offline.js"
        worker.write_bytes(b"self.isPreview = true;\n" + worker.read_bytes())
    status = {"live": live_folder(site), "error": error}
    write_atomically(site / "_preview/status", json.dumps(status))
    if not error:
        old, server.site = server.site, site
        shutil.rmtree(old, ignore_errors=True)
    return error


def _add_reloading(site: Path) -> None:
    shutil.copytree(data_path("widgets/preview"), site / "_preview")
    for page in site.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"</head>", _SCRIPT + b"</head>", 1))


def edits(more: Sequence[Path] = ()) -> Iterator[None]:
    """Yields once as the watch begins, and then after each save in the book or in `more`.

    gaolkit itself and each game are watched too, if they are installed editable.
    """
    code = [PACKAGE, data_path("widgets"), *game_sources().values()]
    folders = [current_book().folder, *(each for each in code if not is_library(each))]
    files = [*more, data_path("_config.yml")]

    def is_source(_change: object, name: str) -> bool:
        inside = (Path(name).relative_to(f) for f in folders if Path(name).is_relative_to(f))
        return any(all(map(is_own, each.parts)) for each in inside)

    # An editor may save by replacing a file, which would end a watch on that file alone.
    seen = ""
    for changes in watchfiles.watch(
        *folders, watch_filter=is_source, rust_timeout=300, yield_on_timeout=True
    ):
        before, seen = seen, digest(*files)
        if changes or seen != before:
            yield
