"""Makes a chapter that has been run into one to read in Jupyter: drawn, folded and linked."""

import json
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import htpy as h
import nbformat

from gaolkit.panels.display.plain_markdown import plain, sections
from gaolkit.panels.display.standalone import LOCAL_SITE, DisplayContext
from gaolkit.panels.display.stills import opening, still
from gaolkit.panels.display.styles import STYLE_TAG, unstyled
from gaolkit.panels.walk.transcript import CASE
from gaolkit.site.book import Book
from gaolkit.site.order import Page, pages_of
from gaolkit.site.reader.stand_ins import stand_in
from gaolkit.site.shell import tags_of

_SHOWN_CODE = {"show-code", "run-code", "needs-lab"}
_PANEL = re.compile(r'<div class="gaol gaol-panel"(?: data-(?:rule|lesson)="([^"]+)")?')
_SAVED = re.compile(r' data-place="([^"]*)" data-kept')
_WIDGET = "application/vnd.jupyter.widget-view+json"
_FOLDED = {"jupyter": {"source_hidden": True}}
_LONGEST_ID = 64


@dataclass(frozen=True)
class Reading:
    book: Book
    is_whole: bool
    """Whether the chapters lie together. A download lies alone, so its links lead to the site."""

    @cached_property
    def pages(self) -> list[Page]:
        return pages_of(self.book)

    @cached_property
    def _site(self) -> str:
        return str(self.book.config.get("html", {}).get("baseurl") or LOCAL_SITE).rstrip("/") + "/"

    def text(self, page: Page, myst: str) -> str:
        """A page of Markdown."""
        parts = self._navigation(page), self._plain(page, myst), *self._foot(page)
        return "\n\n".join(parts) + "\n"

    def notebook(self, page: Page, run: Any) -> str:
        cells: dict[str, dict[str, Any]] = {}
        for name, cell in self._cells(page, run):
            is_free = name and name[:_LONGEST_ID] not in cells
            cells[name[:_LONGEST_ID] if is_free else f"part-{len(cells)}"] = cell
        made = {**run, "nbformat_minor": 5, "cells": [c | {"id": key} for key, c in cells.items()]}
        return str(nbformat.writes(nbformat.from_dict(made))) + "\n"

    def _cells(self, page: Page, run: Any) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each cell, after the anchor that the site has for it, if any."""
        yield "way", _markdown(self._navigation(page))
        cells = [cell for cell in run.cells if "site-only" not in tags_of(cell)]
        if any(cell.cell_type == "code" for cell in cells):
            if not self.is_whole:
                yield "installing", _markdown(self._how_to_install())
            yield "opening", self._opening(page, cells)
        for cell in cells:
            if cell.cell_type == "markdown":
                for anchor, text in sections(self._plain(page, cell.source)):
                    yield anchor, {**cell, "source": text}
            elif cell.cell_type == "code":
                yield self._code(page, cell)
            else:
                yield "", dict(cell)
        *contents, navigation = self._foot(page)
        yield from (("contents", _markdown(each)) for each in contents)
        yield "way-on", _markdown(navigation)

    def _how_to_install(self) -> str:
        source = self.book.config.get("repository", {}).get("url")
        how = (
            f"Run `%pip install git+{source}` in a cell."
            if source
            else "Ask whoever publishes this book for its source, and run `pip install .` there."
        )
        return (
            "To run this chapter, install gaolkit from the book's source. It is not on PyPI, so "
            f"`pip install gaolkit` could fetch a stranger's package. {how}"
        )

    def _opening(self, page: Page, cells: list[Any]) -> dict[str, Any]:
        settings = [f'"{page.name}"']
        if not self.is_whole or self._site != LOCAL_SITE:
            settings.append(f'site="{self._site}"')
        if not self.is_whole:
            settings.append("alone=True")
        # The site saves nothing for a cell that readers edit.
        fixed = (cell for cell in cells if "run-code" not in tags_of(cell))
        bundles = (each.get("data", {}) for cell in fixed for each in cell.get("outputs", ()))
        if saved := _SAVED.findall("".join(data.get("text/html", "") for data in bundles)):
            settings.append(f"saved={json.dumps(saved)}")
            if formerly := self.book.former_pages(page.name):
                settings.append(f"formerly={json.dumps(formerly)}")
        shown = {"output_type": "display_data", "data": {"text/html": opening()}, "metadata": {}}
        return {
            "cell_type": "code",
            "execution_count": None,
            "metadata": _FOLDED,
            "source": f"from gaolkit.notebook import chapter\n\nchapter({', '.join(settings)})",
            "outputs": [shown],
        }

    def _code(self, page: Page, cell: Any) -> tuple[str, dict[str, Any]]:
        anchor, outputs, tags = "", [], tags_of(cell)
        for output in () if "needs-lab" in tags else cell.outputs:
            if "data" in output:
                data = self._data(page, output.data)
                output = {"output_type": "display_data", "data": data, "metadata": {}}
                if panel := _PANEL.search(data.get("text/html", "").replace(" in-notebook", "")):
                    anchor = panel[1] or ""
            outputs.append(output)
        metadata = {**cell.metadata, **({} if _SHOWN_CODE & tags else _FOLDED)}
        return anchor, {**cell, "metadata": metadata, "outputs": outputs, "execution_count": None}

    def _data(self, page: Page, bundle: dict[str, Any]) -> dict[str, Any]:
        data = {kind: value for kind, value in bundle.items() if kind != _WIDGET}
        html = data.get("text/html", "")
        if html.startswith(STYLE_TAG):
            html = self._context(page).linked(unstyled(html))
            if _PANEL.match(html):
                text = data["text/plain"] = data.get("text/plain", "").partition(f"\n{CASE}")[0]
                html = still(html, None if self.is_whole else stand_in(html, text))
            data["text/html"] = html
        elif _WIDGET in bundle:
            data = {"text/html": str(h.p[h.i["Its controls appear here when this cell is run."]])}
        if "text/markdown" in data:
            data["text/markdown"] = self._plain(page, data["text/markdown"])
        return data

    def _context(self, page: Page) -> DisplayContext:
        return DisplayContext(self._site, page.name, has_styles=True, has_neighbours=self.is_whole)

    def _plain(self, page: Page, myst: str) -> str:
        return plain(myst, partial(self._address, page))

    def _address(self, page: Page, link: str) -> str:
        """Where a link in a page's own Markdown leads."""
        path, _, anchor = link.partition("#")
        file = posixpath.normpath(posixpath.join(posixpath.dirname(page.name), path))
        wanted = (each for each in self.pages if file in (each.file, each.name))
        target = next(wanted, None)
        return self._link(page, target, anchor) if target else self._context(page).anchored(link)

    def _link(self, page: Page, target: Page, anchor: str = "") -> str:
        if self.is_whole and target.file.endswith(".md"):
            return posixpath.relpath(target.file, posixpath.dirname(page.name) or ".")
        return self._context(page).address(f"{target.name}.html#{anchor}".removesuffix("#"))

    def _navigation(self, page: Page) -> str:
        """Back, Contents and Next."""
        at, first = self.pages.index(page), self.pages[0]
        back, on = self.pages[max(at - 1, 0) : at], self.pages[at + 1 : at + 2]
        return " · ".join(
            [
                *(f"[← Back: {each.title}]({self._link(page, each)})" for each in back),
                f"[Contents]({self._link(page, first, 'contents' if self.is_whole else '')})",
                *(f"[Next: {each.title} →]({self._link(page, each)})" for each in on),
            ]
        )

    def _foot(self, page: Page) -> list[str]:
        if page != self.pages[0]:
            return [f"---\n\n{self._navigation(page)}"]
        parts: dict[str, list[str]] = {}
        for each in self.pages[1:]:
            parts.setdefault(each.part, []).append(f"[{each.title}]({self._link(page, each)})")
        lines = (
            (f"**{part}**  \n" if part else "") + " · ".join(links) for part, links in parts.items()
        )
        return ["\n\n".join(["## Contents", *lines]), f"---\n\n{self._navigation(page)}"]


def _markdown(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}
