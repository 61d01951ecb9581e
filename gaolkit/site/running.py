"""Runs one chapter in a process of its own, and notes what the run depended on.

Each such process is forked from one that has imported this module, so it must import no game.
"""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gaolkit.core.data import PACKAGE
from gaolkit.panels.display.standalone import DisplayContext, within
from gaolkit.panels.display.styles import STYLE_TAG, unstyled
from gaolkit.panels.edition.pages import statement
from gaolkit.panels.text.terms import see_also
from gaolkit.site.cache import build_cache
from gaolkit.site.errors import SiteError, described, is_library
from gaolkit.site.print.paper import on_paper
from gaolkit.site.runtime.first_answers import first_answers, states_in
from gaolkit.site.runtime.packages import cache_folder
from gaolkit.site.shell import execute, read_notebook, tags_of
from gaolkit.systems import find_rule
from gaolkit.systems.registry import SYSTEMS, package_of

RULE = re.compile(r'<div class="gaol gaol-panel" data-rule="([^"]+)"')
KEEP_GAMES = "keep-games"
"""The tag of a chapter's first cell that simulates. `gaolkit.balance.kept` keeps its games."""


class Section(NamedTuple):
    """What stands round a rule's example on its page."""

    number: str
    title: str
    statement: str
    on_paper: str
    see_also: str


class Run(NamedTuple):
    outputs: list[list[Any]]
    """Those of each code cell."""
    sections: dict[str, Section]
    answers: bytes
    """Its first answers. Empty if it has no panel."""
    games: list[str]
    """Those that were imported."""
    files: list[Path]
    """What was read, beyond the libraries and the code of the framework and the games."""
    is_repeatable: bool
    """False if it wrote a file beside itself, which only another run would bring back."""


def run_chapter(path: Path, book: Path) -> Run:
    """`book` is the folder that the chapter is in."""
    cells = read_notebook(path).cells
    if any(KEEP_GAMES in tags_of(cell) for cell in cells):
        os.environ.setdefault("GAOLKIT_KEPT_GAMES", str(build_cache().folder / "games"))
    read, written = _record_opened_files()
    # The chapter's own game is asked for a rule first, so that no other need be imported.
    SYSTEMS.get(path.relative_to(book).parts[0])
    with within(DisplayContext(has_styles=True, is_live=False)):
        execute(cells, path)
    outputs = [cell.outputs for cell in cells if cell.cell_type == "code"]
    shown = (each.get("data", {}).get("text/html", "") for cell in outputs for each in cell)
    panels = [unstyled(html) for html in shown if html.startswith(STYLE_TAG)]
    try:
        sections = {rule[1]: _section(rule[1]) for rule in map(RULE.match, panels) if rule}
        answers = first_answers(panels) if any(map(states_in, panels)) else b""
    except Exception as error:
        raise SiteError(f"{path}: an example fails when played. {described(error)}") from None
    games = [name for name, at in SYSTEMS.declared.items() if package_of(at) in sys.modules]
    is_repeatable = not any(each.is_relative_to(book) for each in written)
    return Run(outputs, sections, answers, games, _sources(read - written, book), is_repeatable)


def _section(rule_id: str) -> Section:
    rule = find_rule(rule_id)
    parts = statement(rule.id).content, on_paper(rule.id), see_also(rule) or ""
    return Section(str(rule.number), rule.title, *map(str, parts))


def _record_opened_files() -> tuple[set[Path], set[Path]]:
    """From now on these hold the files that are read, and those that are written to."""
    read, written = set[Path](), set[Path]()

    def record(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            path = Path(os.fsdecode(arguments[0])).absolute()
            if "__pycache__" not in path.parts:
                (written if arguments[2] & (os.O_WRONLY | os.O_RDWR) else read).add(path)

    sys.addaudithook(record)
    return read, written


def _sources(read: set[Path], book: Path) -> list[Path]:
    """Of these files and the imported modules, those that no other digest covers."""
    for module in list(sys.modules.values()):
        with suppress(KeyError, TypeError):  # some have no file
            read.add(Path(vars(module)["__file__"]))
    elsewhere = PACKAGE, cache_folder(), Path("/proc"), Path("/sys"), Path("/dev")
    return sorted(
        path.resolve()
        for path in read
        if path.is_relative_to(book)
        or (path.suffix == ".css" and path.is_file())
        or not (is_library(path) or any(map(path.is_relative_to, elsewhere)))
    )
