"""Panels as ipywidgets, and what the book's chapters are written with."""

from gaolkit.notebook.chapters import prose, quick_reference, rule, rulings
from gaolkit.notebook.widget import PanelWidget, show

__all__ = ["PanelWidget", "prose", "quick_reference", "rule", "rulings", "show"]
