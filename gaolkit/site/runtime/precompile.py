"""Run by the build inside Pyodide: compiles the engine and the standard library that it uses.

Compiling source is most of what a browser's Python does as it starts.
"""

import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile


def precompile(work: str) -> None:
    """Compile `engine/` in place, fill `stdlib/`, and list the other modules in `rest.txt`."""
    engine, stdlib = Path(work, "engine"), Path(work, "stdlib")
    for source in sorted(engine.rglob("*.py")):
        name = source.relative_to(engine).as_posix()
        source.with_suffix(".pyc").write_bytes(_compiled(source.read_bytes(), name, optimize=0))
        source.unlink()
    sys.path.insert(0, str(engine))
    _use(engine)
    rest = []
    whole = next(place for place in sys.path if place.endswith(".zip"))
    with ZipFile(whole) as archive:  # opened first, as the worker too needs what that imports
        specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
        files = {spec.origin for spec in specs if spec}
        for name in (name for name in archive.namelist() if name.endswith(".py")):
            if f"{whole}/{name}" in files:
                (stdlib / name).parent.mkdir(parents=True, exist_ok=True)
                (stdlib / f"{name}c").write_bytes(_compiled(archive.read(name), name, optimize=2))
            elif _module(name) not in sys.modules:
                rest.append(_module(name))
    Path(work, "rest.txt").write_text("\n".join(rest), encoding="utf-8")


def _use(engine: Path) -> None:
    """Import the package, and work an example of each game, as functions import things too."""
    for path in sorted(engine.glob("gaolkit/**/*.pyc")):
        if path.stem != "__main__":
            with suppress(ImportError):  # some need libraries that a browser does not have
                import_module(_module(path.relative_to(engine).as_posix()))
    frames = import_module("gaolkit.panels.frame.frame").Frame
    answer = import_module("gaolkit.browser.answers").answer
    for system in import_module("gaolkit.systems.registry").SYSTEMS.values():
        for rule in list(system.rules)[:1]:
            answer(frames.of_rule(rule).to_json(), "keep:drawer:link")


def _module(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _compiled(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    undated = bytes(12)
    return MAGIC_NUMBER + undated + marshal.dumps(code)
