"""`gaolkit book`: serves the last good site, and builds another whenever a source is saved."""

import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import htpy as h
import watchfiles

from gaolkit.core import GaolkitError
from gaolkit.core.data import PACKAGE, data_path
from gaolkit.site.book import current_book
from gaolkit.site.errors import is_library
from gaolkit.site.runtime.sealing import live_folder
from gaolkit.site.serve import Handler
from gaolkit.site.sources import digest, game_source, is_own
from gaolkit.systems.registry import SYSTEMS

_SCRIPT = '<script type="module" src="/_preview/reload.js"></script>'
_NO_SITE_YET = h.html(lang="en")[
    h.head[h.meta(charset="utf-8"), h.title["The book cannot be built"]], h.body
]


class Preview:
    """Each build goes to a new folder in `folder`, so that no page is ever served half written."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._builds = folder, 0
        self.site = folder / "none"
        self.live = ""
        """The folder that the newest pages name."""
        self.error = ""

    def rebuild(self, build: Callable[[Path], None]) -> None:
        """If it fails, `error` says why and the site stays as it was."""
        self._builds += 1
        site = self._folder / str(self._builds)
        try:
            build(site)
        except (GaolkitError, OSError) as error:
            self.error, unwanted = str(error), site
        else:
            unwanted, self.site = self.site, site
            self.live, self.error = live_folder(site), ""
        shutil.rmtree(unwanted, ignore_errors=True)

    def handler(self) -> type[Handler]:
        preview = self

        class PreviewHandler(Handler):
            def do_GET(self) -> None:  # noqa: N802
                self.directory = str(preview.site)
                address = urlsplit(self.path).path
                own = preview.answer(address, Path(self.translate_path(self.path)))
                if own is None:
                    return super().do_GET()
                kind, body = own
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", f"{kind}; charset=utf-8")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)
                return None

        return PreviewHandler

    def answer(self, address: str, file: Path) -> tuple[str, bytes] | None:
        """The type and body of what differs from the published site."""
        file = file / "index.html" if address.endswith("/") else file
        if address == "/_preview/status":
            return "application/json", json.dumps({"live": self.live, "error": self.error}).encode()
        if address == "/_preview/reload.js":
            return "text/javascript", data_path("widgets/preview/reload.js").read_bytes()
        if address == "/offline.js" and file.is_file():
            return "text/javascript", b"self.isPreview = true;\n" + file.read_bytes()
        if file.suffix == ".html" and (file.is_file() or not self.live):
            page = file.read_bytes() if self.live else str(_NO_SITE_YET).encode()
            return "text/html", page.replace(b"</head>", f"{_SCRIPT}</head>".encode(), 1)
        return None


def edits(more: Sequence[Path] = ()) -> Iterator[None]:
    """Yields once as the watch begins, and then after each save in the book or in `more`.

    gaolkit itself and each game are watched too, if they are installed editable.
    """
    code = [PACKAGE, data_path("widgets"), *map(game_source, SYSTEMS.declared)]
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
