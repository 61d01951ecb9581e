"""The Sphinx extension that makes a Jupyter Book build into the live site."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from enum import EnumType
from functools import partial
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from gaolkit.core.text.words import listed
from gaolkit.panels.display.plain_markdown import call_of
from gaolkit.panels.edition.pages import CHANGES_PAGE, EDITION_PAGE, banner
from gaolkit.panels.text.statements import ROOT
from gaolkit.site.book import current_book
from gaolkit.site.cache import Cache
from gaolkit.site.cells import Drawn, cells_to_page, cite_rules, visit_drawn
from gaolkit.site.contents import contents, sections
from gaolkit.site.incremental import BrokenBook, Increment
from gaolkit.site.links import broken_links, links_in
from gaolkit.site.moved import write_forwards
from gaolkit.site.runtime.front_end import front_end, modules_of, packed_runtime
from gaolkit.site.runtime.offline import write_manifest, write_offline
from gaolkit.site.runtime.sealing import DRAFT, seal, unseal
from gaolkit.site.runtime.search import replace_sphinx_search, search_pages, words_in, write_search
from gaolkit.site.sources import digest, files_under, games_digest
from gaolkit.systems.registry import SYSTEMS

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("gaolkit_only", [], "")
    app.add_config_value("gaolkit_host", "", "")
    app.add_html_theme("gaolkit", str(Path(__file__).parent / "theme"))
    app.add_node(Drawn, html=(visit_drawn, None))
    app.connect("autodoc-process-docstring", _tidy_docstring)
    app.connect("autodoc-process-signature", _tidy_signature)
    app.connect("builder-inited", _start)
    replace_sphinx_search(app)
    return {"parallel_read_safe": False, "parallel_write_safe": False}


def _start(app: Sphinx) -> None:
    for fault in Cache().made("faults", games_digest(), lambda: list(current_book().faults())):
        raise BrokenBook(fault)
    work = Increment(app)
    runtime = ThreadPoolExecutor(1).submit(packed_runtime)  # mostly a wait for Node
    app.add_transform(cells_to_page(work.chapters))
    app.connect("env-get-outdated", work.pages_to_read)
    app.connect("source-read", work.fill_in_outputs)
    app.connect("env-updated", work.pages_to_write)
    app.connect("doctree-resolved", partial(_note_page, work))
    app.connect("html-page-context", partial(_prepare_page, work))
    app.connect("build-finished", partial(_finish, work, runtime))


def _tidy_docstring(
    _app: Sphinx, _what: str, _name: str, documented: object, _options: object, lines: list[str]
) -> None:
    if lines and lines[0].startswith("Alias for field number"):  # a named tuple's own filler
        lines.clear()
    elif isinstance(documented, EnumType):
        lines += ["", f"One of {listed((f'``{name}``' for name in documented.__members__), 'or')}."]


def _tidy_signature(
    _app: Sphinx, what: str, _name: str, documented: object, *_rest: object
) -> tuple[str, str] | None:
    return (call_of(documented), "") if what in ("class", "function") else None


def _note_page(work: Increment, _app: Sphinx, tree: nodes.document, page: str) -> None:
    work.ledger.cited[page] = cite_rules(tree, work.rules)
    work.ledger.words[page] = words_in(tree)


def _prepare_page(
    work: Increment, app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    context.update(live=DRAFT, contents=contents(app.env), systems=SYSTEMS.values())
    has_changes = CHANGES_PAGE in sections(app.env, EDITION_PAGE.removesuffix(".html"))
    context["edition"] = str(banner(has_changes).content).replace(ROOT, context["content_root"])
    context["book"] = work.reading.book
    context["modules"] = modules_of("site/page.mjs")
    context["sections"] = sections(app.env, page)
    context["answers"] = work.chapters.answers(page) and f"answers/{page}.bin"
    if page in work.chapters.keys:
        context["download"] = f"_sources/{page}.ipynb"
        (chapter,) = (each for each in work.reading.pages if each.name == page)
        text = work.reading.notebook(chapter, work.chapters.notebook(page))
        _write(Path(app.outdir, context["download"]), text.encode())


def _finish(
    work: Increment, runtime: Future[dict[str, bytes]], app: Sphinx, error: Exception | None
) -> None:
    if error or app.builder.format != "html":
        return
    site, cache = Path(app.outdir), work.chapters.cache
    work.finish(app)
    unseal(site)
    _remove_leftovers(app, work)
    for name, data in (runtime.result() | front_end()).items():
        _write(site / name, data)
    for page in work.chapters.keys:
        if answers := work.chapters.answers(page):
            _write(site / DRAFT / f"answers/{page}.bin", answers)
    write_search(site / DRAFT, search_pages(contents(app.env), work.ledger.words))
    write_manifest(site)
    _write(site / "tables.json", json.dumps({"host": app.config.gaolkit_host}).encode())
    write_forwards(site, current_book())
    if app.builder.name == "html":
        _check_links(site, cache)
    seal(site)
    write_offline(site)


def _remove_leftovers(app: Sphinx, work: Increment) -> None:
    """Sphinx leaves the files that a page once used."""
    used = {
        "_images": {name for _, name in app.env.images.values()},
        "_downloads": {name for _, name in app.env.dlfiles.values()},
        "_sources": {f"{page}.ipynb" for page in work.chapters.keys},
    }
    for folder, names in used.items():
        for path in files_under(Path(app.outdir, folder)):
            if path.relative_to(Path(app.outdir, folder)).as_posix() not in names:
                path.unlink()


def _check_links(site: Path, cache: Cache) -> None:
    files = {path.relative_to(site).as_posix(): path for path in files_under(site)}
    pages = {
        name: cache.made(f"links/{name}", digest(path), partial(links_in, path.read_text("utf-8")))
        for name, path in files.items()
        if path.suffix == ".html"
    }
    for fault in broken_links(pages, {*files, current_book().pdf_name}):
        logger.warning(fault)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
