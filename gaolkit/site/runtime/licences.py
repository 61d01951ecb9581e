"""The licences of the third-party code that the site carries."""

import json
import re
from importlib.metadata import distribution

from gaolkit.site.runtime.engine_archives import BROWSER_LIBRARIES, LATE_LIBRARIES
from gaolkit.site.runtime.packages import (
    FONTS,
    LICENCE_TEXTS,
    PYODIDE,
    QR_CODES,
    files_of,
    has_runtime,
)

_NOTICE = re.compile("LICEN[CS]E|COPYING", re.I)
_RUNTIME = {
    "MPL-2.0": f"Pyodide {PYODIDE.version}, unchanged. Source: https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, within Pyodide, part of it compiled. Source: https://github.com/python/cpython",
}


def licences() -> str:
    notices: dict[str, str] = {}
    if has_runtime():  # without npm, the site carries no Pyodide and no fonts
        for licence, text in files_of(LICENCE_TEXTS).items():
            notices[_RUNTIME[licence]] = json.loads(text)["licenseText"]
        for package in (*FONTS, QR_CODES):
            notices[package.name] = files_of(package)[package.files["LICENSE"]].decode()
    late = (name.replace("odf", "odfpy") for names in LATE_LIBRARIES.values() for name in names)
    for library in map(distribution, (*BROWSER_LIBRARIES, *late)):
        texts = [f.read_text() for f in library.files or () if _NOTICE.match(f.name)]
        declared = (c for c in library.metadata.get_all("Classifier", []) if c.startswith("Licen"))
        notices[f"{library.name} {library.version}"] = "\n".join(texts or declared)
    return "\n\n".join(f"{title}\n{'=' * 72}\n\n{text}" for title, text in notices.items())
