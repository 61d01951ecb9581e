"""A book's pages in the order of its `_toc.yml`, read without building it."""

import json
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from sphinx_external_toc.api import FileItem, GlobItem, SiteMap
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

from gaolkit.cache import files_by_name
from gaolkit.site.book import PAGES, Book, reading_yaml


class Page(NamedTuple):
    name: str
    """Such as "moat/rules"."""
    file: str
    title: str
    part: str
    is_listed: bool = True


def pages_of(book: Book) -> list[Page]:
    """Pages that the contents leave out come last."""
    every = files_by_name(book.folder).items()
    files = {name.removesuffix(path.suffix): path for name, path in every if path.suffix in PAGES}
    with reading_yaml(book.folder / "_toc.yml", MalformedError):
        contents = parse_toc_yaml(book.folder / "_toc.yml")
    parts: dict[str, str] = {}
    for name, part in _listed(contents, contents.root.docname, "", [*files]):
        parts.setdefault(name, part)
    ordered = ((name, files[name]) for name in parts | files if name in files)
    return [
        Page(name, name + path.suffix, _title(path), parts.get(name, "More"), name in parts)
        for name, path in ordered
    ]


def _listed(contents: SiteMap, file: str, part: str, names: list[str]) -> Iterator[tuple[str, str]]:
    """A page and those under it, each with its part."""
    yield re.sub(r"\.(ipynb|md)$", "", file), part
    for tree in contents[file].subtrees:
        caption = tree.caption or part
        for item in tree.items:
            if isinstance(item, FileItem):
                yield from _listed(contents, item, caption, names)
            elif isinstance(item, GlobItem):
                yield from ((name, caption) for name in names if fnmatchcase(name, item))


def _title(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".ipynb":
        cells = json.loads(text)["cells"]
        text = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    heading = re.search(r"^# +(.+)", text, re.M)
    return heading[1].strip() if heading else path.stem
