"""The licences of the third-party code that the site carries."""

import json
import re
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from gaolkit.site.runtime.engine_archives import BROWSER_LIBRARIES, LATE_LIBRARIES
from gaolkit.site.runtime.packages import FONTS, LICENCE_TEXTS, PYODIDE, QR_CODES, unpack

_NOTICE = re.compile("LICEN[CS]E|COPYING", re.I)
_RUNTIME = {
    "MPL-2.0": f"Pyodide {PYODIDE.version}, unchanged. Source: https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, within Pyodide, part of it compiled. Source: https://github.com/python/cpython",
}


def licences() -> str:
    notices: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if unpack(LICENCE_TEXTS, folder):  # without npm, the site carries no Pyodide and no fonts
            for licence, title in _RUNTIME.items():
                notices[title] = json.loads((folder / licence).read_bytes())["licenseText"]
        for package in (*FONTS, QR_CODES):
            if unpack(package, folder):
                notices[package.name] = (folder / package.files["LICENSE"]).read_text(
                    encoding="utf-8"
                )
    late = (name.replace("odf", "odfpy") for names in LATE_LIBRARIES.values() for name in names)
    for library in map(distribution, (*BROWSER_LIBRARIES, *late, "snowballstemmer")):
        texts = [f.read_text() for f in library.files or () if _NOTICE.match(f.name)]
        declared = (c for c in library.metadata.get_all("Classifier", []) if c.startswith("Licen"))
        notices[f"{library.name} {library.version}"] = "\n".join(texts or declared)
    return "\n\n".join(f"{title}\n{'=' * 72}\n\n{text}" for title, text in notices.items())
