"""The pieces that a chapter's cells display."""

from inspect import cleandoc

import htpy as h
from IPython.display import display

from gaolkit.core.registry import system_named
from gaolkit.notebook.widget import PanelWidget
from gaolkit.panels import statements
from gaolkit.panels.frame import Frame
from gaolkit.panels.learn.overview import exercise, overview
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.walk.transcript import transcripts
from gaolkit.systems import find_rule


def rule(rule_id: str) -> PanelWidget:
    """Display a rule's statement, and give its live example."""
    found = find_rule(rule_id)
    paragraphs = [f"## {found.number}. {found.title}", found.text]
    paragraphs += [f"> **{r.mark}.** {r.text} *{r.reason}*" for r in found.rulings]
    bundle = {"text/markdown": "\n\n".join(filter(None, paragraphs)), "text/plain": found.id}
    display(bundle, raw=True)  # type: ignore[no-untyped-call]
    return PanelWidget(Frame.of_rule(found.id), transcripts(found.id))


def lesson(lesson_id: str) -> PanelWidget:
    """A lesson's own panel, such as `lesson("gaol28-ties")`."""
    panel = exercise(lesson_id)
    return PanelWidget(Frame(panel, panel, lesson=lesson_id))


def lessons(system: str) -> Sheet:
    """A link to each of a system's lessons. The site ticks those that the reader has passed."""
    return overview(system)


def prose(markdown: str) -> None:
    """Display sentences that hold figures from the engine."""
    display({"text/markdown": cleandoc(markdown)}, raw=True)  # type: ignore[no-untyped-call]


def quick_reference(system: str, *extras: Sheet) -> Sheet:
    """Every rule of a system in a line, followed by any tables."""
    rules = system_named(system).rules.values()
    lines = [f"{each.number}. {each.title}: {each.summary}" for each in rules]
    return Sheet(
        h.div(".quick-reference")[statements.summaries(rules), (e.content for e in extras)],
        "\n".join([*lines, *(extra.text for extra in extras)]),
    )


def rulings(system: str) -> Sheet:
    """Every place where a system's book goes beyond its author's text."""
    rules = system_named(system).rules.values()
    lines = [f"{each.id}: {r.mark}: {r.text}" for each in rules for r in each.rulings]
    return Sheet(statements.rulings(rules), "\n".join(lines))
