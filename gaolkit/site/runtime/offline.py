"""What lets the book work with no network and sit on a home screen."""

import json
from fnmatch import fnmatch
from pathlib import Path

from gaolkit.cache import files_by_name
from gaolkit.core.data import data_path
from gaolkit.site.book import current_book
from gaolkit.site.runtime.packages import PYODIDE
from gaolkit.site.runtime.sealing import live_folder

_MANIFEST = {
    "start_url": "index.html",
    "scope": ".",
    "display": "standalone",
    "background_color": "#f5efe1",
    "theme_color": "#961b1b",
}
_DOWNLOADS = (".ipynb", ".md", ".pdf", ".txt", ".webmanifest")  # some hosts refuse these
_PNG_ICON = {"src": "_static/icon.png", "sizes": "512x512", "purpose": "any maskable"}
_SVG_ICON = {"src": "_static/icon.svg", "sizes": "any", "type": "image/svg+xml"}


def write_manifest(site: Path) -> None:
    book = current_book()
    own = {"name": f"{book.title}: a rulebook you can play", "short_name": book.title}
    icons = [_PNG_ICON, _SVG_ICON] if book.has_png_icon else [_SVG_ICON]
    manifest = {**own, **_MANIFEST, "icons": icons}
    (site / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")


def write_offline(site: Path) -> None:
    """Call this last: the service worker lists every file that is there."""
    (site / ".nojekyll").touch()  # or GitHub Pages leaves out folders that start with "_"
    names = [name for name in files_by_name(site) if name not in ("offline.js", "objects.inv")]
    # With their boards drawn, the chapters' notebooks would outweigh the book.
    names = [name for name in names if not fnmatch(name, "_sources/*.ipynb")]
    pyodide = json.loads((site / live_folder(site) / "runtime.json").read_text())["pyodide"]
    if "://" in pyodide:
        names += [pyodide + name for name in PYODIDE.files.values()]
    release = {
        "live": live_folder(site),
        "files": [name for name in names if not name.endswith(_DOWNLOADS)],
        "downloads": [name for name in names if name.endswith(_DOWNLOADS)],
    }
    worker = data_path("widgets/offline.js").read_text(encoding="utf-8")
    (site / "offline.js").write_text(f"self.release = {json.dumps(release)};\n{worker}", "utf-8")
