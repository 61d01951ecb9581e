"""A book's pages in the order of its `_toc.yml`, read without building it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from gaolkit.site.book import PAGES, Book
from gaolkit.site.runtime.front_end import files_under


class Page(NamedTuple):
    name: str
    """Such as "moat/rules"."""
    file: str
    title: str
    part: str


def pages_of(book: Book) -> list[Page]:
    """Pages that the contents do not name one by one come last."""
    files = {
        path.relative_to(book.folder).with_suffix("").as_posix(): path
        for path in files_under(book.folder)
        if path.suffix in PAGES
    }
    parts = dict(_listed(yaml.safe_load((book.folder / "_toc.yml").read_bytes()), ""))
    return [
        Page(name, name + files[name].suffix, _title(files[name]), parts.get(name, "More"))
        for name in parts | files
        if name in files
    ]


def _listed(entry: Any, part: str) -> Iterator[tuple[str, str]]:
    if isinstance(entry, dict):
        if name := entry.get("root") or entry.get("file"):
            yield re.sub(r"\.(ipynb|md)$", "", str(name)), part
        entry, part = list(entry.values()), entry.get("caption") or part
    for each in entry if isinstance(entry, list) else ():
        yield from _listed(each, part)


def _title(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".ipynb":
        cells = json.loads(text)["cells"]
        text = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    heading = re.search(r"^# +(.+)", text, re.M)
    return heading[1].strip() if heading else path.stem
