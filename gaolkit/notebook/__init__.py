"""Panels as ipywidgets, and what the book's chapters are written with."""

from gaolkit.notebook.chapters import lesson, lessons, prose, quick_reference, rule, rulings
from gaolkit.notebook.widget import PanelWidget, show

__all__ = [
    "PanelWidget",
    "lesson",
    "lessons",
    "prose",
    "quick_reference",
    "rule",
    "rulings",
    "show",
]
