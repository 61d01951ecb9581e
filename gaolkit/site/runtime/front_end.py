"""What makes the site live: the front end, the engine and Pyodide."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from posixpath import normpath

from gaolkit.core.data import PACKAGE, data_path
from gaolkit.files.editions import BUILT_IN
from gaolkit.panels.display.styles import layered
from gaolkit.site.book import current_book
from gaolkit.site.runtime.engine_archives import packed_files, write_archives
from gaolkit.site.runtime.packages import FONTS, PYODIDE, PYODIDE_CDN, QR_CODES, unpack
from gaolkit.systems.registry import CHOSEN, SYSTEMS

_IMPORT = re.compile(r'^(?:import|}) .*?"(\.[^"]+)";$', re.M)
_FONT_FACES = """
@font-face{font-family:Literata;src:url(fonts/literata.woff2);font-weight:200 900;font-display:swap}
@font-face{font-family:Literata;src:url(fonts/literata-italic.woff2);font-weight:200 900;
font-style:italic;font-display:swap}
@font-face{font-family:"IM Fell English";src:url(fonts/fell.woff2);font-display:swap}
"""


def files_under(folder: Path) -> list[Path]:
    """A folder's own files: no caches, checkpoints or builds."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(
            part.startswith(".") or part in ("__pycache__", "_build")
            for part in path.relative_to(folder).parts
        )
    ]


def digest(paths: Iterable[Path]) -> str:
    found = hashlib.sha256(os.environ.get(BUILT_IN, "").encode())  # an edition is another release
    for path in paths:
        found.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return found.hexdigest()[:12]


def release() -> str:
    """Changes whenever anything that goes into the site does."""
    return _release(current_book().folder, tuple(SYSTEMS))


@cache
def _release(book: Path, _games: tuple[str, ...]) -> str:
    folders = PACKAGE, data_path("widgets"), book
    sources = [path for folder in folders for path in files_under(folder)]
    return digest([*sources, data_path("_config.yml"), *packed_files()])


def live_folder() -> str:
    """Named for the release, so that no cache can give a page another release's engine."""
    return f"_live/{release()}/"


@cache
def modules_of(entry: str) -> list[str]:
    """All that a front-end module imports, so that a page can ask for it in one round trip."""
    source = data_path(f"widgets/{entry}").read_text(encoding="utf-8")
    direct = [normpath(f"{entry}/../{name}") for name in _IMPORT.findall(source)]
    return sorted({*direct, *(name for module in direct for name in modules_of(module))})


def write_runtime(site: Path) -> bool:
    """Write all but the pages. False if Pyodide has to come from its CDN."""
    live = site / live_folder()
    for old in live.parent.glob("*"):
        if old != live:
            shutil.rmtree(old)
    live.mkdir(parents=True, exist_ok=True)
    widgets = data_path("widgets")
    for module in widgets.rglob("*.mjs"):
        (live / module.relative_to(widgets)).parent.mkdir(exist_ok=True)
        shutil.copyfile(module, live / module.relative_to(widgets))
    unpack(QR_CODES, live)
    has_fonts = all(unpack(font, live / "fonts") for font in FONTS)
    css = layered(sorted((PACKAGE / "site/theme/css").glob("*.css")))
    (live / "book.css").write_text(_FONT_FACES * has_fonts + css, encoding="utf-8")
    folder = f"_pyodide/{PYODIDE.version}/"
    is_local = unpack(PYODIDE, site / folder)
    address = f"../../{folder}" if is_local else PYODIDE_CDN
    env = {CHOSEN: " ".join(f"{name}={SYSTEMS.declared[name]}" for name in SYSTEMS)}
    env[BUILT_IN] = os.environ.get(BUILT_IN, "")
    archives = write_archives(live, site / folder if is_local else None, env)
    (live / "runtime.json").write_text(json.dumps({"pyodide": address, "env": env, **archives}))
    return is_local
