"""The licences of the third-party code that the site carries."""

import json
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from gaolkit.site.packages import FONTS, LICENCE_TEXTS, PYODIDE, unpack
from gaolkit.site.runtime import BROWSER_LIBRARIES

_RUNTIME = {
    "MPL-2.0": f"Pyodide {PYODIDE.version}, unchanged. Source: https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, within Pyodide. Source: https://github.com/python/cpython",
}


def licences() -> str:
    notices: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if unpack(LICENCE_TEXTS, folder):  # without npm, the site carries no Pyodide and no fonts
            for licence, title in _RUNTIME.items():
                notices[title] = json.loads((folder / licence).read_bytes())["licenseText"]
        for font in FONTS:
            if unpack(font, folder):
                notices[font.name] = (folder / font.files["LICENSE"]).read_text(encoding="utf-8")
    for library in map(distribution, (*BROWSER_LIBRARIES, "snowballstemmer")):
        texts = [f.read_text() for f in library.files or () if f.name.upper().startswith("LICENSE")]
        notices[f"{library.name} {library.version}"] = "\n".join(texts)
    return "\n\n".join(f"{title}\n{'=' * 72}\n\n{text}" for title, text in notices.items())
