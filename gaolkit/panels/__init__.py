"""Interactive things as immutable values. They hold no rules: they ask the engines."""

from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board

__all__ = ["Panel", "board"]
