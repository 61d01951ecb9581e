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
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gaolkit.cache import files_by_name, files_under, source_of
from gaolkit.site.runtime.packages import PYODIDE, files_of, has_runtime
from gaolkit.systems.registry import SYSTEMS, installed, is_ours, package_of

_NOT_FOR_THE_BROWSER = {"_data", "authoring", "balance", "batch", "cli", "host", "notebook", "site"}
_NOT_FOR_THE_BROWSER |= {"cache.py", "terminal.py"}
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

Files = dict[str, Path]
"""Files by their names in an archive."""

_logger = logging.getLogger("gaolkit")


def packed_engine(env: Mapping[str, str]) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The archives by name, and the worker's map of them. Compiling takes Node and Pyodide."""
    archives: dict[str, bytes] = {}
    late: dict[str, str] = {}
    with tempfile.TemporaryDirectory(prefix="gaolkit-") as folder:
        work = Path(folder)
        is_compiled = has_runtime() and _precompile(work, env)
        files = files_by_name(work / "engine") if is_compiled else engine_files()
        for game in SYSTEMS:
            package = package_of(SYSTEMS.declared[game])
            inside = package.replace(".", "/") + "/"
            if own := {name: files.pop(name) for name in [*files] if name.startswith(inside)}:
                late[package] = f"games/{game}.zip"
                archives[late[package]] = _zipped(own)
        archives["engine.zip"] = _zipped(files)
        if is_compiled:
            # Compressed as a whole, which is smaller than file by file.
            stdlib = _zipped(files_by_name(work / "stdlib"), zipfile.ZIP_STORED)
            archives["stdlib.bin"] = gzip.compress(stdlib, mtime=0)
            late |= dict.fromkeys((work / "rest.txt").read_text("utf-8").split(), _WHOLE_STDLIB)
    for library, packages in LATE_LIBRARIES.items():
        late[library] = f"libraries/{library}.zip"
        archives[late[library]] = _zipped(_files_of(packages))
    return archives, {"stdlib": "stdlib.bin" if is_compiled else None, "late": late}


def engine_files() -> Files:
    """The package, the book's games and the libraries that panels always need."""
    games = [SYSTEMS.declared[name] for name in SYSTEMS]
    absent = {package_of(at) for at in installed().values() if at not in games}
    ours = {
        name: path
        for name, path in _files_of(["gaolkit"]).items()
        if path.suffix in (".py", ".json")
        and _NOT_FOR_THE_BROWSER.isdisjoint(parts := name.split("/"))
        and ".".join(parts[:2]) not in absent
    }
    outside = _files_of(sorted({package_of(at) for at in games if not is_ours(at)}))
    libraries = {name: x for name, x in _files_of(BROWSER_LIBRARIES).items() if x.suffix == ".py"}
    return ours | outside | libraries


def _files_of(packages: Iterable[str]) -> Files:
    """Their source and their data, without what was compiled for this computer."""
    return {
        path.relative_to(source.parent).as_posix(): path
        for source in map(source_of, packages)
        for path in files_under(source)
        if path.suffix not in (".pyc", ".so", ".pyd")
    }


def _precompile(work: Path, env: Mapping[str, str]) -> bool:
    node = shutil.which("node")
    if node is None:
        return False
    for name, path in engine_files().items():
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
        for name, path in files.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), compression, 9)
    return packed.getvalue()
