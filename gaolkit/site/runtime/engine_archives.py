"""Packs the browser's Python code, so that a page fetches only what its panels use.

`engine.zip` and `stdlib.bin` come first. `worker.mjs` fetches a game, a late library or the whole
standard library when something imports it.
"""

import gzip
import io
import json
import logging
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from gaolkit.core.data import PACKAGE
from gaolkit.site.runtime.packages import PYODIDE, files_of, has_runtime
from gaolkit.systems.registry import SYSTEMS, installed, is_ours, package_of

_NOT_FOR_THE_BROWSER = {"_data", "authoring", "balance", "batch", "cli", "host", "notebook", "site"}
BROWSER_LIBRARIES = ("htpy", "markupsafe", "typing_extensions")
LATE_LIBRARIES = {
    "snowballstemmer": ("snowballstemmer",),
    "chardet": ("chardet",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "tomli_w": ("tomli_w",),
    "odf": ("odf", "defusedxml"),
}
"""Libraries that are imported only inside functions, each with the packages that it needs."""

_WHOLE_STDLIB = "stdlib"
# Columns are a fifth of compiled code; line numbers stay. The seed makes builds repeatable.
_COMPILING = {"PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}
_IN_NODE = """
const [pyodide, work, env] = process.argv.slice(1);
const { pathToFileURL } = await import("node:url");
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ indexURL: pyodide, env: JSON.parse(env) });
python.mountNodeFS("/work", work);
const emptyZip = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);
python.unpackArchive(emptyZip, "zip"); // for what unpacking imports
python.runPython("import sys; sys.path.append('/work')");
python.pyimport("precompile").precompile("/work");
"""

Files = Iterable[tuple[str, Path]]

_logger = logging.getLogger("gaolkit")


def packed_engine(env: Mapping[str, str]) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The archives by name, and the worker's map of them. Compiling takes Node and Pyodide."""
    archives: dict[str, bytes] = {}
    late: dict[str, str] = {}
    with tempfile.TemporaryDirectory(prefix="gaolkit-") as folder:
        work = Path(folder)
        is_compiled = has_runtime() and _precompile(work, env)
        files = dict(_within(work / "engine") if is_compiled else engine_files())
        for game in SYSTEMS:
            package = package_of(SYSTEMS.declared[game])
            inside = package.replace(".", "/") + "/"
            if own := [(name, files.pop(name)) for name in [*files] if name.startswith(inside)]:
                late[package] = f"games/{game}.zip"
                archives[late[package]] = _zipped(own)
        archives["engine.zip"] = _zipped(files.items())
        if is_compiled:
            # Compressed as a whole, which is smaller than file by file.
            stdlib = _zipped(_within(work / "stdlib"), zipfile.ZIP_STORED)
            archives["stdlib.bin"] = gzip.compress(stdlib, mtime=0)
            late |= dict.fromkeys((work / "rest.txt").read_text("utf-8").split(), _WHOLE_STDLIB)
    for library, packages in LATE_LIBRARIES.items():
        late[library] = f"libraries/{library}.zip"
        archives[late[library]] = _zipped(_files_of(packages))
    return archives, {"stdlib": "stdlib.bin" if is_compiled else None, "late": late}


def engine_files() -> Iterator[tuple[str, Path]]:
    """The package, the book's games and the libraries that panels always need, by their names."""
    games = [SYSTEMS.declared[name] for name in SYSTEMS]
    absent = {package_of(at) for at in installed().values() if at not in games}
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json")]):
        parts = path.relative_to(PACKAGE.parent).parts
        if _NOT_FOR_THE_BROWSER.isdisjoint(parts) and ".".join(parts[:2]) not in absent:
            yield "/".join(parts), path
    outside = sorted({package_of(at) for at in games if not is_ours(at)})
    yield from (file for file in _files_of(outside) if "/." not in file[0])  # none that is hidden
    yield from (file for file in _files_of(BROWSER_LIBRARIES) if file[0].endswith(".py"))


def _files_of(packages: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Their source and their data, without what was compiled for this computer."""
    for package in packages:
        spec = find_spec(package)
        assert spec is not None
        entry = Path(str(spec.origin))
        if not spec.submodule_search_locations:
            yield entry.name, entry
            continue
        for name, path in _within(entry.parent):
            if path.suffix not in (".pyc", ".so", ".pyd"):
                yield f"{package}/{name}", path


def _within(folder: Path) -> list[tuple[str, Path]]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [(path.relative_to(folder).as_posix(), path) for path in paths]


def _precompile(work: Path, env: Mapping[str, str]) -> bool:
    node = shutil.which("node")
    if node is None:
        return False
    for name, path in engine_files():
        (work / "engine" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, work / "engine" / name)
    (pyodide := work / "pyodide").mkdir()
    for name, data in files_of(PYODIDE).items():
        (pyodide / name).write_bytes(data)
    shutil.copyfile(Path(__file__).with_name("precompile.py"), work / "precompile.py")
    command = [node, "--input-type=module", "-e", _IN_NODE]
    command += [str(pyodide.resolve()), str(work), json.dumps({**env, **_COMPILING})]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        _logger.warning("Python will start more slowly, as Node failed:\n%s", done.stderr[-1500:])
    return not done.returncode


def _zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in files:
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), compression, 9)
    return packed.getvalue()
