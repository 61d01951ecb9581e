"""What makes the site live: the front end, the engine and Pyodide."""

import hashlib
import json
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from posixpath import normpath

from gaolkit.core.data import PACKAGE, data_path
from gaolkit.core.registry import CHOSEN, SYSTEMS
from gaolkit.panels.styles import layered
from gaolkit.site.packages import FONTS, PYODIDE, PYODIDE_CDN, unpack

_NOT_FOR_THE_BROWSER = {"_data", "balance", "batch", "cli", "notebook", "site"}
BROWSER_LIBRARIES = ("htpy", "markupsafe", "typing_extensions")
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
    found = hashlib.sha256()
    for path in paths:
        found.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return found.hexdigest()[:12]


@cache
def release() -> str:
    """Changes whenever anything that goes into the site does."""
    folders = PACKAGE, data_path("widgets"), data_path("book")
    sources = [path for folder in folders for path in files_under(folder)]
    return digest([*sources, data_path("_config.yml"), *(path for _, path in _engine_files())])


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
    with zipfile.ZipFile(live / "engine.zip", "w") as engine:
        for name, path in _engine_files():
            engine.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    has_fonts = all(unpack(font, live / "fonts") for font in FONTS)
    css = layered(sorted((PACKAGE / "site/theme/css").glob("*.css")))
    (live / "book.css").write_text(_FONT_FACES * has_fonts + css, encoding="utf-8")
    folder = f"_pyodide/{PYODIDE.version}/"
    is_local = unpack(PYODIDE, site / folder)
    address = f"../../{folder}" if is_local else PYODIDE_CDN
    env = {CHOSEN: " ".join(f"{name}={SYSTEMS.declared[name]}" for name in SYSTEMS)}
    (live / "runtime.json").write_text(json.dumps({"pyodide": address, "env": env}))
    return is_local


def _engine_files() -> Iterator[tuple[str, Path]]:
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("schema.json")]):
        if _NOT_FOR_THE_BROWSER.isdisjoint(path.relative_to(PACKAGE).parts):
            yield path.relative_to(PACKAGE.parent).as_posix(), path
    for library in BROWSER_LIBRARIES:
        spec = find_spec(library)
        assert spec is not None
        entry = Path(str(spec.origin))
        if spec.submodule_search_locations:
            for path in sorted(entry.parent.rglob("*.py")):
                yield path.relative_to(entry.parent.parent).as_posix(), path
        else:
            yield entry.name, entry
