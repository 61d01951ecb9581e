"""The Sphinx extension that makes a Jupyter Book build into the live site."""

from enum import EnumType
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from gaolkit.core.words import listed
from gaolkit.panels.edition.pages import CHANGES_PAGE, banner
from gaolkit.panels.text.statements import ROOT
from gaolkit.site.book import current_book
from gaolkit.site.cells import CellsToPage, Drawn, cite_rules, visit_drawn
from gaolkit.site.contents import contents
from gaolkit.site.links import broken_links
from gaolkit.site.reader.reading import Reading
from gaolkit.site.runtime.first_answers import first_answers, states_in
from gaolkit.site.runtime.front_end import live_folder, modules_of, write_runtime
from gaolkit.site.runtime.licences import licences
from gaolkit.site.runtime.offline import write_offline
from gaolkit.site.runtime.search import pages_of, replace_sphinx_search, write_search
from gaolkit.systems.registry import SYSTEMS

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_html_theme("gaolkit", str(Path(__file__).parent / "theme"))
    app.add_node(Drawn, html=(visit_drawn, None))
    app.add_transform(CellsToPage)
    app.connect("autodoc-process-docstring", _tidy_docstring)
    app.connect("autodoc-process-signature", _tidy_signature)
    app.connect("doctree-resolved", cite_rules)
    app.connect("html-page-context", _prepare_page)
    replace_sphinx_search(app)
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _tidy_docstring(
    _app: Sphinx, _what: str, _name: str, documented: object, _options: object, lines: list[str]
) -> None:
    if lines and lines[0].startswith("Alias for field number"):  # a named tuple's own filler
        lines.clear()
    elif isinstance(documented, EnumType):
        lines += ["", f"One of {listed((f'``{name}``' for name in documented.__members__), 'or')}."]


def _tidy_signature(
    _app: Sphinx, _what: str, _name: str, documented: object, *_rest: object
) -> tuple[str, str] | None:
    return ("", "") if isinstance(documented, EnumType) else None


def _prepare_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    context.update(live=live_folder(), contents=contents(app.env), systems=SYSTEMS.values())
    has_changes = CHANGES_PAGE.removesuffix(".html") in app.env.found_docs
    context["edition"] = str(banner(has_changes).content).replace(ROOT, context["content_root"])
    context["book"] = current_book()
    context["modules"] = modules_of("site/page.mjs")
    context["rules_here"] = [
        r for s in SYSTEMS.values() for r in s.rules.values() if r.page == page
    ]
    panels = [node["html"] for node in tree.findall(Drawn)] if tree else []
    if app.builder.name == "html" and any(map(states_in, panels)):
        context["answers"] = f"answers/{page}.bin"
        path = Path(app.outdir, live_folder(), context["answers"])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(first_answers(panels))


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    if not write_runtime(site):
        logger.info("npm was not found, so the site loads Pyodide from its CDN.")
    write_search(site / live_folder(), pages_of(app))
    (site / "licences.txt").write_text(licences(), encoding="utf-8")
    _write_downloads(site / "_sources")
    write_offline(site)
    if app.builder.name == "html":
        for fault in broken_links(site, still_to_come=(current_book().pdf_name,)):
            logger.warning(fault)


def _write_downloads(folder: Path) -> None:
    reading = Reading(current_book(), is_whole=False)
    for page in reading.pages:
        if page.file.endswith(".ipynb") and (path := folder / page.file).exists():
            run = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
            path.write_text(reading.notebook(page, run), encoding="utf-8")
