"""The pieces that a chapter's cells display."""

from collections.abc import Sequence
from inspect import cleandoc
from pathlib import Path
from typing import Any

import htpy as h
from IPython.core.getipython import get_ipython
from IPython.display import display
from markupsafe import Markup

from gaolkit.core import Game, GameState
from gaolkit.notebook.folder import saves_of
from gaolkit.notebook.session import SESSION
from gaolkit.notebook.sheets import display_html
from gaolkit.notebook.widget import PanelWidget
from gaolkit.panels import Panel, Trial, board
from gaolkit.panels.display.plain_markdown import plain
from gaolkit.panels.display.standalone import LOCAL_SITE, DisplayContext, enter, here
from gaolkit.panels.display.stills import opening
from gaolkit.panels.edition import pages
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.overview import exercise, overview
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text.statements import heading
from gaolkit.panels.text.terms import see_also
from gaolkit.storage.links import read_placed
from gaolkit.storage.things import PROGRESS, passed
from gaolkit.systems import find_rule


def chapter(
    page: str,
    *,
    site: str = LOCAL_SITE,
    alone: bool = False,
    saved: Sequence[str] = (),
    formerly: Sequence[str] = (),
) -> None:
    """Start a reader's copy of a page such as "gaol28/turn": its styles, links and saves.

    Its links lead to the other chapters' notebooks or, if it lies `alone`, to the `site`. `saved`
    lists the places of those of its panels that keep the reader's work, and `formerly` the pages
    that have moved to it.
    """
    enter(DisplayContext(site, page, has_styles=True, has_neighbours=not alone))
    SESSION.use(saves_of(Path.cwd()), page, saved, formerly)
    shell: Any = get_ipython()
    if shell:
        shell.display_formatter.ipython_display_formatter.for_type(
            Sheet, lambda sheet: display_html(sheet._repr_html_, sheet.text)
        )
    banner = here().linked(pages.banner(False).content)
    display_html(lambda: opening(h.div(".gaol")[Markup(banner)]))


def open_link(link: str) -> None:
    """Hand a link's fragment to its panel. JupyterLab's plugin calls this after a click on one."""
    name = read_placed(link)[0].partition(":")[0]
    for place, widget in SESSION.widgets.items():
        if place.partition(":")[0] == name:
            widget.press(f"keep:open:{link}")
            return


def show(what: Panel | Game[Any] | GameState, hint: str = "", name: str = "") -> PanelWidget:
    """A widget for a panel, or a playable board for a game or a position.

    Readers' saves are kept under its `name`, or else its kind, on whichever page it stands. So
    no two in a book should share one. A board with no name is saved under its page.
    """
    panel = what if isinstance(what, Panel) else board(what)
    frame = Frame(panel, panel, hint, name=name)
    if isinstance(panel, Trial):
        from gaolkit.notebook.workshop import Workshop  # late, as it loads NumPy

        return Workshop(frame=frame)
    return PanelWidget(frame)


def rule(rule_id: str) -> PanelWidget:
    """Display a rule's statement, and give its live example."""
    found = find_rule(rule_id)
    paragraphs = [f"## {found.number}. {found.title}", found.text]
    paragraphs += [f"> **{r.mark}.** {r.text} *{r.reason}*" for r in found.rulings]
    words = h.h2[heading(found)], pages.statement(found.id).content, see_also(found)
    sheet = Sheet(h.div(".gaol-rule")[words], "")
    display_html(sheet._repr_html_, found.id, "\n\n".join(filter(None, paragraphs)))
    return PanelWidget(Frame.of_rule(found.id))


def lesson(lesson_id: str) -> PanelWidget:
    """A lesson's own panel, such as `lesson("gaol28-ties")`."""
    panel = exercise(lesson_id)
    return PanelWidget(Frame(panel, panel, lesson=lesson_id))


def lessons(system: str) -> Sheet:
    """A link to each of a system's lessons. Those that the reader has passed are ticked."""
    return _Ticked(system)


class _Ticked(Sheet):
    def __init__(self, system: str) -> None:
        super().__init__((sheet := overview(system)).content, sheet.text)
        self._system = system

    def _repr_html_(self) -> str:
        return overview(self._system, passed(SESSION.read(PROGRESS)))._repr_html_()


def prose(markdown: str) -> None:
    """Display sentences that hold figures from the engine."""
    text = cleandoc(markdown)
    text = plain(text, here().anchored) if here().page else text  # the site reads MyST itself
    display({"text/markdown": text}, raw=True)  # type: ignore[no-untyped-call]


def quick_reference(system: str, *extras: Sheet) -> Sheet:
    """Every rule of a system in a line, followed by any tables."""
    sheets = pages.summaries(system), *extras
    content = h.div(".quick-reference")[(sheet.content for sheet in sheets)]
    return Sheet(content, "\n".join(sheet.text for sheet in sheets))
