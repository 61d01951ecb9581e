"""Panels as ipywidgets, and what the book's chapters are written with."""

from gaolkit.core.words import counted, percent, signed, spelt
from gaolkit.notebook.chapters import lesson, lessons, prose, quick_reference, rule, rulings
from gaolkit.notebook.widget import PanelWidget, show
from gaolkit.panels.terms import glossary

__all__ = [
    "PanelWidget",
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
