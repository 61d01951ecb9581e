"""Makes a chapter that has been run into one to read in Jupyter: drawn, folded and linked."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import htpy as h
import nbformat

from gaolkit.panels.display.standalone import LOCAL_SITE, Surroundings
from gaolkit.panels.display.stills import opening, still
from gaolkit.panels.display.styles import STYLE_TAG, unstyled
from gaolkit.panels.walk.transcript import CASE
from gaolkit.site.book import Book
from gaolkit.site.order import Page, pages_of
from gaolkit.site.reader.plain_markdown import plain, sections
from gaolkit.site.reader.stand_ins import stand_in

_SHOWN_CODE = {"show-code", "run-code", "needs-lab"}
_PANEL = re.compile(r'<div class="gaol gaol-panel"(?: data-(?:rule|lesson)="([^"]+)")?')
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
        return "\n\n".join([self._way(page), self._plain(page, myst), *self._foot(page)]) + "\n"

    def notebook(self, page: Page, run: Any) -> str:
        cells: dict[str, dict[str, Any]] = {}
        for name, cell in self._cells(page, run):
            is_free = name and name[:_LONGEST_ID] not in cells
            cells[name[:_LONGEST_ID] if is_free else f"part-{len(cells)}"] = cell
        made = {**run, "nbformat_minor": 5, "cells": [c | {"id": key} for key, c in cells.items()]}
        return str(nbformat.writes(nbformat.from_dict(made))) + "\n"  # type: ignore[no-untyped-call]

    def _cells(self, page: Page, run: Any) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each cell, after the anchor that the site has for it, if any."""
        yield "way", _markdown(self._way(page))
        if any(cell.cell_type == "code" for cell in run.cells):
            yield "opening", self._opening(page)
        for cell in run.cells:
            if cell.cell_type == "markdown":
                for anchor, text in sections(self._plain(page, cell.source)):
                    yield anchor, {**cell, "source": text}
            elif cell.cell_type == "code":
                yield self._code(page, cell)
            else:
                yield "", dict(cell)
        *contents, way = self._foot(page)
        yield from (("contents", _markdown(each)) for each in contents)
        yield "way-on", _markdown(way)

    def _opening(self, page: Page) -> dict[str, Any]:
        is_usual = self.is_whole and self._site == LOCAL_SITE
        settings = [f'"{page.name}"', *[f'site="{self._site}"'] * (not is_usual)]
        settings += ["alone=True"] * (not self.is_whole)
        shown = {"output_type": "display_data", "data": {"text/html": opening()}, "metadata": {}}
        return {
            "cell_type": "code",
            "execution_count": None,
            "metadata": _FOLDED,
            "source": f"from gaolkit.notebook import chapter\n\nchapter({', '.join(settings)})",
            "outputs": [shown],
        }

    def _code(self, page: Page, cell: Any) -> tuple[str, dict[str, Any]]:
        anchor, outputs = "", []
        for output in cell.outputs:
            if "data" in output:
                data = self._data(page, output.data)
                output = {"output_type": "display_data", "data": data, "metadata": {}}
                if panel := _PANEL.search(data.get("text/html", "").replace(" in-notebook", "")):
                    anchor = panel[1] or ""
            outputs.append(output)
        is_shown = _SHOWN_CODE & set(cell.metadata.get("tags", ()))
        metadata = {**cell.metadata, **({} if is_shown else _FOLDED)}
        return anchor, {**cell, "metadata": metadata, "outputs": outputs, "execution_count": None}

    def _data(self, page: Page, bundle: dict[str, Any]) -> dict[str, Any]:
        data = {kind: value for kind, value in bundle.items() if kind != _WIDGET}
        html = data.get("text/html", "")
        if html.startswith(STYLE_TAG):
            html = self._around(page).linked(unstyled(html))
            if _PANEL.match(html):
                text = data["text/plain"] = data.get("text/plain", "").partition(f"\n{CASE}")[0]
                html = still(html, None if self.is_whole else stand_in(html, text))
            data["text/html"] = html
        elif _WIDGET in bundle:
            data = {"text/html": str(h.p[h.i["Its controls appear here when this cell is run."]])}
        if "text/markdown" in data:
            data["text/markdown"] = self._plain(page, data["text/markdown"])
        return data

    def _around(self, page: Page) -> Surroundings:
        return Surroundings(self._site, page.name, has_styles=True, has_neighbours=self.is_whole)

    def _plain(self, page: Page, myst: str) -> str:
        return self._around(page).with_rule_links(plain(myst, partial(self._address, page)))

    def _address(self, page: Page, link: str) -> str:
        """Where a link in a page's own Markdown leads."""
        path, _, anchor = link.partition("#")
        file = posixpath.normpath(posixpath.join(posixpath.dirname(page.name), path))
        wanted = (each for each in self.pages if file in (each.file, each.name))
        target = next(wanted, None)
        return self._link(page, target, anchor) if target else link

    def _link(self, page: Page, target: Page, anchor: str = "") -> str:
        if self.is_whole and target.file.endswith(".md"):
            return posixpath.relpath(target.file, posixpath.dirname(page.name) or ".")
        return self._around(page).address(f"{target.name}.html" + f"#{anchor}" * bool(anchor))

    def _way(self, page: Page) -> str:
        """Back, Contents and Next."""
        at, first = self.pages.index(page), self.pages[0]
        back, on = self.pages[max(at - 1, 0) : at], self.pages[at + 1 : at + 2]
        return " · ".join(
            [
                *(f"[← Back: {each.title}]({self._link(page, each)})" for each in back),
                f"[Contents]({self._link(page, first, 'contents' * self.is_whole)})",
                *(f"[Next: {each.title} →]({self._link(page, each)})" for each in on),
            ]
        )

    def _foot(self, page: Page) -> list[str]:
        if page != self.pages[0]:
            return [f"---\n\n{self._way(page)}"]
        parts: dict[str, list[str]] = {}
        for each in self.pages[1:]:
            parts.setdefault(each.part, []).append(f"[{each.title}]({self._link(page, each)})")
        lines = (
            f"**{part}**  \n" * bool(part) + " · ".join(links) for part, links in parts.items()
        )
        return ["\n\n".join(["## Contents", *lines]), f"---\n\n{self._way(page)}"]


def _markdown(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}
