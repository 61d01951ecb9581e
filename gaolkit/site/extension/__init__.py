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

from gaolkit.cache import digest, files_by_name
from gaolkit.core.text.words import listed
from gaolkit.files.writing import write_atomically
from gaolkit.panels.display.plain_markdown import call_of
from gaolkit.panels.edition.pages import CHANGES_PAGE, EDITION_PAGE, banner
from gaolkit.panels.text.statements import ROOT
from gaolkit.site.book import current_book
from gaolkit.site.cache import build_cache
from gaolkit.site.chapters import Chapters
from gaolkit.site.extension.cells import Drawn, cells_to_page, cite_rules, visit_drawn
from gaolkit.site.extension.contents import contents, sections
from gaolkit.site.extension.incremental import BrokenBook, Increment
from gaolkit.site.extension.links import broken_links, links_in
from gaolkit.site.extension.moved import write_forwards
from gaolkit.site.extension.search import (
    replace_sphinx_search,
    search_pages,
    words_in,
    write_search,
)
from gaolkit.site.runtime.front_end import front_end, modules_of, packed_runtime
from gaolkit.site.runtime.offline import write_manifest, write_offline
from gaolkit.site.runtime.sealing import DRAFT, seal, unseal
from gaolkit.site.sources import games_digest
from gaolkit.systems.registry import SYSTEMS

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("gaolkit_only", [], "")
    app.add_config_value("gaolkit_host", "", "")
    app.add_html_theme("gaolkit", str(Path(__file__).parent.with_name("theme")))
    app.add_node(Drawn, html=(visit_drawn, None))
    app.connect("autodoc-process-docstring", _tidy_docstring)
    app.connect("autodoc-process-signature", _tidy_signature)
    app.connect("builder-inited", _start)
    replace_sphinx_search(app)
    return {"parallel_read_safe": False, "parallel_write_safe": False}


def _start(app: Sphinx) -> None:
    for fault in build_cache().made("faults", games_digest(), _faults):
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


def _faults() -> list[str]:
    parts = (fault for game in SYSTEMS.values() for fault in game.faults())
    return [*current_book().broken_games(), *parts]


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
    if run := work.chapters.runs.get(page):
        context["answers"] = run.answers and f"answers/{page}.bin"
        context["download"] = f"_sources/{page}.ipynb"
        (chapter,) = (each for each in work.reading.pages if each.name == page)
        text = work.reading.notebook(chapter, work.chapters.notebook(page))
        write_atomically(Path(app.outdir, context["download"]), text)


def _finish(
    work: Increment, runtime: Future[dict[str, bytes]], app: Sphinx, error: Exception | None
) -> None:
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    work.finish(app)
    unseal(site)
    _remove_leftovers(app, work)
    files = runtime.result() | front_end()
    files["tables.json"] = json.dumps({"host": app.config.gaolkit_host}).encode()
    runs = work.chapters.runs.items()
    files |= {f"{DRAFT}answers/{page}.bin": run.answers for page, run in runs if run.answers}
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)
    write_search(site / DRAFT, search_pages(contents(app.env), work.ledger.words))
    write_manifest(site)
    write_forwards(site, current_book())
    if app.builder.name == "html":
        _check_links(site, work.chapters)
    seal(site)
    write_offline(site)


def _remove_leftovers(app: Sphinx, work: Increment) -> None:
    """Sphinx leaves the files that a page once used."""
    used = {
        "_images": {name for _, name in app.env.images.values()},
        "_downloads": {name for _, name in app.env.dlfiles.values()},
        "_sources": {f"{page}.ipynb" for page in work.chapters.runs},
    }
    for folder, names in used.items():
        for name, path in files_by_name(Path(app.outdir, folder)).items():
            if name not in names:
                path.unlink()


def _check_links(site: Path, chapters: Chapters) -> None:
    files, pages = files_by_name(site), {}
    for name, path in files.items():
        if path.suffix == ".html":
            key, html = digest(chapters.framework, path), path.read_text("utf-8")
            pages[name] = chapters.cache.made(f"links/{name}", key, partial(links_in, html))
    for fault in broken_links(pages, {*files, current_book().pdf_name}):
        logger.warning(fault)
