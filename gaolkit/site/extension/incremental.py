"""Tells Sphinx which pages to read and write again, so that its next build equals a clean one.

Sphinx itself watches only a page's source. A page also shows its chapter's run, the other pages'
titles and the rules that it cites.
"""

import logging
import sys
from collections.abc import Set
from dataclasses import dataclass, field
from fnmatch import fnmatch
from logging.handlers import BufferingHandler
from pathlib import Path

import nbformat
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError

from gaolkit.cache import digest
from gaolkit.core import GaolkitError
from gaolkit.panels.display.styles import stylesheet
from gaolkit.panels.text.statements import gist
from gaolkit.site.book import current_book
from gaolkit.site.chapters import Chapters
from gaolkit.site.errors import BROKEN
from gaolkit.site.progress import announce
from gaolkit.site.reader.reading import Reading
from gaolkit.site.runtime.front_end import modules_of
from gaolkit.systems.registry import SYSTEMS


class BrokenBook(SphinxError):
    """Sphinx prints an error of this kind without a traceback."""

    category = BROKEN


@dataclass
class Ledger:
    """What Sphinx's folder holds. A page is listed only if it gave no warning."""

    sources: dict[str, str] = field(default_factory=dict)
    """For each page, a digest of its source and its run."""
    shared: str = ""
    """A digest of what every page shows."""
    cited: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each page, the rules that its own links cite, with their gists."""
    words: dict[str, dict[str, list[str]] | None] = field(default_factory=dict)
    """For each page, what the search knows of it."""


class Increment:
    """One run of Sphinx."""

    def __init__(self, app: Sphinx) -> None:
        self.chapters = Chapters(Path(app.srcdir))
        self.reading = Reading(current_book(), is_whole=False)
        self.rules = {rule.id: rule for game in SYSTEMS.values() for rule in game.rules.values()}
        self._name = f"ledgers/{digest(str(app.doctreedir), app.builder.name)}"
        self.ledger = self.chapters.cache.get(self._name, self.chapters.framework) or Ledger()
        self._sources: dict[str, str] = {}
        self._shared = ""
        self._warnings = BufferingHandler(capacity=sys.maxsize)
        self._warnings.setLevel(logging.WARNING)
        logging.getLogger("sphinx").addHandler(self._warnings)

    def pages_to_read(self, app: Sphinx, env: BuildEnvironment, *_: Set[str]) -> list[str]:
        paths = {page: Path(env.doc2path(page)) for page in sorted(env.found_docs)}
        only = app.config.gaolkit_only or ["*"]
        notebooks = (page for page, path in paths.items() if path.suffix == ".ipynb")
        try:
            self.chapters.run(
                [page for page in notebooks if any(fnmatch(page, glob) for glob in only)],
                lambda done, total: announce("Running the chapters", done, total),
            )
        except GaolkitError as error:
            raise BrokenBook(str(error)) from None
        announce("Writing the pages")
        for page, path in paths.items():
            # The API's page shows docstrings, and Sphinx misses some of the files that hold them.
            games = self.chapters.games if ".. auto" in path.read_text("utf-8") else None
            run = self.chapters.runs.get(page)
            self._sources[page] = digest(path, run and self.chapters.key(page, run), games)
        self.ledger.sources = dict(self.ledger.sources.items() & self._sources.items())
        self._save()
        return [page for page in paths if page not in self.ledger.sources]

    def fill_in_outputs(self, app: Sphinx, page: str, source: list[str]) -> None:
        """A preview has only a title in place of a chapter that it leaves out."""
        if page in self.chapters.runs:
            notebook = self.chapters.notebook(page)
        elif Path(app.env.doc2path(page)).suffix == ".ipynb":
            title = nbformat.v4.new_markdown_cell(f"# {Path(page).name.title()}")
            notebook = nbformat.v4.new_notebook(cells=[title])
        else:
            return
        source[0] = nbformat.v4.writes(notebook)

    def pages_to_write(self, _app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Beyond those that have just been read."""
        pages = sorted(env.found_docs)
        self._shared = digest(
            [(page, str(env.tocs[page]), env.metadata[page].get("myst_slugs")) for page in pages],
            sorted(
                each for domain in env.domains.values() for each in map(repr, domain.get_objects())
            ),
            [(rule.id, rule.number, rule.title, rule.page) for rule in self.rules.values()],
            self.reading.pages,
            modules_of("site/page.mjs"),
            stylesheet(),  # which each download carries
        )
        if self._shared != self.ledger.shared:
            self.ledger.shared = ""
            self._save()
            return pages
        return [
            page
            for page in pages
            if any(gist(self.rules[rule]) != was for rule, was in self.ledger.cited[page].items())
        ]

    def finish(self, app: Sphinx) -> None:
        """After a warning the same pages are due again, or Sphinx would not repeat it."""
        if app.config.gaolkit_only or not self._warnings.buffer:
            self.ledger.sources, self.ledger.shared = self._sources, self._shared
        self._save()
        read = {path for run in self.chapters.runs.values() for path in run.files}
        self.chapters.cache.put("files-read", "", read)

    def _save(self) -> None:
        self.chapters.cache.put(self._name, self.chapters.framework, self.ledger)
