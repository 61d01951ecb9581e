"""Panels as ipywidgets, and what the book's chapters are written with."""

from gaolkit.core.words import counted, percent, signed, spelt
from gaolkit.notebook.chapters import chapter, lesson, lessons, prose, quick_reference, rule
from gaolkit.notebook.completion import complete_rule_ids
from gaolkit.notebook.widget import PanelWidget, show
from gaolkit.panels.edition.pages import additions, changes, glossary, rulings

__all__ = [
    "PanelWidget",
    "additions",
    "changes",
    "chapter",
    "counted",
    "glossary",
    "lesson",
    "lessons",
    "percent",
    "prose",
    "quick_reference",
    "rule",
    "rulings",
    "show",
    "signed",
    "spelt",
]

complete_rule_ids()
