"""The pieces that a chapter's cells display."""

from inspect import cleandoc

import htpy as h
from IPython.display import display

from gaolkit.notebook.widget import PanelWidget
from gaolkit.panels.display.standalone import LOCAL_SITE, Surroundings, enter, here
from gaolkit.panels.display.stills import opening
from gaolkit.panels.edition import pages
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.overview import exercise, overview
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text.statements import heading
from gaolkit.panels.text.terms import see_also
from gaolkit.systems import find_rule


def chapter(page: str, *, site: str = LOCAL_SITE, alone: bool = False) -> None:
    """Start a reader's copy of a page such as "gaol28/turn". This sends the styles for all of it.

    Its links lead to the other chapters' notebooks or, if it lies `alone`, to the `site`.
    """
    enter(Surroundings(site, page, has_styles=True, has_neighbours=not alone))
    display({"text/html": opening()}, raw=True)  # type: ignore[no-untyped-call]


def rule(rule_id: str) -> PanelWidget:
    """Display a rule's statement, and give its live example."""
    found = find_rule(rule_id)
    paragraphs = [f"## {found.number}. {found.title}", found.text]
    paragraphs += [f"> **{r.mark}.** {r.text} *{r.reason}*" for r in found.rulings]
    words = h.h2[heading(found)], pages.statement(found.id).content, see_also(found)
    bundle = {
        "text/html": Sheet(h.div(".gaol-rule")[words], "")._repr_html_(),
        "text/markdown": "\n\n".join(filter(None, paragraphs)),
        "text/plain": found.id,
    }
    display(bundle, raw=True)  # type: ignore[no-untyped-call]
    return PanelWidget(Frame.of_rule(found.id))


def lesson(lesson_id: str) -> PanelWidget:
    """A lesson's own panel, such as `lesson("gaol28-ties")`."""
    panel = exercise(lesson_id)
    return PanelWidget(Frame(panel, panel, lesson=lesson_id))


def lessons(system: str) -> Sheet:
    """A link to each of a system's lessons. The site ticks those that the reader has passed."""
    return overview(system)


def prose(markdown: str) -> None:
    """Display sentences that hold figures from the engine."""
    text = cleandoc(markdown)
    display({"text/markdown": here().with_rule_links(text)}, raw=True)  # type: ignore[no-untyped-call]


def quick_reference(system: str, *extras: Sheet) -> Sheet:
    """Every rule of a system in a line, followed by any tables."""
    sheets = pages.summaries(system), *extras
    content = h.div(".quick-reference")[(sheet.content for sheet in sheets)]
    return Sheet(content, "\n".join(sheet.text for sheet in sheets))
