"""Panels as ipywidgets, and what the book's chapters are written with."""

from gaolkit.core.text.words import counted, percent, signed, spelt
from gaolkit.notebook.backups import backup
from gaolkit.notebook.chapters import chapter, lesson, lessons, prose, quick_reference, rule, show
from gaolkit.notebook.completion import complete_rule_ids
from gaolkit.notebook.session import current_edition, current_game, use_saves
from gaolkit.notebook.widget import PanelWidget
from gaolkit.panels.edition.pages import additions, all_rules, changes, glossary, rulings

__all__ = [
    "PanelWidget",
    "additions",
    "all_rules",
    "backup",
    "changes",
    "chapter",
    "counted",
    "current_edition",
    "current_game",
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
    "use_saves",
]

complete_rule_ids()
