"""What makes the site live: the front end, the engine and Pyodide."""

import json
import os
import re
import shutil
from functools import cache
from posixpath import normpath

from gaolkit.cache import digest, files_by_name
from gaolkit.core.data import PACKAGE, data_path
from gaolkit.files.editions import BUILT_IN
from gaolkit.panels.display.styles import layered
from gaolkit.site.cache import build_cache
from gaolkit.site.runtime.engine_archives import packed_engine
from gaolkit.site.runtime.licences import licences
from gaolkit.site.runtime.packages import (
    FONTS,
    PYODIDE,
    PYODIDE_CDN,
    QR_CODES,
    files_of,
    has_runtime,
)
from gaolkit.site.runtime.sealing import DRAFT
from gaolkit.site.sources import framework_digest, games_digest
from gaolkit.systems.registry import CHOSEN, SYSTEMS

_PYODIDE = f"_pyodide/{PYODIDE.version}/"
_IMPORT = re.compile(r'^(?:import|}) .*?"(\.[^"]+)";$', re.M)


@cache
def modules_of(entry: str) -> list[str]:
    """All that a front-end module imports, so that a page can ask for it in one round trip."""
    source = data_path(f"widgets/{entry}").read_text(encoding="utf-8")
    direct = [normpath(f"{entry}/../{name}") for name in _IMPORT.findall(source)]
    return sorted({*direct, *(name for module in direct for name in modules_of(module))})


def packed_runtime() -> dict[str, bytes]:
    """The engine and the third parties' files, by their paths on the site."""
    is_local, cache = has_runtime(), build_cache()
    can_compile = is_local and bool(shutil.which("node"))
    files = cache.made("third-party", digest(framework_digest(), is_local), _third_party)
    return files | cache.made("engine", digest(games_digest(), is_local, can_compile), _engine)


def front_end() -> dict[str, bytes]:
    """The scripts and the style sheet, by their paths on the site."""
    widgets, theme = files_by_name(data_path("widgets")), PACKAGE / "site/theme"
    files = {DRAFT + name: x.read_bytes() for name, x in widgets.items() if x.suffix == ".mjs"}
    fonts = (theme / "fonts.css").read_bytes() if has_runtime() else b""
    return files | {f"{DRAFT}book.css": fonts + layered(sorted(theme.glob("css/*.css"))).encode()}


def _third_party() -> dict[str, bytes]:
    files = {"licences.txt": licences().encode()}
    places = [(PYODIDE, _PYODIDE), (QR_CODES, DRAFT), *((font, f"{DRAFT}fonts/") for font in FONTS)]
    for package, folder in places if has_runtime() else ():
        files |= {folder + name: data for name, data in files_of(package).items()}
    return files


def _engine() -> dict[str, bytes]:
    games = " ".join(f"{name}={SYSTEMS.declared[name]}" for name in SYSTEMS)
    env = {CHOSEN: games, BUILT_IN: os.environ.get(BUILT_IN, "")}
    files, archives = packed_engine(env)
    address = f"../../{_PYODIDE}" if has_runtime() else PYODIDE_CDN
    files["runtime.json"] = json.dumps({"pyodide": address, "env": env, **archives}).encode()
    return {DRAFT + name: data for name, data in files.items()}
